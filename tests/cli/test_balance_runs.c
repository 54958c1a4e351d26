// Balance runs on several maps, runs that reuse others, and comparisons of two.
#include "base/rng.h"
#include "cli/balance/changes.h"
#include "cli/balance/report.h"
#include "tests/cli/edit_journal.h"
#include "tests/support/scratch.h"

#include <string.h>

#define QUICK "fracas balance --budget 1 --seeds 1 --seconds 1 "

static const json_t *item(const json_t *object, const char *key, int index) {
    return json_array_get(json_object_get(object, key), (size_t)index);
}

static void each_venue_is_the_run_that_it_would_be_alone(void **state) {
    (void)state;
    const char *duel = "fracas balance clubman swordsman --budget 1 --seeds 1 --solver crowd";
    Ran ran =
        scratch_run(0, "%s --map flat,arena --rules brawl --rules classic,gritty --out all", duel);
    assert_contains(ran.out, "flat/classic   flat/gritty  arena/classic  arena/gritty\n");
    const json_t *all = scratch_json(scratch_read("all/balance.json"));
    const json_t *alone = scratch_json(scratch_run(0, "%s --map arena --out one --json", duel).out);
    assert_int_equal(record_int(item(all, "units", 0), "fights"), 8);
    assert_string_equal(record_text(all, "map"), "flat,arena");
    assert_string_equal(record_text(item(all, "venues", 2), "map"), "arena");
    assert_true(json_equal(json_object_get(item(all, "venues", 2), "units"),
                           json_object_get(alone, "units")));
    // The armies met, so they stood inside the arena's wall.
    assert_int_equal(record_int(item(alone, "units", 0), "draws"), 0);
    assert_contains(scratch_read("all/venues.csv"), "\narena,gritty,swordsman,");
    assert_contains(scratch_read("all/balance.html"), "<th>arena/gritty");
    assert_contains(scratch_run(2, "%s --map flat,arna", duel).err, "did you mean 'arena'?");
}

static void only_what_may_go_otherwise_is_fought_again(void **state) {
    (void)state;
    scratch_run(0, QUICK "clubman swordsman lancer --out old");
    static const char *const cases[][4] = {
        {"units/swordsman", "name: Sid, skin: '#000000', look: []", "", "6 of 6"},
        {"units/swordsman", "health: 101", "", "2 of 6"},
        {"weapons/club", "mass: 1.234", "", "2 of 6"},
        {"units/horse", "speed: 5.4321", "", "2 of 6"},
        {"units/swordsman", "cost: 10", "", "2 of 6"}, // more of them
        {"rules/classic", "damage_scale: 0.5", "", "0 of 6"},
        {"maps/flat", "size: [99, 99]", "", "0 of 6"},
        {"units/monk", "health: 1", "monk", "6 of 12"},
        {"units/monk", "health: 1", "--seeds 2", "6 of 12"},
        {"units/monk", "health: 1", "--seed 2", "0 of 6"},
        {"units/monk", "health: 1", "--seconds 1.1", "0 of 6"},
        {"units/monk", "health: 1", "--solver crowd", "0 of 6"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(arena_printf(scratch_arena(), "mod%d/%s.yaml", i, cases[i][0]),
                      "{extends: %s, %s}", strchr(cases[i][0], '/') + 1, cases[i][1]);
        // A shard with no fights of its own still counts them.
        Ran ran = scratch_run(0,
                              QUICK "lancer swordsman clubman %s --data mod%d --reuse old "
                                    "--shard 99/99",
                              cases[i][2], i);
        if (!strstr(ran.err, cases[i][3])) fail_msg("%s: %s", cases[i][1], ran.err);
    }
    scratch_run(0, EDIT_JOURNAL "'1s/\"program\": \"\\w+\"/\"program\": \"0\"/' old/journal.jsonl");
    assert_contains(scratch_run(2, QUICK "clubman monk --reuse old").err,
                    "another build of Fracas");
}

static void a_run_that_reuses_is_the_same_as_a_fresh_one(void **state) {
    (void)state;
    scratch_write("mod/units/swordsman.yaml", "{extends: swordsman, cost: 85}");
    scratch_write("mod/units/healer.yaml", "{extends: healer, cost: 80}");
    const char *run =
        "fracas balance --budget 1 --seeds 1 --seconds 12 --solver crowd --escort monk";
    scratch_run(0, "%s clubman swordsman healer --out old", run);
    // A mark in a record shows that its fight is not fought again.
    scratch_run(0, EDIT_JOURNAL "'s/\"ticks\"/\"kept\"/' old/journal.jsonl");
    scratch_run(0,
                "set -e; run='%s healer swordsman clubman --data mod'; $run --out fresh\n"
                "for i in 1 2; do $run --reuse old --shard $i/2 --out part$i; done\n"
                "fracas merge part1 part2 --out new; cmp new/balance.json fresh/balance.json",
                run);
    // The healer's cost weighs its army's survivors, so its fights are not reused.
    assert_string_equal(scratch_run(0, "grep -c kept new/journal.jsonl").out, "2\n");
    const json_t *changes = scratch_json(scratch_run(0, "fracas compare old new --json").out);
    assert_at_least(record_int(changes, "same_match_ups"), 1);
}

// A run between units whose chances are in the ratio of their `might`, with no fights fought.
static Journal invent(int count, int seeds, const double *might, int seed) {
    Rng rng = rng_make((uint64_t)seed, 0);
    json_t *units = json_array(), *pairs = json_array(), *records = json_array();
    for (int a = 0; a < count; a++) {
        const char *id = arena_printf(scratch_arena(), "u%d", a);
        json_array_append_new(units,
                              json_pack("{ss ss+ ss+ si}", "id", id, "name", "<i>", id, "faction",
                                        "<f>", id + strlen(id) - 1, "cost", 40 + a * a / 4));
        for (int b = a + 1; b < count; b++) {
            json_array_append_new(pairs, json_pack("[ii]", a, b));
            for (int i = 0; i < 2 * seeds; i++) {
                double own = might ? might[a] : 1, other = might ? might[b] : 1;
                bool won = rng_range(&rng, 0, 1) < own / (own + other);
                double edge = (won ? 1.0 : -1.0) * rng_range(&rng, 0, 0.6f);
                json_array_append_new(records,
                                      json_pack("{si ss sf}", "task", (int)json_array_size(records),
                                                "outcome", won ? "win" : "loss", "edge", edge));
            }
        }
    }
    json_t *plan = json_pack("{ss s{si so so}}", "command", "balance", "settings", "seeds", seeds,
                             "units", units, "pairs", pairs);
    return (Journal){plan, (int)json_array_size(records), 1, 1, .records = records};
}

static const char *verdict_of(const json_t *row, const char *key) {
    return record_text(json_object_get(row, key), "verdict");
}

static void noise_is_seldom_taken_for_a_change(void **state) {
    (void)state;
    enum { RUNS = 40, UNITS = 10 };
    int possible = 0, runs_with_a_clear_one = 0;
    for (int i = 0; i < RUNS; i++) {
        Journal before = invent(UNITS, 3, NULL, 2 * i), after = invent(UNITS, 3, NULL, 2 * i + 1);
        json_t *changes = changes_between(&before, &after);
        bool clear = false;
        for (int k = 0; k < UNITS; k++) {
            const json_t *unit = item(changes, "units", k);
            possible += changes_stands_out(json_object_get(unit, "fair_cost"), "verdict") +
                        changes_stands_out(json_object_get(unit, "win_rate"), "verdict");
            clear |= !strcmp(verdict_of(unit, "win_rate"), "clear");
        }
        runs_with_a_clear_one += clear;
        json_decref(changes);
        journal_free(&before);
        journal_free(&after);
    }
    assert_in_range(possible, 2 * RUNS * UNITS / 50, 2 * RUNS * UNITS / 14);
    assert_at_most(runs_with_a_clear_one, RUNS / 10.0);
}

static void save(Journal journal, const char *folder) {
    scratch_run(0, "mkdir %s", folder);
    assert_true(journal_write(&journal, folder, scratch_errors()));
    journal_free(&journal);
}

static void a_comparison_finds_the_change_and_sets_a_newcomer_aside(void **state) {
    (void)state;
    save(invent(4, 20, (double[]){1, 0.2, 1, 1}, 1), "before");
    save(invent(5, 20, (double[]){1, 5, 1, 1, 1e9}, 2), "after");
    const json_t *changes =
        scratch_json(scratch_run(0, "fracas compare before/journal.jsonl after --json").out);
    const json_t *first = item(changes, "units", 0);
    assert_string_equal(record_text(first, "id"), "u1");
    assert_string_equal(verdict_of(first, "win_rate"), "clear");
    assert_string_equal(verdict_of(first, "fair_cost"), "clear");
    // Its losses to the newcomer would make this 0.63.
    assert_near(record_number(json_object_get(first, "win_rate"), "after"), 5.0 / 6, 0.08);
    assert_string_equal(record_text(item(changes, "only_after", 0), "id"), "u4");
    assert_null(item(changes, "only_before", 0));
    for (int i = 0; i < 3; i++) {
        assert_string_equal(record_text(item(changes, "flips", i), "id"), "u1");
        assert_string_equal(verdict_of(item(changes, "flips", i), "win_rate"), "clear");
    }
    Ran ran = scratch_run(0, "fracas compare after before --out page");
    assert_contains(ran.out, "3 beyond the noise");
    assert_contains(ran.out, "Only in after:\n  u4 wins 100%");
    assert_contains(scratch_read("page/compare.html"), "&#60;i&#62;u4");
    assert_null(strstr(scratch_read("page/compare.html"), "<i>u"));
    const char *released = "\"$SOURCE/tests/formats/1/balance\"";
    assert_contains(scratch_run(2, "fracas compare %s after", released).err,
                    "no match-up in common");
    scratch_run(0, "fracas compare %s %s --out page", released, released);
}

static void the_cost_plot_names_every_unit_of_a_large_roster(void **state) {
    (void)state;
    enum { UNITS = 80 };
    Journal journal = invent(UNITS, 1, NULL, 1);
    json_t *figures = balance_figures(&journal);
    Draft page;
    report_cost_section(draft_begin(&page), json_object_get(figures, "units"));
    draft_save(&page, ".", "costs.html", scratch_errors());
    const char *text = scratch_read("costs.html");
    for (int i = 0; i < UNITS; i++)
        assert_contains(text, arena_printf(scratch_arena(), "&#62;u%d</text>", i));
    assert_string_equal(scratch_run(0, "grep -c '<svg' costs.html").out, "11\n");
    assert_null(strstr(text, "<f>"));
    json_decref(figures);
    journal_free(&journal);
}

static void a_released_sweep_still_merges(void **state) {
    (void)state;
    scratch_write("part/journal.jsonl",
                  "{\"format\": 1, \"tasks\": 4, \"shard\": 1, \"shards\": 1, \"plan\": "
                  "{\"command\": \"balance\", \"settings\": {\"seeds\": 1, \"sweep\": "
                  "\"a.mass=1:2:1\", \"units\": [{\"id\": \"a\", \"cost\": 9, \"value\": 1}, "
                  "{\"id\": \"a\", \"cost\": 9, \"value\": 2}, {\"id\": \"b\", \"cost\": 9}], "
                  "\"pairs\": [[0, 2], [1, 2]]}}}\n"
                  "{\"task\": 0, \"outcome\": \"loss\"}\n{\"task\": 1, \"outcome\": \"loss\"}\n"
                  "{\"task\": 2, \"outcome\": \"win\"}\n{\"task\": 3, \"outcome\": \"win\"}\n");
    assert_contains(scratch_run(0, "fracas merge part --out all").out,
                    "\n2            2      100%");
    assert_contains(scratch_read("all/balance.html"), "points='50.0,270.0 670.0,10.0 '");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_venue_is_the_run_that_it_would_be_alone),
        scratch_test(only_what_may_go_otherwise_is_fought_again),
        scratch_test(a_run_that_reuses_is_the_same_as_a_fresh_one),
        scratch_test(noise_is_seldom_taken_for_a_change),
        scratch_test(a_comparison_finds_the_change_and_sets_a_newcomer_aside),
        scratch_test(the_cost_plot_names_every_unit_of_a_large_roster),
        scratch_test(a_released_sweep_still_merges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
