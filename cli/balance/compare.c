// fracas compare: what changed from one balance run to another.
#include "base/files.h"
#include "base/plain.h"
#include "base/vec.h"
#include "cli/balance/changes.h"
#include "cli/common/cli.h"

#include <string.h>

enum { MOST_FLIPS_SHOWN = 40 };

static bool is_same(const json_t *shift) {
    return record_int(shift, "before") == record_int(shift, "after");
}

static const char *costs_text(const json_t *costs, Arena *arena) {
    if (!json_is_object(costs)) return "-";
    if (is_same(costs)) return arena_printf(arena, "%d", record_int(costs, "after"));
    return arena_printf(arena, "%d > %d", record_int(costs, "before"), record_int(costs, "after"));
}

static void print_rates(const json_t *rates) {
    printf("  %5.0f%%  %4.0f%%  %+6.0f  %5.0f  ", 100 * record_number(rates, "before"),
           100 * record_number(rates, "after"), round(100 * record_number(rates, "change")) + 0.0,
           100 * record_number(rates, "noise"));
}

static const char *row_label(const json_t *row, Arena *arena) {
    const char *label = changes_label(row, arena), *enemy = record_text(row, "against");
    if (*enemy) return arena_printf(arena, "%s v %s", label, enemy);
    return json_is_true(json_object_get(row, "edited")) ? arena_printf(arena, "%s (edited)", label)
                                                        : label;
}

// Prints the headings that units and match-ups share, and returns the width of the first.
static int print_headings(const char *first, const json_t *rows, Arena *arena) {
    int width = (int)strlen(first);
    for (size_t i = 0; i < json_array_size(rows); i++)
        width = maxi(width, (int)strlen(row_label(json_array_get(rows, i), arena)));
    printf("%-*s  Before  After  Change  Noise  Verdict ", width, first);
    return width;
}

static void print_units(const json_t *units, Arena *arena) {
    int width = print_headings("Unit", units, arena);
    printf("  %12s  %12s  Verdict\n", "Cost", "Fair cost");
    const json_t *unit;
    size_t i;
    json_array_foreach(units, i, unit) {
        const json_t *rates = json_object_get(unit, "win_rate"),
                     *fair = json_object_get(unit, "fair_cost");
        output_padded(row_label(unit, arena), width);
        print_rates(rates);
        printf("%-8s  %12s  %12s  %s\n", record_text(rates, "verdict"),
               costs_text(json_object_get(unit, "cost"), arena), costs_text(fair, arena),
               json_is_object(fair) ? record_text(fair, "verdict") : "-");
    }
}

static void print_flips(const json_t *flips, Arena *arena) {
    size_t count = json_array_size(flips), strong = 0;
    while (
        changes_stands_out(json_object_get(json_array_get(flips, strong), "win_rate"), "verdict"))
        strong++;
    printf("\nMatch-ups that flipped: %zu in all, and %zu beyond the noise.\n", count, strong);
    if (!strong) return;
    int width = print_headings("Match-up", flips, arena);
    putchar('\n');
    for (size_t i = 0; i < strong && i < MOST_FLIPS_SHOWN; i++) {
        const json_t *rates = json_object_get(json_array_get(flips, i), "win_rate");
        output_padded(row_label(json_array_get(flips, i), arena), width);
        print_rates(rates);
        puts(record_text(rates, "verdict"));
    }
    if (strong > MOST_FLIPS_SHOWN) printf("The page has %zu more.\n", strong - MOST_FLIPS_SHOWN);
}

static void print_line(const char *text) {
    output_padded(text, 0);
    putchar('\n');
}

static void print_left_out(const json_t *units, const char *run, Arena *arena) {
    if (!json_array_size(units)) return;
    putchar('\n');
    print_line(arena_printf(arena, "Only in %s:", run));
    const json_t *unit;
    size_t i;
    json_array_foreach(units, i, unit) print_line(
        arena_printf(arena, "  %s wins %.0f%% at a cost of %d", changes_label(unit, arena),
                     100 * record_number(unit, "win_rate"), record_int(unit, "cost")));
}

static void print_changes(const json_t *changes, const char *out, Arena *arena) {
    printf("The runs share %d match-ups, of which %d had the very same fights.\n",
           record_int(changes, "match_ups"), record_int(changes, "same_match_ups"));
    const char *key;
    const json_t *setting;
    json_object_foreach(json_object_get(changes, "settings"), key, setting) print_line(
        arena_printf(arena, "They differ in %s.", changes_setting_text(key, setting, arena)));
    putchar('\n');
    print_units(json_object_get(changes, "units"), arena);
    print_flips(json_object_get(changes, "flips"), arena);
    print_left_out(json_object_get(changes, "only_before"), record_text(changes, "before"), arena);
    print_left_out(json_object_get(changes, "only_after"), record_text(changes, "after"), arena);
    printf("\nThe page is in %s/compare.html\n", plain_text(arena, out));
}

static bool save_changes(Cli *cli, const json_t *changes, const char *out) {
    Errors *errors = &cli->errors;
    if (!folder_make(out, errors) ||
        !cli_try_outputs(cli, out, (const char *[]){"compare.json", "compare.html", NULL}) ||
        !output_file(changes, out, "compare.json", errors))
        return false;
    Draft page;
    changes_page(draft_begin(&page), changes);
    return draft_save(&page, out, "compare.html", errors);
}

static void report(Cli *cli, const Journal runs[2], const char *out, bool json) {
    const char *const *paths = cli->operands.items;
    json_t *changes =
        json_pack("{so so}", "before", to_json_text(paths[0]), "after", to_json_text(paths[1]));
    json_object_update_new(changes, changes_between(&runs[0], &runs[1]));
    if (!out) out = folder_exists(paths[1]) ? paths[1] : path_folder(&cli->arena, paths[1]);
    if (!record_int(changes, "match_ups"))
        errors_add(&cli->errors,
                   "%s and %s have no match-up in common; sweeps share only their equal steps",
                   paths[0], paths[1]);
    else if (!save_changes(cli, changes, out))
        cli->status = STATUS_FAILED;
    else if (json)
        output_line(stdout, json_incref(changes));
    else
        print_changes(changes, out, &cli->arena);
    json_decref(changes);
}

static void compare(Cli *cli, const char *out, bool json) {
    Journal runs[2];
    for (int i = 0; i < COUNT_OF(runs); i++) {
        const char *path = cli->operands.items[i];
        if (!balance_read(&runs[i], path, &cli->errors)) continue;
        int done = (int)json_array_size(runs[i].records);
        if (done < runs[i].task_count)
            errors_warn(&cli->errors, path, "has only %d of its %d fights", done,
                        runs[i].task_count);
    }
    if (!cli->errors.messages.count && cli_warn(cli)) report(cli, runs, out, json);
    for (int i = 0; i < COUNT_OF(runs); i++)
        journal_free(&runs[i]);
}

int command_compare(int argc, char **argv) {
    const char *out = NULL;
    bool json = false;
    const Option options[] = {
        {"out", .argument = "DIR", .text = &out, .help = "Where the page goes; by default AFTER"},
        {"json", .flag = &json, .help = "Print the result as JSON"},
    };
    const Usage usage = {"compare",
                         "BEFORE AFTER",
                         "Shows what changed between two balance runs, given their --out folders.",
                         .least = 2,
                         .most = 2,
                         OPTIONS(options)};
    Cli cli;
    if (cli_parse(&cli, &usage, argc, argv)) compare(&cli, out, json);
    return cli_finish(&cli);
}
