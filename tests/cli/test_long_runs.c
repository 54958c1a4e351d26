// soak, balance and merge as a user calls them: reports, shards, interruptions.
#include "cli/balance/balance.h"
#include "tests/cli/edit_journal.h"
#include "tests/support/scratch.h"

#include <string.h>

// Twelve duels of a second each.
#define QUICK "fracas balance clubman swordsman --budget 100 --seeds 6 --seconds 1 "

static const json_t *unit_at(const json_t *figures, int index) {
    return json_array_get(json_object_get(figures, "units"), (size_t)index);
}

static void a_short_soak_finds_nothing(void **state) {
    (void)state;
    int battles = check_cases(8, 300);
    json_t *report = scratch_json(
        scratch_run(0, "fracas soak --battles %d --seed 1 --shrink 0 --json", battles).out);
    assert_int_equal(record_int(report, "battles"), battles);
    assert_int_equal(record_int(report, "failures"), 0);
    assert_at_least(record_number(report, "unit_hours"), 0.01);
    assert_at_least(record_number(report, "widest_gap"), 0.01);
    const json_t *solvers = json_object_get(json_object_get(report, "reached"), "solver");
    assert_int_equal(record_int(solvers, "ode"), battles / 2);
    assert_int_equal(record_int(solvers, "crowd"), battles / 2);
}

static void a_soak_adds_up_the_relief_of_its_battles(void **state) {
    (void)state;
    scratch_write(
        "part/journal.jsonl",
        "{\"format\": 1, \"tasks\": 3, \"shard\": 1, \"shards\": 1, \"plan\": {\"command\": "
        "\"soak\"}}\n"
        "{\"task\": 0}\n"
        "{\"task\": 1, \"relief_ticks\": 2, \"corpse_joules\": 1.5, \"widest_gap\": 0.25}\n"
        "{\"task\": 2, \"relief_ticks\": 3, \"corpse_joules\": 4, \"widest_gap\": 0.125}\n");
    json_t *report = scratch_json(scratch_run(0, "fracas merge part --out all --json").out);
    assert_int_equal(record_int(report, "relief_ticks"), 5);
    assert_near(record_number(report, "corpse_joules"), 5.5, 0);
    assert_near(record_number(report, "widest_gap"), 0.25, 0);
}

static void a_failure_exits_1_with_its_files_and_command(void **state) {
    (void)state;
    scratch_write(
        "part/journal.jsonl",
        "{\"format\": 1, \"tasks\": 2, \"shard\": 1, \"shards\": 1, \"plan\": {\"command\": "
        "\"soak\"}}\n{\"task\": 0}\n"
        "{\"task\": 1, \"check\": \"grip\", \"detail\": \"it slips\", \"yaml\": \"{time_limit: 1, "
        "teams: [{units: "
        "[{unit: odd, at: [0, 0]}]}], definitions: {units: [{id: odd, extends: monk}]}}\"}\n");
    assert_contains(scratch_run(1, "fracas merge part --out \"it's here\"").out,
                    "1 of 2 battles failed");
    assert_contains(scratch_run(0, "tail -n 1 it*/failures/1/repeat.txt | sh").out,
                    "0 of 1 battles failed");
}

static void shards_under_gnu_parallel_merge_to_the_whole(void **state) {
    (void)state;
    static const char *const commands[] = {QUICK, "fracas soak --battles 2 --plain --seed 4 "};
    for (int i = 0; i < COUNT_OF(commands); i++)
        scratch_run(
            0,
            "set -e; rm -rf whole joined part-*; %s --out whole --jobs 2 --json >whole.json\n"
            "PARALLEL_HOME=\"$PWD\" parallel %s --jobs 1 --shard {}/3 --out part-{} ::: 1 2 3\n"
            "fracas merge part-3 part-1 part-2 --out joined --json | cmp - whole.json\n"
            "diff -r -x .lock -x journal.jsonl whole joined",
            commands[i], commands[i]);
}

static void merge_refuses_shards_that_do_not_fit(void **state) {
    (void)state;
    scratch_write("mod/units/clubman.yaml", "{extends: clubman, health: 5}");
    scratch_run(0, "set -e;" QUICK "--shard 1/2 --out one;" QUICK "--shard 2/2 --out two;" QUICK
                   "--shard 2/3 --out third;" QUICK "--shard 2/2 --seed 9 --out seed;" QUICK
                   "--shard 2/2 --data mod --out data;"
                   "mkdir cut junk; head -n 3 two/journal.jsonl >cut/journal.jsonl; echo hello "
                   ">junk/journal.jsonl");
    static const char *const cases[][2] = {
        {"one", "shard 2/2 is missing"},
        {"one two one", "shard 1/2 is repeated"},
        {"one third", "another number of shards"},
        {"one seed", "another setting of 'seed'"},
        {"one data", "other data or mods"},
        {"one cut", "unfinished, at 2 of 6"},
        {"one junk", "junk/journal.jsonl:1"},
        {"one nowhere", "No such file"},
        {"one two --out one", "holds another run"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(scratch_run(2, "fracas merge %s", cases[i][0]).err, cases[i][1]);
    assert_contains(scratch_run(2, QUICK "--shard 1/2 --seed 9 --out one").err,
                    "holds a run with another setting of 'seed'");
    assert_contains(scratch_run(2, QUICK "--shard 0/2").err, "I in 1..N");
}

#define TWO_DUELS QUICK "--seeds 1 "
// ASan would refuse to come second among the libraries.
#define OTHER_ODE                                                                                  \
    "ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=" BINARY_DIR "/tests/libnudged_ode.so "

static void an_ode_that_is_off_by_one_bit_is_refused(void **state) {
    (void)state;
    skip_on_windows("LD_PRELOAD");
    scratch_run(0, "set -e;" TWO_DUELS "--shard 1/2 --out one;" OTHER_ODE TWO_DUELS
                   "--shard 2/2 --out two");
    assert_contains(
        scratch_run(2, "fracas merge one two").err,
        "two: does not match one: it was run with an ODE library that rounds differently");
    assert_contains(scratch_run(2, OTHER_ODE TWO_DUELS "--shard 1/2 --out one").err,
                    "one: holds a run with an ODE library that rounds differently");
    // Merging fights nothing, so its own ODE does not matter.
    scratch_run(0, "set -e;" TWO_DUELS "--shard 2/2 --out same;" OTHER_ODE "fracas merge one same");
}

static void runs_on_the_crowd_solver_match_whatever_their_ode(void **state) {
    (void)state;
    skip_on_windows("LD_PRELOAD");
    scratch_run(0,
                "set -e;" TWO_DUELS "--solver crowd --shard 1/2 --out one;" OTHER_ODE TWO_DUELS
                "--solver crowd --shard 2/2 --out two; fracas merge two one --out both;" TWO_DUELS
                "--solver crowd --out whole; cmp both/balance.json whole/balance.json");
    assert_null(strstr(scratch_run(0, "fracas compare both whole").out, "ODE"));
}

static void a_program_is_known_by_its_source_and_not_its_file(void **state) {
    (void)state;
    skip_on_windows("its shell runs a copy of the program");
    scratch_run(0, "set -e; cp " BINARY_DIR
                   "/fracas .; ln -s \"$SOURCE/data\" .; echo >>fracas;" TWO_DUELS
                   "--shard 1/2 --out one;" EMULATOR "./" TWO_DUELS
                   "--shard 2/2 --out two; fracas merge one two");
    // As a version with other physics and no probe wrote it.
    scratch_run(0, EDIT_JOURNAL "'1s/\"program\": \"\\w+\", \"rounding\": \"\\w+\"/\"program\": "
                                "\"8e83f63af04a6710\"/' two/journal.jsonl");
    assert_contains(scratch_run(2, "fracas merge one two").err, "another build of Fracas");
    assert_contains(scratch_run(2, TWO_DUELS "--shard 2/2 --out two").err,
                    "another build of Fracas");
}

static void a_folder_in_use_is_refused(void **state) {
    (void)state;
    assert_contains(scratch_run(2,
                                QUICK "--seeds 5000 --jobs 1 --out run &\n"
                                      "until [ -s run/journal.jsonl ]; do sleep 0.01; done\n" QUICK
                                      "--out run; status=$?; kill $!; wait; exit $status")
                        .err,
                    "run: another run is using it");
}

static void a_killed_run_resumes_to_the_same_result(void **state) {
    (void)state;
    scratch_run(0, QUICK "--seeds 30 --out whole");
    static const char *const signals[] = {"INT", "KILL"};
    for (int i = 0; i < COUNT_OF(signals); i++)
        scratch_run(
            0,
            "rm -rf run; env --default-signal=INT " QUICK "--seeds 30 --jobs 1 --out run &\n"
            "until grep -qs '\"task\": 1,' run/journal.jsonl; do sleep 0.01; done; kill -%s $!; "
            "wait\n"
            "set -e; printf '{\"task\": 59, \"outc' >>run/journal.jsonl\n"
            // A mark in a kept record shows that its fight is not fought again.
            EDIT_JOURNAL "'2s/\"ticks\"/\"kept\"/' run/journal.jsonl\n" QUICK
            "--seeds 30 --out run\n"
            "cmp run/balance.json whole/balance.json; grep -q kept run/journal.jsonl",
            signals[i]);
}

static void a_bargain_wins_and_is_priced_higher(void **state) {
    (void)state;
    scratch_write("mod/units/=hero.yaml",
                  "{extends: clubman, name: '<script>\"a\",b', health: 1500, cost: 100}");
    scratch_write("mod/units/weakling.yaml", "{extends: clubman, health: 8, cost: 50}");
    json_t *figures = scratch_json(
        scratch_run(
            0, "fracas balance =hero weakling --data mod --budget 100 --seeds 6 --out run --json")
            .out);
    assert_int_equal(record_int(figures, "fights"), 12);
    assert_near(record_number(unit_at(figures, 0), "win_rate"), 1, 0);
    assert_near(record_number(unit_at(figures, 1), "win_rate"), 0, 0);
    assert_at_least(record_int(unit_at(figures, 0), "fair_cost"), 120);
    assert_at_most(record_int(unit_at(figures, 1), "fair_cost"), 40);
    assert_string_equal(record_text(unit_at(figures, 1), "counter"), "=hero");
    assert_contains(scratch_read("run/balance.csv"),
                    "\n'=hero,\"<script>\"\"a\"\",b\",,100,12,12,0,1,");
    assert_contains(scratch_read("run/balance.html"), "&#60;script&#62;");
    assert_null(strstr(scratch_read("run/balance.html"), "<script"));
}

static void a_sweep_rises_with_health(void **state) {
    (void)state;
    json_t *figures =
        scratch_json(scratch_run(0, "fracas balance swordsman --sweep swordsman.health=5:805:800 "
                                    "--budget 100 --seeds 2 --out run --json")
                         .out);
    assert_int_equal(record_int(unit_at(figures, 1), "value"), 805);
    assert_at_least(record_number(unit_at(figures, 1), "win_rate") -
                        record_number(unit_at(figures, 0), "win_rate"),
                    0.75);
    assert_contains(scratch_read("run/balance.html"), "<polyline");
    scratch_run(0, QUICK "--seeds 1 --sweep clubman.weapon.mass=1:2:1");
    assert_contains(scratch_run(2, QUICK "--sweep clubman.helth=1:2:1").err,
                    "did you mean 'health'?");
    assert_contains(scratch_run(2, QUICK "--sweep clubman.mass=0:2:1").err, "0 is outside");
    assert_contains(scratch_run(2, QUICK "--sweep clubman.mass=1:2:0").err, "FROM:TO:STEP");
}

static void the_statistics_match_worked_examples(void **state) {
    (void)state;
    Rate rate = score_rate((Score){.fights = 100, .wins = 45, .draws = 10});
    assert_near(rate.low, 0.4038, 1e-4);
    assert_near(rate.high, 0.5962, 1e-4);
    assert_near(score_rate((Score){.fights = 10, .wins = 10}).low, 0.7225, 1e-4);
    // By the square law, five beat three and keep four.
    assert_near(exp(fight_edge((double[]){0.8, 0}, (double[]){100, 100})), 5.0 / 3, 1e-9);
    assert_near(fight_edge((double[]){0.8, 0}, (double[]){500, 300}), 0, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_short_soak_finds_nothing),
        scratch_test(a_soak_adds_up_the_relief_of_its_battles),
        scratch_test(a_failure_exits_1_with_its_files_and_command),
        scratch_test(shards_under_gnu_parallel_merge_to_the_whole),
        scratch_test(merge_refuses_shards_that_do_not_fit),
        scratch_test(an_ode_that_is_off_by_one_bit_is_refused),
        scratch_test(runs_on_the_crowd_solver_match_whatever_their_ode),
        scratch_test(a_program_is_known_by_its_source_and_not_its_file),
        scratch_test(a_folder_in_use_is_refused),
        scratch_test(a_killed_run_resumes_to_the_same_result),
        scratch_test(a_bargain_wins_and_is_priced_higher),
        scratch_test(a_sweep_rises_with_health),
        scratch_test(the_statistics_match_worked_examples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
