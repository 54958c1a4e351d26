// A comparison of two balance runs as one HTML page.
#include "cli/balance/changes.h"
#include "cli/balance/html.h"

#include <math.h>

static const char *name_of(const json_t *unit, Arena *arena) {
    const char *point = balance_point_text(unit, arena), *name = record_text(unit, "name");
    return point ? arena_printf(arena, "%s at %s", name, point) : name;
}

// Starts a row with a name.
static void put_row(FILE *file, const json_t *unit, Arena *arena) {
    html_put(file, "<tr><th>@", name_of(unit, arena));
    if (json_is_true(json_object_get(unit, "edited"))) fputs(" <small>(edited)</small>", file);
}

static void put_rates(FILE *file, const json_t *rates) {
    const char *verdict = record_text(rates, "verdict");
    double before = html_percent(rates, "before"), after = html_percent(rates, "after");
    fprintf(file,
            "<td class='n %s'>%.0f%% &rarr; %.0f%%<td class=%s><div class=bar><i "
            "style='left:%.1f%%;width:%.1f%%'></i><u style='left:%.1f%%'></u><b "
            "style='left:%.1f%%'></b></div><td class='n %s'>%+.0f<td class='n %s'>&plusmn;%.0f"
            "<td class=%s>%s",
            verdict, before, after, verdict, fmin(before, after), fabs(after - before), before,
            after, verdict, round(after - before) + 0.0, verdict, html_percent(rates, "noise"),
            verdict, verdict);
}

static void put_costs(FILE *file, const json_t *costs, const char *verdict) {
    fprintf(file, "<td class='n %s'>", verdict);
    if (!json_is_object(costs))
        fputs("support", file);
    else if (record_int(costs, "before") == record_int(costs, "after"))
        fprintf(file, "%d", record_int(costs, "after"));
    else
        fprintf(file, "%d &rarr; %d", record_int(costs, "before"), record_int(costs, "after"));
}

#define RATE_HEADINGS "<th class=n>Wins<th><th class=n>Change<th class=n>Noise<th>Verdict"

static void put_units(FILE *file, const json_t *units, Arena *arena) {
    fputs("<h2>Units</h2>\n<p>Each is measured against the opponents that it met in both runs. The "
          "ring is before and the dot after, and the green band runs from 35% to 65%.</p>\n"
          "<table class=rates><thead><tr><th>Unit" RATE_HEADINGS
          "<th class=n>Cost<th class=n>Fair cost<th>Verdict</thead>\n",
          file);
    const json_t *unit;
    size_t i;
    json_array_foreach(units, i, unit) {
        const json_t *fair = json_object_get(unit, "fair_cost");
        const char *verdict = record_text(fair, "verdict");
        put_row(file, unit, arena);
        put_rates(file, json_object_get(unit, "win_rate"));
        put_costs(file, json_object_get(unit, "cost"), "");
        put_costs(file, fair, verdict);
        fprintf(file, "<td class='%s'>%s\n", verdict, verdict);
    }
    fputs("</table>\n", file);
}

static void put_flips(FILE *file, const json_t *flips, bool standing_out, Arena *arena) {
    fputs("<table class=rates><thead><tr><th>Unit<th>Against" RATE_HEADINGS "</thead>\n", file);
    const json_t *flip;
    size_t i;
    json_array_foreach(flips, i, flip) {
        const json_t *rates = json_object_get(flip, "win_rate");
        if (changes_stands_out(rates, "verdict") != standing_out) continue;
        put_row(file, flip, arena);
        html_put(file, "<td>@", record_text(flip, "against"));
        put_rates(file, rates);
        fputc('\n', file);
    }
    fputs("</table>\n", file);
}

static void put_all_flips(FILE *file, const json_t *flips, Arena *arena) {
    size_t count = json_array_size(flips), strong = 0;
    while (
        changes_stands_out(json_object_get(json_array_get(flips, strong), "win_rate"), "verdict"))
        strong++;
    fprintf(file, "<h2>Match-ups that flipped</h2>\n<p>%zu in all, and %zu beyond the noise.</p>\n",
            count, strong);
    if (strong) put_flips(file, flips, true, arena);
    if (strong == count) return;
    fputs("<details><summary>Those within the noise</summary>\n", file);
    put_flips(file, flips, false, arena);
    fputs("</details>\n", file);
}

static void put_left_out(FILE *file, const json_t *units, const char *title, Arena *arena) {
    if (!json_array_size(units)) return;
    fprintf(file,
            "<h2>%s</h2>\n<table class=rates><thead><tr><th>Unit<th class=n>Wins<th class=n>Cost"
            "<th class=n>Fair cost</thead>\n",
            title);
    const json_t *unit;
    size_t i;
    json_array_foreach(units, i, unit) {
        int fair = record_int(unit, "fair_cost");
        put_row(file, unit, arena);
        fprintf(file, "<td class=n>%.0f%%<td class=n>%d<td class=n>%s\n",
                html_percent(unit, "win_rate"), record_int(unit, "cost"),
                fair ? arena_printf(arena, "%d", fair) : "support");
    }
    fputs("</table>\n", file);
}

void changes_page(FILE *file, const json_t *changes) {
    Arena arena = {0};
    html_begin(file, "Fracas balance: what changed");
    html_put(file, "<p>From <b>@</b> to <b>@</b>. ", record_text(changes, "before"),
             record_text(changes, "after"));
    fprintf(file, "They share %d match-ups, of which %d had the very same fights.</p>\n",
            record_int(changes, "match_ups"), record_int(changes, "same_match_ups"));
    const char *key;
    const json_t *setting;
    json_object_foreach(json_object_get(changes, "settings"), key, setting) html_put(
        file, "<p>They differ in <b>@</b>.</p>\n", changes_setting_text(key, setting, &arena));
    fputs("<p>The noise is how far chance alone would move a rate, 19 times in 20. A change beyond "
          "it is <b>possible</b>, and <b>clear</b> if it still stands out given how many were "
          "tested.</p>\n",
          file);
    put_units(file, json_object_get(changes, "units"), &arena);
    put_all_flips(file, json_object_get(changes, "flips"), &arena);
    put_left_out(file, json_object_get(changes, "only_before"), "Only in the first run", &arena);
    put_left_out(file, json_object_get(changes, "only_after"), "Only in the second run", &arena);
    arena_free(&arena);
}
