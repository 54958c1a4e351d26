// Effects that feed each other are bounded.
#include "tests/support/powers.h"

#define THORNS                                                                                     \
    "abilities: [{trigger: hurt, cooldown: 0, target: enemy, radius: 30, effects: ["               \
    "{effect: damage, amount: 0.001}, {effect: damage, amount: 0.001}]}]"

static void two_who_answer_each_other_fall_silent(void **state) {
    (void)state;
    Fight *fight = strike_bench("classic", "{" THORNS "}", "{" THORNS "}");
    strike(fight, strike_with(fight, "sword", "torso"));
    fight_run(fight, 0.5f);
    int uses = powers_uses(fight, "damage", NO_OWNER);
    assert_int_equal(uses, 2 + 4 + 8 + 16);
    fight_run(fight, 2);
    assert_int_equal(powers_uses(fight, "damage", NO_OWNER), uses);
    fight_end(fight);
}

static void and_end_their_battle_as_soon_as_any_two(void **state) {
    (void)state;
    static const char *const powers[] = {
        "abilities: []",
        (THORNS),
        "abilities: [{trigger: hurt, cooldown: 0, target: enemy, effect: damage, share: 2}]",
        "abilities: [{trigger: death, cooldown: 0, effect: raise, limit: 48}]",
        "abilities: [{trigger: hurt, cooldown: 0, target: enemy, effect: convert, duration: 0.1}]",
        ("abilities: [{trigger: hit, cooldown: 0, target: enemy, effect: transform, unit: clubman,"
         " duration: 0.1}]"),
    };
    for (int i = 0; i < COUNT_OF(powers); i++)
        for (int seed = 1; seed <= check_cases(1, 8); seed++) {
            Fight *fight =
                fight_parse("teams: [{units: [{unit: {weapon: sword, %s}, at: [-2, 0]}]},"
                            " {units: [{unit: {weapon: sword, %s}, at: [2, 0]}]}]",
                            powers[i], powers[i]);
            fight_run(fight_start(fight, seed), 100);
            if (fight->result->reason != REASON_ELIMINATED) fail_msg("no end with %s", powers[i]);
            assert_at_most(fight->events.count, 2000);
            fight_end(fight);
        }
}

static void a_crowd_of_them_has_a_budget_for_each_tick(void **state) {
    (void)state;
    Fight *fight =
        fight_parse("teams: [{units: [{unit: {" THORNS "}, at: [-6, 0], count: 40, order: "
                    "idle}]}, {units: [{unit: {" THORNS "}, at: [6, 0], count: 40, order: "
                    "idle}]}]");
    fight_run(fight_start(fight, 1), 0.1f);
    harm_directly(battle_tamper(fight->battle), strike_unit(fight, 0), SOURCE_POWER, 79, "test", 1);
    int most = 0;
    for (int tick = 0; tick < 120; tick++) {
        battle_tick(fight->battle);
        most = maxi(most, fight->field->events.count);
    }
    assert_between(most, 4000, 4700);
    assert_int_equal(fight->field->events.count, 0);
    fight_end(fight);
}

static void what_summons_itself_has_a_brood_of_bounded_size(void **state) {
    (void)state;
    Fight *fight = powers_bench(1,
                                "{speed: 0, abilities: [{trigger: time, after: 0.1, cooldown: 0.1, "
                                "effect: summon, twin: true,"
                                " count: 4, limit: 48}]}",
                                DUMMY_AT("60, 0"));
    fight_run(fight, 0.9f);
    assert_int_equal(fight->field->units.count, 2 + MOST_BROOD);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_who_answer_each_other_fall_silent),
        cmocka_unit_test(and_end_their_battle_as_soon_as_any_two),
        cmocka_unit_test(a_crowd_of_them_has_a_budget_for_each_tick),
        cmocka_unit_test(what_summons_itself_has_a_brood_of_bounded_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
