// A balance run as CSV.
#include "cli/balance/report.h"

#include "cli/common/cli.h"

#include <string.h>

// A spreadsheet would run a cell that starts like a formula, so such a cell gets an apostrophe.
static void csv_text(FILE *file, const char *text) {
    bool formula = *text && strchr("=+-@\t\r", *text), quoted = strpbrk(text, ",\"\r\n;");
    fprintf(file, "%s%s", quoted ? "\"" : "", formula ? "'" : "");
    for (const char *c = text; *c; c++) {
        if (*c == '"') fputc('"', file);
        fputc(*c, file);
    }
    if (quoted) fputc('"', file);
}

typedef struct Sheet {
    Draft draft;
    const char *const *keys; // ends with NULL
    const json_t *swept;     // the keys of a sweep, which each get a last column
} Sheet;

static void csv_cell(FILE *file, const json_t *value, bool first) {
    if (!first) fputc(',', file);
    if (json_is_number(value))
        fprintf(file, "%.7g", json_number_value(value));
    else if (json_is_string(value))
        csv_text(file, json_string_value(value));
}

static void sheet_begin(Sheet *sheet, const char *const *keys, const json_t *figures) {
    FILE *file = draft_begin(&sheet->draft);
    sheet->keys = keys;
    sheet->swept = json_object_get(figures, "sweeps");
    if (json_array_size(sheet->swept) < 2) sheet->swept = NULL;
    for (int i = 0; keys[i]; i++)
        fprintf(file, "%s%s", i ? "," : "", keys[i]);
    for (size_t i = 0; i < json_array_size(sheet->swept); i++)
        csv_cell(file, json_object_get(json_array_get(sheet->swept, i), "key"), false);
    fputc('\n', file);
}

// A unit's row, with what `over` holds in place of its own. `over` may be NULL.
static void sheet_row(Sheet *sheet, const json_t *unit, const json_t *over) {
    FILE *file = sheet->draft.file;
    for (int i = 0; sheet->keys[i]; i++) {
        const json_t *value = json_object_get(over, sheet->keys[i]);
        csv_cell(file, value ? value : json_object_get(unit, sheet->keys[i]), !i);
    }
    for (size_t i = 0; i < json_array_size(sheet->swept); i++)
        csv_cell(file, json_array_get(json_object_get(unit, "values"), i), false);
    fputc('\n', file);
}

static void save_venues(const json_t *figures, const char *out, Errors *errors) {
    static const char *const keys[] = {"map",    "rules",     "id",      "value",    "cost",
                                       "fights", "wins",      "draws",   "win_rate", "low",
                                       "high",   "fair_cost", "counter", NULL};
    Sheet sheet;
    sheet_begin(&sheet, keys, figures);
    json_t *venue, *unit;
    size_t i, k;
    json_array_foreach(json_object_get(figures, "venues"), i, venue) {
        json_t *where = json_pack("{sO* sO*}", "map", json_object_get(venue, "map"), "rules",
                                  json_object_get(venue, "rules"));
        json_array_foreach(json_object_get(venue, "units"), k, unit) sheet_row(&sheet, unit, where);
        json_decref(where);
    }
    draft_save(&sheet.draft, out, "venues.csv", errors);
}

void report_csv(const json_t *figures, const char *out, Errors *errors) {
    static const char *const unit_keys[] = {
        "id",  "name", "value",     "cost",    "fights",   "wins",      "draws",   "win_rate",
        "low", "high", "fair_cost", "counter", "fair_low", "fair_high", "faction", NULL};
    static const char *const pair_keys[] = {"id",    "value",    "against", "fights", "wins",
                                            "draws", "win_rate", "low",     "high",   NULL};
    Sheet totals, pairs;
    sheet_begin(&totals, unit_keys, figures);
    sheet_begin(&pairs, pair_keys, figures);
    json_t *unit, *enemy;
    size_t i, k;
    json_array_foreach(json_object_get(figures, "units"), i, unit) {
        sheet_row(&totals, unit, NULL);
        json_array_foreach(json_object_get(unit, "against"), k, enemy) {
            json_t *row = json_copy(enemy);
            json_object_set(row, "against", json_object_get(enemy, "id"));
            json_object_del(row, "id");
            sheet_row(&pairs, unit, row);
            json_decref(row);
        }
    }
    draft_save(&totals.draft, out, "balance.csv", errors);
    draft_save(&pairs.draft, out, "pairs.csv", errors);
    if (json_array_size(json_object_get(figures, "venues"))) save_venues(figures, out, errors);
}
