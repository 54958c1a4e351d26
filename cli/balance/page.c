// A balance run as one HTML page, with no scripts and no other files.
#include "base/vec.h"
#include "cli/balance/balance.h"

#include <string.h>

static const char HEAD[] =
    "<!DOCTYPE html>\n<html lang=en><meta charset=utf-8>\n"
    "<meta name=viewport content='width=device-width,initial-scale=1'>\n"
    "<title>Fracas balance</title>\n<style>\n"
    "body{font:15px/1.45 system-ui,sans-serif;color:#20242b;background:#fff;margin:2rem}\n"
    "h1{margin:0}h2{margin:2rem 0 .2rem}p{color:#566;margin:.2rem 0 .8rem;max-width:50rem}\n"
    "table{border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "th{font-weight:600;text-align:left;white-space:nowrap}\n"
    ".rates td,.rates th{padding:.2rem .7rem;border-bottom:1px solid #e4e7eb}\n"
    ".rates .n{text-align:right}\n"
    ".bar{position:relative;width:16rem;height:1rem;background:linear-gradient(90deg,"
    "#f3f4f6 35%,#dcefdc 35% 65%,#f3f4f6 65%)}\n"
    ".bar i,.bar b{position:absolute;background:#20242b}.bar i{top:7px;height:2px}\n"
    ".bar b{top:3px;width:10px;height:10px;margin-left:-5px;border-radius:5px}\n"
    ".heat{font-size:12px}.heat th{padding:0 .5rem 0 0}\n"
    ".heat thead th{writing-mode:vertical-rl;transform:rotate(180deg);padding:.5rem 0 0}\n"
    ".heat td{min-width:28px;height:24px;text-align:center;border:1px solid #fff}\n"
    ".heat td:hover{outline:2px solid #20242b}.heat td:empty{background:#d5d9de}\n"
    "svg{max-width:44rem;font-size:13px}\n</style>\n<h1>Fracas balance</h1>\n";

typedef ARRAY(const json_t *) Rows;

static void put_text(FILE *file, const char *text) {
    for (const char *c = text; *c; c++)
        if (strchr("&<>\"'", *c))
            fprintf(file, "&#%d;", *c);
        else
            fputc(*c, file);
}

static void put_label(FILE *file, const json_t *unit) {
    if (json_object_get(unit, "value"))
        fprintf(file, "%g", record_number(unit, "value"));
    else
        put_text(file, record_text(unit, *record_text(unit, "name") ? "name" : "id"));
}

static double percent(const json_t *score, const char *key) {
    return 100 * record_number(score, key);
}

static const json_t *find_by_id(const json_t *list, const char *id) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!strcmp(record_text(json_array_get(list, i), "id"), id)) return json_array_get(list, i);
    return NULL;
}

static void put_rates(FILE *file, Rows rows, bool swept) {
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
        double low = percent(unit, "low"), high = percent(unit, "high"),
               rate = percent(unit, "win_rate");
        fputs("<tr><th>", file);
        put_label(file, unit);
        fprintf(file,
                "<td class=n>%.0f%%<td><div class=bar title='%.0f%% to %.0f%%'><i "
                "style='left:%.1f%%;width:%.1f%%'></i>"
                "<b style='left:%.1f%%'></b></div><td class=n>%d<td class=n>%d<td class=n>",
                rate, low, high, low, high - low, rate, record_int(unit, "fights"),
                record_int(unit, "cost"));
        if (json_object_get(unit, "escort")) {
            fputs("with ", file);
            put_text(file, record_text(unit, "escort"));
        } else {
            fprintf(file, "%d", record_int(unit, "fair_cost"));
        }
        fputs("<td>", file);
        put_text(file, record_text(unit, "counter"));
        fputc('\n', file);
    }
    fputs("</table>\n", file);
}

// Orange through white to blue, which the colour-blind can also tell apart.
static void put_cell(FILE *file, const json_t *unit, const json_t *enemy) {
    const json_t *score = find_by_id(json_object_get(unit, "against"), record_text(enemy, "id"));
    if (!score) {
        fputs("<td></td>", file);
        return;
    }
    double rate = percent(score, "win_rate");
    fprintf(file, "<td style='background:hsl(%d 80%% %.0f%%)' title='", rate < 50 ? 24 : 210,
            97 - 0.72 * fabs(rate - 50));
    put_label(file, unit);
    fputs(" against ", file);
    put_label(file, enemy);
    fprintf(file, ": %d won and %d drawn of %d; %.0f%% to %.0f%%'>%.0f</td>",
            record_int(score, "wins"), record_int(score, "draws"), record_int(score, "fights"),
            percent(score, "low"), percent(score, "high"), rate);
}

static void put_heat_map(FILE *file, Rows rows, Rows columns) {
    fputs("<h2>Each against each</h2>\n<p>The share of fights, in percent, that the row wins "
          "against the column.</p>\n"
          "<table class=heat><thead><tr><th>",
          file);
    for (int i = 0; i < columns.count; i++) {
        fputs("<th>", file);
        put_label(file, columns.items[i]);
    }
    fputs("</thead>\n", file);
    for (int i = 0; i < rows.count; i++) {
        fputs("<tr><th>", file);
        put_label(file, rows.items[i]);
        for (int k = 0; k < columns.count; k++)
            put_cell(file, rows.items[i], columns.items[k]);
        fputs("</tr>\n", file);
    }
    fputs("</table>\n", file);
}

enum { PLOT_LEFT = 50, PLOT_WIDTH = 620, PLOT_TOP = 10, PLOT_HEIGHT = 260, MOST_TICKS = 12 };

static double plot_x(Rows rows, int index) {
    return PLOT_LEFT + PLOT_WIDTH * (rows.count > 1 ? index / (rows.count - 1.0) : 0.5);
}

static double plot_y(double percentage) {
    return PLOT_TOP + PLOT_HEIGHT * (1 - percentage / 100);
}

static void put_points(FILE *file, Rows rows, const char *key, bool backward) {
    for (int step = 0; step < rows.count; step++) {
        int i = backward ? rows.count - 1 - step : step;
        fprintf(file, "%.1f,%.1f ", plot_x(rows, i), plot_y(percent(rows.items[i], key)));
    }
}

static void put_plot(FILE *file, Rows rows, const char *sweep) {
    fputs("<h2>Win rate over ", file);
    put_text(file, sweep);
    fputs("</h2>\n<p>The band is the 95% confidence interval.</p>\n<svg viewBox='0 0 700 300' "
          "role=img>\n",
          file);
    for (int level = 0; level <= 100; level += 25)
        fprintf(file,
                "<path d='M%d %.1fh%d' stroke='%s'/><text x='%d' y='%.1f' "
                "text-anchor='end'>%d%%</text>\n",
                PLOT_LEFT, plot_y(level), PLOT_WIDTH, level == 50 ? "#888" : "#e4e7eb",
                PLOT_LEFT - 8, plot_y(level) + 4, level);
    fputs("<polygon fill='#2b7bd4' opacity='.18' points='", file);
    put_points(file, rows, "high", false);
    put_points(file, rows, "low", true);
    fputs("'/>\n<polyline fill='none' stroke='#2b7bd4' stroke-width='2.5' points='", file);
    put_points(file, rows, "win_rate", false);
    fputs("'/>\n", file);
    for (int i = 0; i < rows.count; i++) {
        fprintf(file, "<circle cx='%.1f' cy='%.1f' r='4' fill='#2b7bd4'/>\n", plot_x(rows, i),
                plot_y(percent(rows.items[i], "win_rate")));
        if (i % (1 + rows.count / MOST_TICKS) == 0)
            fprintf(file, "<text x='%.1f' y='%d' text-anchor='middle'>%g</text>\n", plot_x(rows, i),
                    PLOT_TOP + PLOT_HEIGHT + 22, record_number(rows.items[i], "value"));
    }
    fputs("</svg>\n", file);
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

void balance_page(FILE *file, const json_t *figures) {
    fprintf(file, "%s<p>%d fights between armies that cost about %d each, on the map <b>", HEAD,
            record_int(figures, "fights"), record_int(figures, "budget"));
    put_text(file, record_text(figures, "map"));
    fputs("</b> under the rules <b>", file);
    put_text(file, record_text(figures, "rules"));
    fputs("</b>, with the solver <b>", file);
    put_text(file, record_text(figures, "solver"));
    fputs("</b>.</p>\n", file);
    Rows rows = rows_of(json_object_get(figures, "units"));
    const char *sweep = record_text(figures, "sweep");
    if (!rows.count) return;
    Rows enemies = rows_of(json_object_get(rows.items[0], "against"));
    if (*sweep)
        put_plot(file, rows, sweep);
    else
        qsort(rows.items, (size_t)rows.count, sizeof *rows.items, compare_rates);
    put_heat_map(file, rows, *sweep ? enemies : rows);
    put_rates(file, rows, *sweep);
    array_free(&rows);
    array_free(&enemies);
}
