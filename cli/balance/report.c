// A balance run as tables for the terminal.
#include "cli/balance/report.h"

#include "base/plain.h"
#include "base/vec.h"
#include "cli/common/cli.h"

#include <string.h>

static const char *row_label(const json_t *unit, Arena *arena) {
    const char *point = balance_point_text(unit, arena);
    return point ? point : record_text(unit, "id");
}

static const char *heading_of(const json_t *figures, Arena *arena) {
    const json_t *keys = json_object_get(figures, "sweeps");
    const char *heading = json_array_size(keys) ? "" : "Unit";
    for (size_t i = 0; i < json_array_size(keys); i++)
        heading = arena_printf(arena, "%s%s%s", heading, i ? ", " : "",
                               record_text(json_array_get(keys, i), "key"));
    return heading;
}

// Prints the heading of the first column, and returns its width.
static int print_heading(const json_t *figures, Arena *arena) {
    const json_t *units = json_object_get(figures, "units");
    const char *heading = heading_of(figures, arena);
    int width = (int)strlen(heading);
    for (size_t i = 0; i < json_array_size(units); i++)
        width = maxi(width, (int)strlen(row_label(json_array_get(units, i), arena)));
    output_padded(heading, width);
    return width;
}

static const char *fair_text(const json_t *unit, Arena *arena) {
    int cost = record_int(unit, "fair_cost");
    return cost ? arena_printf(arena, "%d", cost) : "-";
}

static void print_overall(const json_t *figures, Arena *arena) {
    int width = print_heading(figures, arena);
    puts("  Fights  Win rate  95% range   Cost  Fair cost  Loses most to");
    const json_t *unit;
    size_t i;
    json_array_foreach(json_object_get(figures, "units"), i, unit) {
        if (!record_int(unit, "fights")) continue;
        output_padded(row_label(unit, arena), width);
        printf("  %6d  %7.0f%%  %3.0f..%3.0f%%  %5d  %9s  ", record_int(unit, "fights"),
               100 * record_number(unit, "win_rate"), 100 * record_number(unit, "low"),
               100 * record_number(unit, "high"), record_int(unit, "cost"), fair_text(unit, arena));
        output_padded(*record_text(unit, "counter") ? record_text(unit, "counter") : "-", 0);
        putchar('\n');
    }
}

enum { CELL_WIDTH = 12 };

// Text at the right of a column that has this heading.
static void print_cell(const char *text, const char *heading) {
    printf("  %*s", maxi(maxi(CELL_WIDTH, (int)strlen(heading)) - (int)strlen(text), 0), "");
    output_padded(text, 0);
}

static const char *cell_text(const json_t *unit, Arena *arena) {
    if (!record_int(unit, "fights")) return "-";
    return arena_printf(arena, "%.0f%% %6s", 100 * record_number(unit, "win_rate"),
                        arena_printf(arena, "(%s)", fair_text(unit, arena)));
}

static const char *value_of(const json_t *key, int index, Arena *arena) {
    return balance_value_text(json_array_get(json_object_get(key, "values"), (size_t)index), arena);
}

static void print_grid(const json_t *figures, Grids grids, int grid, Arena *arena) {
    const char *fixed = balance_grid_text(figures, grid, arena);
    putchar('\n');
    output_padded(arena_printf(arena, "Win rate (fair cost), with %s across%s%s",
                               record_text(grids.across, "key"), *fixed ? ", at " : "", fixed),
                  0);
    putchar('\n');
    int width = (int)strlen(record_text(grids.down, "key"));
    for (int row = 0; row < grids.rows; row++)
        width = maxi(width, (int)strlen(value_of(grids.down, row, arena)));
    for (int row = -1; row < grids.rows; row++) {
        output_padded(row < 0 ? record_text(grids.down, "key") : value_of(grids.down, row, arena),
                      width);
        for (int column = 0; column < grids.columns; column++) {
            int index = (grid * grids.rows + row) * grids.columns + column;
            const json_t *unit = json_array_get(json_object_get(figures, "units"), (size_t)index);
            const char *heading = value_of(grids.across, column, arena);
            print_cell(row < 0 ? heading : cell_text(unit, arena), heading);
        }
        putchar('\n');
    }
}

static void print_venues(const json_t *figures, Arena *arena) {
    const json_t *venues = json_object_get(figures, "venues"), *unit, *venue;
    puts("\nWin rate (fair cost) on each map and rule set");
    int width = print_heading(figures, arena);
    size_t i, k;
    for (k = 0; k < json_array_size(venues); k++)
        print_cell(balance_venue_text(figures, k, arena), balance_venue_text(figures, k, arena));
    putchar('\n');
    json_array_foreach(json_object_get(figures, "units"), i, unit) {
        if (!record_int(unit, "fights")) continue;
        output_padded(row_label(unit, arena), width);
        json_array_foreach(venues, k, venue)
            print_cell(cell_text(json_array_get(json_object_get(venue, "units"), i), arena),
                       balance_venue_text(figures, k, arena));
        putchar('\n');
    }
}

static void print_tables(const json_t *figures, const char *out) {
    Arena arena = {0};
    print_overall(figures, &arena);
    Grids grids = balance_grids(figures);
    for (int grid = 0; grids.down && grid < grids.count; grid++)
        print_grid(figures, grids, grid, &arena);
    if (json_array_size(json_object_get(figures, "venues"))) print_venues(figures, &arena);
    printf("\n%d fights. The heat map is in %s/balance.html\n", record_int(figures, "fights"),
           plain_text(&arena, out));
    arena_free(&arena);
}

int balance_report(const Journal *journal, const char *out, bool json, Errors *errors) {
    json_t *figures = balance_figures(journal);
    output_file(figures, out, "balance.json", errors);
    report_csv(figures, out, errors);
    Draft page;
    report_page(draft_begin(&page), figures);
    draft_save(&page, out, "balance.html", errors);
    if (json)
        output_line(stdout, json_incref(figures));
    else
        print_tables(figures, out);
    if (record_int(figures, "failures"))
        errors_add(errors, "%s/journal.jsonl: %d fights crashed or hung, and are left out", out,
                   record_int(figures, "failures"));
    json_decref(figures);
    return errors->messages.count ? STATUS_FAILED : STATUS_DONE;
}
