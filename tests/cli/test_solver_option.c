// The choice of solver, in a battle's file and on the command line.
#include "cli/batch/journal.h"
#include "tests/support/scratch.h"

#include <string.h>

#define ARMIES                                                                                     \
    "time_limit: 0.2\n"                                                                            \
    "teams: [{units: [{unit: monk, at: [-1, 0]}]}, {units: [{unit: monk, at: [1, 0]}]}]\n"
#define BALANCE "fracas balance clubman monk --budget 1 --seeds 1 --seconds 1 --jobs 1 --out run "

static void write_battles(void) {
    scratch_write("plain.yaml", ARMIES);
    scratch_write("crowd.yaml", "solver: crowd\n" ARMIES);
}

static json_t *ask(const char *command) {
    return scratch_json(scratch_run(0, "fracas %s --json", command).out);
}

static void the_option_replaces_the_files_solver(void **state) {
    (void)state;
    write_battles();
    json_t *ode = ask("run plain.yaml"), *crowd = ask("run crowd.yaml");
    assert_string_equal(record_text(ode, "solver"), "ode");
    assert_string_equal(record_text(crowd, "solver"), "crowd");
    assert_string_not_equal(record_text(ode, "hash"), record_text(crowd, "hash"));
    const struct {
        const char *command;
        const json_t *like;
    } cases[] = {{"run plain.yaml --solver Crowd", crowd},
                 {"run crowd.yaml --solver=ode", ode},
                 {"bench plain.yaml --solver crowd", crowd},
                 {"bench crowd.yaml", crowd}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *got = ask(cases[i].command);
        assert_string_equal(record_text(got, "solver"), record_text(cases[i].like, "solver"));
        assert_string_equal(record_text(got, "hash"), record_text(cases[i].like, "hash"));
    }
}

static void a_bad_name_is_refused(void **state) {
    (void)state;
    static const char *const commands[] = {"run demo", "bench", "soak", "balance"};
    for (int i = 0; i < COUNT_OF(commands); i++)
        assert_string_equal(scratch_run(2, "fracas %s --solver bullet", commands[i]).err,
                            "--solver: there is no solver 'bullet'; use one of ode, crowd\n");
    scratch_write("slip.yaml", "solver: crowds\n" ARMIES);
    assert_contains(scratch_run(2, "fracas run slip.yaml").err, "did you mean 'crowd'?");
}

static void a_long_run_keeps_to_its_solver(void **state) {
    (void)state;
    write_battles();
    scratch_run(0, BALANCE "--solver crowd");
    assert_string_equal(record_text(scratch_json(scratch_read("run/balance.json")), "solver"),
                        "crowd");
    assert_contains(scratch_read("run/balance.html"), "solver <b>crowd</b>");
    assert_contains(scratch_run(2, BALANCE).err, "holds a run with another setting of 'solver'");

    assert_string_equal(record_text(ask("soak plain.yaml --solver crowd --out soak"), "solver"),
                        "crowd");
    assert_contains(scratch_run(2, "fracas soak plain.yaml --out soak").err,
                    "holds a run with another setting of 'solver'");
    assert_true(
        json_is_null(json_object_get(ask("soak plain.yaml crowd.yaml --out both"), "solver")));
}

static void a_failure_is_repeated_on_its_solver(void **state) {
    (void)state;
    write_battles();
    scratch_write(
        "part/journal.jsonl",
        "{\"format\": 1, \"tasks\": 1, \"shard\": 1, \"shards\": 1, \"plan\": {\"command\": "
        "\"soak\"}}\n"
        "{\"task\": 0, \"check\": \"grip\", \"named\": \"plain.yaml\", \"solver\": \"crowd\"}\n");
    assert_contains(scratch_run(1, "fracas merge part --out all").out,
                    "fracas soak plain.yaml --solver crowd\n");
    // That journal's plan, like those of earlier versions, names no solver.
    assert_string_equal(record_text(scratch_json(scratch_read("all/soak.json")), "solver"), "ode");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_option_replaces_the_files_solver),
        scratch_test(a_bad_name_is_refused),
        scratch_test(a_long_run_keeps_to_its_solver),
        scratch_test(a_failure_is_repeated_on_its_solver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
