// The files of docs/modding.md and docs/movement.md work as printed.
#include "tests/support/scratch.h"

static void the_guides_unit_is_short_and_fights(void **state) {
    (void)state;
    scratch_run(0, "mkdir -p kitchen/units kitchen/weapons kitchen/battles && awk '"
                   "/^```/ {file = \"\"} file {print > file} /^# kitchen/ {file = $2}'"
                   " \"$SOURCE/docs/modding.md\"");
    Ran lines = scratch_run(0, "cat kitchen/units/* kitchen/weapons/* | wc -l");
    assert_between(strtol(lines.out, NULL, 10), 10, 29);
    scratch_run(0, "fracas check --data kitchen");
    for (int seed = 1; seed <= check_cases(1, 5); seed++) {
        Ran ran = scratch_run(0, "fracas run lunch --data kitchen --seed %d --events events", seed);
        assert_contains(ran.out, "eliminated");
        scratch_run(0, "grep '\"hit\"' events | grep -q '\"pan\"'");
    }
}

static void the_jester_capers_and_doffs_his_hat(void **state) {
    (void)state;
    scratch_run(0,
                "for kind in gaits gestures units battles; do mkdir -p jester/$kind; done && awk '"
                "/^```/ {file = \"\"} file {print > file} /^# jester/ {file = $2}'"
                " \"$SOURCE/docs/movement.md\"");
    scratch_run(0, "fracas check --data jester");
    scratch_run(0, "fracas run court --data jester --seconds 18 --trace trace --trace-every 3");
    // The highest foot on the way, and the lowest head once he is there.
#define OVER_TRACE(figure)                                                                         \
    "python3 -c \"import json; ticks = [json.loads(line) for line in open('trace')]; "             \
    "print(" figure ")\""
    Ran ran =
        scratch_run(0, OVER_TRACE("max(t['units'][0]['points']['foot_l'][2] for t in ticks[:50])"));
    assert_at_least(strtod(ran.out, NULL), 0.25);
    ran =
        scratch_run(0, OVER_TRACE("min(t['units'][0]['points']['head'][2] for t in ticks[100:])"));
    assert_at_most(strtod(ran.out, NULL), 1.42);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(the_guides_unit_is_short_and_fights),
                                       scratch_test(the_jester_capers_and_doffs_his_hat)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
