// The files of docs/modding.md work as printed.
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

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(the_guides_unit_is_short_and_fights)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
