// What heavy things do to a crowd.
#include "base/sort.h"
#include "tests/support/strike.h"

enum { MOST_UNITS = 48 };

static Fight *against_a_block(const char *unit, int distance, int count, const char *order,
                              int seed) {
    return fight_start(
        fight_parse(
            "teams:\n- units: [{unit: %s, at: [0, 0]}, {unit: gnome, at: [-40, 0], order: idle}]\n"
            "- units: [{unit: {extends: clubman, health: 100000}, at: [%d, 0], count: %d, spacing: "
            "0.9, order: %s}]\n",
            unit, distance, count, order),
        seed);
}

// How many of the block have their heads under 1 m at some time in the seconds after the first hit.
static int felled_within(Fight *fight, float seconds) {
    bool felled[MOST_UNITS] = {0};
    int count = 0;
    assert_non_null(strike_await(fight, EVENT_HIT, 10));
    for (float end = fight_seconds(fight) + seconds; fight_seconds(fight) < end; fight_tick(fight))
        for (int id = 0; id < fight->field->units.count; id++) {
            if (fight_unit(fight, id)->team == 0 || felled[id]) continue;
            felled[id] = fight_point(fight, id, "head").z < 1;
            count += felled[id];
        }
    assert_int_equal(fight->result->recoveries, 0);
    fight_end(fight);
    return count;
}

static void a_boulder_bowls_through_a_block(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 24); seed++)
        assert_at_least(
            felled_within(against_a_block("catapult", 20 + 12 * (seed % 3), 36, "idle", seed), 3),
            6);
}

static void a_catapult_lobs_over_its_friends(void **state) {
    (void)state;
    float speeds[2];
    for (int screened = 0; screened <= 1; screened++) {
        Fight *fight = fight_start(
            fight_parse("teams:\n- units: [{unit: catapult, at: [0, 0]}, {unit: {}, at: [27, %d], "
                        "count: 5, columns: 5, spacing: 0.7, order: idle}]\n"
                        "- units: [{unit: {health: 100000}, at: [31, 0], count: 9, spacing: 0.8, "
                        "order: idle}]\n",
                        screened ? 0 : 9),
            1);
        const Event *hit = strike_await(fight, EVENT_HIT, 10);
        assert_non_null(hit);
        speeds[screened] = hit->figures.speed;
        fight_end(fight);
    }
    assert_at_most(speeds[1], 0.8f * speeds[0]);
}

static void a_mammoth_scatters_a_mob(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(1, 12); seed++)
        assert_at_least(felled_within(against_a_block("{extends: mammoth, crew: []}", 16, 30,
                                                      seed % 2 ? "idle" : "attack", seed),
                                      4),
                        8);
}

// Runs a tick, and counts the hits that unit 0 deals in it at 3 m/s or more.
static int hits_at_a_run(Fight *fight) {
    int hits = 0, seen = fight->events.count;
    fight_tick(fight);
    for (; seen < fight->events.count; seen++)
        hits += fight->events.items[seen].type == EVENT_HIT && fight->events.items[seen].other == 0;
    return v3_length(fight_unit(fight, 0)->body.velocity) >= 3 ? hits : 0;
}

// The mob follows it about, so the way back may lie in any direction.
static void a_charge_holds_its_line_through_a_mob_and_comes_back(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 12); seed++) {
        Fight *fight =
            against_a_block("{extends: mammoth, crew: [], health: 100000}", 16, 30, "attack", seed);
        const Ragdoll *beast = &fight_unit(fight, 0)->body;
        assert_non_null(strike_await(fight, EVENT_HIT, 10));
        Vec3 met = beast->center;
        fight_run(fight, 2);
        assert_at_least(beast->center.x - met.x, 6);
        assert_near(beast->facing, 0, DEGREES(30));
        while (maths_cos(beast->facing) > 0 && fight_seconds(fight) < 20)
            fight_tick(fight);
        int hits = 0;
        while (hits < 5 && fight_seconds(fight) < 20)
            hits += hits_at_a_run(fight);
        assert_at_least(hits, 5);
        fight_end(fight);
    }
}

static void a_keg_flattens_those_near_it(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 12); seed++)
        assert_at_least(felled_within(against_a_block("keg_runner", 8, 36, "idle", seed), 2.5f), 6);
}

static void a_giants_swing_throws_many_each_at_its_own_speed(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 24); seed++) {
        Fight *fight = against_a_block("{extends: giant, abilities: []}", 10, 20,
                                       seed % 2 ? "idle" : "attack", seed);
        assert_non_null(strike_await(fight, EVENT_LAUNCH, 10));
        fight_run(fight, 0.6f);
        assert_int_equal(fight_count(fight, EVENT_SWING, 0), 1);
        float speeds[MOST_UNITS];
        int thrown = 0;
        for (int i = 0; i < fight->events.count; i++)
            if (fight->events.items[i].type == EVENT_LAUNCH)
                speeds[thrown++] = fight->events.items[i].size;
        sort_items(speeds, thrown, sizeof *speeds, check_order_floats);
        assert_at_least(thrown, 5);
        assert_at_least(speeds[thrown - 1] - speeds[0], 1.5);
        for (int i = 1; i < thrown; i++)
            assert_true(speeds[i] > speeds[i - 1]);
        fight_end(fight);
    }
}

// Among attackers he reaches for one in mid-swing, which now and then spoils the swing.
static void the_giant_as_shipped_throws_many_too(void **state) {
    (void)state;
    int seeds = check_cases(4, 24), thrown = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        Fight *fight = against_a_block("giant", 10, 20, seed % 2 ? "idle" : "attack", seed);
        assert_non_null(strike_await(fight, EVENT_LAUNCH, 10));
        fight_run(fight, 0.6f);
        thrown += fight_count(fight, EVENT_LAUNCH, NO_OWNER);
        fight_end(fight);
    }
    assert_at_least(thrown, 5 * seeds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_boulder_bowls_through_a_block),
        cmocka_unit_test(a_catapult_lobs_over_its_friends),
        cmocka_unit_test(a_mammoth_scatters_a_mob),
        cmocka_unit_test(a_charge_holds_its_line_through_a_mob_and_comes_back),
        cmocka_unit_test(a_keg_flattens_those_near_it),
        cmocka_unit_test(a_giants_swing_throws_many_each_at_its_own_speed),
        cmocka_unit_test(the_giant_as_shipped_throws_many_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
