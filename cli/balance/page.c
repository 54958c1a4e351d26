// A balance run as one HTML page.
#include "base/lookup.h"
#include "base/sort.h"
#include "cli/balance/html.h"
#include "cli/balance/report.h"

#include <string.h>

typedef ARRAY(const json_t *) Rows;

// Beyond this many columns, a row that met only one of them is left out of the heat map.
enum { MOST_FULL_COLUMNS = 200 };

// The place of each member of a list, from 1, by its id.
static Lookup places_of(const json_t *list, Arena *arena) {
    Lookup places = {0};
    for (size_t i = json_array_size(list); i > 0; i--)
        *lookup_at(&places, record_text(json_array_get(list, i - 1), "id"), arena) = (int)i;
    return places;
}

static void put_rates(FILE *file, Rows rows, bool swept, Arena *arena) {
    fprintf(
        file,
        "<h2>Overall</h2>\n<p>The line is the 95%% confidence interval, and the green band runs "
        "from 35%% to 65%%. "
        "A draw counts as half a win. The fair cost is where a unit would break even against these "
        "opponents.</p>\n"
        "<table class=rates><thead><tr><th>%s<th class=n>Wins<th><th class=n>Fights<th class=n>Cost"
        "<th class=n>Fair cost<th>Loses most to</thead>\n",
        swept ? "Value" : "Unit");
    for (int i = 0; i < rows.count; i++) {
        const json_t *unit = rows.items[i];
        double low = html_percent(unit, "low"), high = html_percent(unit, "high"),
               rate = html_percent(unit, "win_rate");
        html_put(file, "<tr><th>@", html_label(unit, arena));
        fprintf(file,
                "<td class=n>%.0f%%<td><div class=bar title='%.0f%% to %.0f%%'><i "
                "style='left:%.1f%%;width:%.1f%%'></i>"
                "<b style='left:%.1f%%'></b></div><td class=n>%d<td class=n>%d<td class=n>",
                rate, low, high, low, high - low, rate, record_int(unit, "fights"),
                record_int(unit, "cost"));
        if (json_object_get(unit, "escort"))
            html_put(file, "with @", record_text(unit, "escort"));
        else
            fprintf(file, "%d", record_int(unit, "fair_cost"));
        html_put(file, "<td>@\n", record_text(unit, "counter"));
    }
    fputs("</table>\n", file);
}

static void put_heat_map(FILE *file, Rows rows, Rows columns, Arena *arena) {
    fputs("<h2>Each against each</h2>\n<p>The share of fights, in percent, that the row wins "
          "against the column.</p>\n"
          "<table class=heat><thead><tr><th>",
          file);
    for (int i = 0; i < columns.count; i++)
        html_put(file, "<th>@", html_label(columns.items[i], arena));
    fputs("</thead>\n", file);
    for (int i = 0; i < rows.count; i++) {
        const json_t *against = json_object_get(rows.items[i], "against");
        if (columns.count > MOST_FULL_COLUMNS && json_array_size(against) < 2) continue;
        Arena row = {0};
        Lookup places = places_of(against, &row);
        const char *label = html_label(rows.items[i], arena);
        html_put(file, "<tr><th>@", label);
        for (int k = 0; k < columns.count; k++) {
            const json_t *enemy = columns.items[k];
            const json_t *score =
                json_array_get(against, (size_t)lookup_get(&places, record_text(enemy, "id")) - 1);
            if (!score) {
                fputs("<td></td>", file);
                continue;
            }
            html_score_cell(file, score,
                            arena_printf(&row, "%s against %s", label, html_label(enemy, &row)));
            fprintf(file, "%.0f</td>", html_percent(score, "win_rate"));
        }
        fputs("</tr>\n", file);
        arena_free(&row);
    }
    fputs("</table>\n", file);
}

static void put_venues(FILE *file, const json_t *figures, Rows rows, Arena *arena) {
    const json_t *venues = json_object_get(figures, "venues"), *venue;
    fputs("<h2>On each map and rule set</h2>\n<p>The win rate, and the fair cost in brackets.</p>\n"
          "<table class=grid><thead><tr><th><th>Overall",
          file);
    size_t k;
    for (k = 0; k < json_array_size(venues); k++)
        html_put(file, "<th>@", balance_venue_text(figures, k, arena));
    fputs("</thead>\n", file);
    for (int i = 0; i < rows.count; i++) {
        size_t place = 0;
        while (json_array_get(json_object_get(figures, "units"), place) != rows.items[i])
            place++;
        html_put(file, "<tr><th>@", html_label(rows.items[i], arena));
        html_unit_cell(file, rows.items[i], "Overall");
        json_array_foreach(venues, k, venue)
            html_unit_cell(file, json_array_get(json_object_get(venue, "units"), place),
                           balance_venue_text(figures, k, arena));
        fputs("</tr>\n", file);
    }
    fputs("</table>\n", file);
}

static int compare_rates(const void *a, const void *b) {
    const json_t *one = *(const json_t *const *)a, *other = *(const json_t *const *)b;
    double lead = record_number(other, "win_rate") - record_number(one, "win_rate");
    return lead != 0 ? (lead > 0) - (lead < 0)
                     : strcmp(record_text(one, "id"), record_text(other, "id"));
}

// The members of a list that have fought.
static Rows rows_of(const json_t *list) {
    Rows rows = {0};
    for (size_t i = 0; i < json_array_size(list); i++)
        if (record_int(json_array_get(list, i), "fights"))
            array_push(&rows, json_array_get(list, i));
    return rows;
}

void report_page(FILE *file, const json_t *figures) {
    html_begin(file, "Fracas balance");
    fprintf(file, "<p>%d fights between armies that cost about %d each, ",
            record_int(figures, "fights"), record_int(figures, "budget"));
    html_put(file, "on <b>@</b> under the rules <b>@</b>, with the solver <b>@</b>.</p>\n",
             record_text(figures, "map"), record_text(figures, "rules"),
             record_text(figures, "solver"));
    Rows rows = rows_of(json_object_get(figures, "units"));
    bool swept = *record_text(figures, "sweep");
    if (!rows.count) return;
    Arena arena = {0};
    Rows enemies = rows_of(json_object_get(rows.items[0], "against"));
    if (swept) {
        report_sweep_section(file, figures, &arena);
    } else {
        array_sort(&rows, compare_rates);
        report_cost_section(file, json_object_get(figures, "units"));
    }
    if (json_array_size(json_object_get(figures, "venues")))
        put_venues(file, figures, rows, &arena);
    put_heat_map(file, rows, swept ? enemies : rows, &arena);
    put_rates(file, rows, swept, &arena);
    array_free(&rows);
    array_free(&enemies);
    arena_free(&arena);
}
