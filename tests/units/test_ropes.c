// Tethers hold by the solver.
#include "tests/support/powers.h"

#include <stdio.h>

static Fight *tie(int seed, const char *user_keys, const char *keys, const char *others) {
    char user[256];
    snprintf(
        user, sizeof user,
        "{%s, abilities: [{effect: tether, target: enemy, range: 12, uses: 1, duration: 9, %s}]}",
        user_keys, keys);
    Fight *fight = powers_bench(seed, user, others);
    powers_await(fight, "tether", 0, 3);
    return fight;
}

static float farthest_apart(Fight *fight, int a, int b, float seconds) {
    float most = 0;
    for (int tick = 0; tick < (int)(seconds * TICKS_PER_SECOND); tick++, fight_tick(fight))
        most = maxf(most, powers_apart(fight, a, b));
    return most;
}

static void a_rope_holds_a_runner_and_is_slack_the_other_way(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        Fight *fight = tie(seed, "mass: 400", "length: 5", DUMMY_AT("4, 0"));
        fight_command(fight, "{unit: 1, order: {move_to: [30, 0]}}");
        assert_between(farthest_apart(fight, 0, 1, 4), 4.7, 5.4);
        fight_command(fight, "{unit: 1, order: {move_to: [2, 0]}}");
        fight_run(fight, 4.5f);
        assert_at_most(powers_apart(fight, 0, 1), 3);
        fight_command(fight, "{unit: 1, order: {move_to: [30, 0]}}");
        assert_at_least(farthest_apart(fight, 0, 1, 4), 7); // once its time is up
        assert_int_equal(fight_count(fight, EVENT_HIT, NO_OWNER), 0);
        assert_at_most(fight->result->max_joint_gap, 0.06);
        fight_end(fight);
    }
}

static void reeling_moves_the_lighter_end(void **state) {
    (void)state;
    for (int heavy = 0; heavy <= 1; heavy++) {
        Fight *fight =
            tie(1, heavy ? "mass: 500, scale: 1.6" : "mass: 70", "length: 2, speed: 4",
                heavy ? DUMMY_AT("10, 0") : "- units: [{unit: giant, at: [10, 0], order: idle}]");
        fight_run(fight, 4);
        assert_at_most(powers_apart(fight, 0, 1), 2.6);
        assert_near(fight_point(fight, !heavy, "com").x, heavy ? 0 : 10, 1.5);
        fight_end(fight);
    }
}

static void a_stake_holds_a_man_and_a_weak_rope_snaps(void **state) {
    (void)state;
    for (int weak = 0; weak <= 1; weak++) {
        Fight *fight = tie(1, "mass: 70", weak ? "anchor: ground, strength: 100" : "anchor: ground",
                           DUMMY_AT("6, 0"));
        fight_command(fight, "{unit: 1, order: {move_to: [30, 0]}}");
        fight_run(fight, 5);
        assert_int_equal(powers_tagged(fight, 1, "tethered"), !weak);
        assert_int_equal(fight_point(fight, 1, "com").x > 7.8f, weak);
        fight_end(fight);
    }
}

static void a_shove_on_one_of_a_chain_drags_the_next(void **state) {
    (void)state;
    Fight *fight = tie(1, "mass: 70", "anchor: previous, chain: {count: 1}",
                       "- units: [{unit: {}, at: [4, 0], order: idle},"
                       " {unit: {}, at: [4, 3], order: idle}]");
    fight_command(fight, "{unit: 2, shove: [0, 700, 200]}");
    assert_at_most(farthest_apart(fight, 1, 2, 2), 4);
    assert_at_least(fight_point(fight, 1, "com").y, 1);
    assert_at_most(fabsf(fight_point(fight, 0, "com").y), 0.3);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rope_holds_a_runner_and_is_slack_the_other_way),
        cmocka_unit_test(reeling_moves_the_lighter_end),
        cmocka_unit_test(a_stake_holds_a_man_and_a_weak_rope_snaps),
        cmocka_unit_test(a_shove_on_one_of_a_chain_drags_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
