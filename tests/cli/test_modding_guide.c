// The files of docs/modding.md and docs/movement.md work as printed.
#include "tests/support/scratch.h"

static void copy_out_the_cookbook(void) {
    scratch_run(0,
                "for kind in units weapons statuses things battles; do mkdir -p kitchen/$kind; done"
                " && awk '/^```/ {file = \"\"} file {print > file} /^# kitchen/ {file = $2}'"
                " \"$SOURCE/docs/modding.md\"");
}

static void the_guides_unit_is_short_and_fights(void **state) {
    (void)state;
    copy_out_the_cookbook();
    Ran lines = scratch_run(0, "cat kitchen/units/cook.yaml kitchen/weapons/pan.yaml | wc -l");
    assert_between(strtol(lines.out, NULL, 10), 10, 29);
    scratch_run(0, "fracas check --strict --data kitchen");
    for (int seed = 1; seed <= check_cases(1, 5); seed++) {
        Ran ran = scratch_run(0, "fracas run lunch --data kitchen --seed %d --events events", seed);
        assert_contains(ran.out, "eliminated");
        scratch_run(0, "grep '\"hit\"' events | grep -q '\"pan\"'");
    }
}

static void each_recipe_does_what_it_says(void **state) {
    (void)state;
    // What the events of its fight must hold, for grep. Its enemies are units 1 to 3.
    static const char *const recipes[][2] = {
        {"cook", "attacker.: 0.*weapon.: .fire"},
        {"taster", "effect.: .heal"},
        {"chef", "attacker.: 0.*weapon.: .damage"},
        {"toaster", "weapon.: .damage.*damage.: 9.[78]"}, // the third of a chain
        {"dinner_lady", "unit.: [123], .target.: [123], .effect.: .status"},
        {"spaghetti_twirler", "effect.: .tether"},
        {"head_waiter", "victim.: [123], .attacker.: [123].*weapon.: .club"},
        {"recruiter", "attacker.: [123].*weapon.: .pan"},
        {"souffle", "unit.: 6, .weapon"},
        {"spice_boy", "weapon.: .fire"},
        {"pizzaiolo", "attacker.: 0.*weapon.: .pizza"},
        {"pot_washer", "type.: .disarm"},
    };
    copy_out_the_cookbook();
    assert_int_equal(strtol(scratch_run(0, "ls kitchen/units | wc -l").out, NULL, 10),
                     COUNT_OF(recipes));
    for (int i = 0; i < COUNT_OF(recipes); i++) {
        scratch_write("trial.yaml",
                      "time_limit: 25\n"
                      "teams: [{units: [{unit: %s, at: [-4, 0]}]},"
                      " {units: [{unit: clubman, at: [4, 0], count: 3}]}]",
                      recipes[i][0]);
        // A fight may go badly before the trick comes off.
        scratch_run(0,
                    "for seed in 1 2 3 4; do fracas run trial.yaml --data kitchen --seed $seed"
                    " --events events && grep -q '%s' events && exit; done; false # %s",
                    recipes[i][1], recipes[i][0]);
    }
}

static void the_raid_springs_its_trap(void **state) {
    (void)state;
    copy_out_the_cookbook();
    Ran ran = scratch_run(0, "fracas run raid --data kitchen --seconds 12 --events events");
    assert_contains(ran.out, "That was the good flour.");
    scratch_run(0, "grep -q '\"blast\"' events && grep -q 'unit.: 1[01],' events");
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
                                       scratch_test(each_recipe_does_what_it_says),
                                       scratch_test(the_raid_springs_its_trap),
                                       scratch_test(the_jester_capers_and_doffs_his_hat)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
