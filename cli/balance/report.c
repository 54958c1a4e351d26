// A balance run as a table and as CSV.
#include "cli/balance/balance.h"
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

// `keys` ends with NULL. With no `object`, it writes the keys themselves.
static void csv_row(FILE *file, const json_t *object, const char *const *keys) {
    for (; *keys; keys++) {
        const json_t *value = json_object_get(object, *keys);
        if (json_is_number(value))
            fprintf(file, "%.7g", json_number_value(value));
        else
            csv_text(file, object ? record_text(object, *keys) : *keys);
        fputc(keys[1] ? ',' : '\n', file);
    }
}

static void save_csv(const json_t *units, const char *out, Errors *errors) {
    static const char *const unit_keys[] = {"id",        "name",    "value",    "cost", "fights",
                                            "wins",      "draws",   "win_rate", "low",  "high",
                                            "fair_cost", "counter", NULL};
    static const char *const pair_keys[] = {"id",    "value",    "against", "fights", "wins",
                                            "draws", "win_rate", "low",     "high",   NULL};
    Draft totals, pairs;
    csv_row(draft_begin(&totals), NULL, unit_keys);
    csv_row(draft_begin(&pairs), NULL, pair_keys);
    json_t *unit, *enemy;
    size_t i, k;
    json_array_foreach(units, i, unit) {
        csv_row(totals.file, unit, unit_keys);
        json_array_foreach(json_object_get(unit, "against"), k, enemy) {
            json_t *row = json_copy(enemy);
            json_object_set(row, "against", json_object_get(enemy, "id"));
            json_object_update_new(row, json_pack("{sO sO*}", "id", json_object_get(unit, "id"),
                                                  "value", json_object_get(unit, "value")));
            csv_row(pairs.file, row, pair_keys);
            json_decref(row);
        }
    }
    draft_save(&totals, out, "balance.csv", errors);
    draft_save(&pairs, out, "pairs.csv", errors);
}

static void print_row(const json_t *unit, int width) {
    Arena arena = {0};
    bool swept = json_object_get(unit, "value");
    output_padded(swept ? arena_printf(&arena, "%g", record_number(unit, "value"))
                        : record_text(unit, "id"),
                  width);
    const char *fair = record_int(unit, "fair_cost")
                           ? arena_printf(&arena, "%d", record_int(unit, "fair_cost"))
                           : "-";
    printf("  %6d  %7.0f%%  %3.0f..%3.0f%%  %5d  %9s  ", record_int(unit, "fights"),
           100 * record_number(unit, "win_rate"), 100 * record_number(unit, "low"),
           100 * record_number(unit, "high"), record_int(unit, "cost"), fair);
    output_padded(*record_text(unit, "counter") ? record_text(unit, "counter") : "-", 0);
    putchar('\n');
    arena_free(&arena);
}

static void print_table(const json_t *figures, const char *out) {
    const json_t *units = json_object_get(figures, "units");
    const char *sweep = record_text(figures, "sweep"), *heading = *sweep ? sweep : "Unit";
    int heading_length = (int)strcspn(heading, "="), width = heading_length;
    for (size_t i = 0; i < json_array_size(units); i++)
        width = maxi(width, (int)strlen(record_text(json_array_get(units, i), "id")));
    printf("%-*.*s  Fights  Win rate  95%% range   Cost  Fair cost  Loses most to\n", width,
           heading_length, heading);
    for (size_t i = 0; i < json_array_size(units); i++)
        if (record_int(json_array_get(units, i), "fights"))
            print_row(json_array_get(units, i), width);
    printf("\n%d fights. The heat map is in %s/balance.html\n", record_int(figures, "fights"), out);
}

int balance_report(const Journal *journal, const char *out, bool json, Errors *errors) {
    json_t *figures = balance_figures(journal);
    output_file(figures, out, "balance.json", errors);
    save_csv(json_object_get(figures, "units"), out, errors);
    Draft page;
    balance_page(draft_begin(&page), figures);
    draft_save(&page, out, "balance.html", errors);
    if (json)
        output_line(stdout, json_incref(figures));
    else
        print_table(figures, out);
    if (record_int(figures, "failures"))
        errors_add(errors, "%s/journal.jsonl: %d fights crashed or hung, and are left out", out,
                   record_int(figures, "failures"));
    json_decref(figures);
    return errors->messages.count ? STATUS_FAILED : STATUS_DONE;
}
