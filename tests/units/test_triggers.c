// When abilities fire, and on whom.
#include "tests/support/powers.h"

#include <stdio.h>

#define ZAP "effect: damage, amount: 7"

static float zapped(const Fight *fight, int unit) {
    return strike_damage(fight, "damage", unit);
}

static void a_kill_triggers_its_killer(void **state) {
    (void)state;
    Fight *fight = powers_bench(
        1, "{weapon: sword, abilities: [{trigger: kill, effect: aura, haste: 1.5, duration: 60}]}",
        "- units: [{unit: {health: 5}, at: [1.6, 0], order: idle}, {unit: {}, at: [30, 0], order: "
        "idle}]");
    assert_non_null(strike_await(fight, EVENT_DEATH, 10));
    assert_false(powers_tagged(fight, 0, "inspired"));
    fight_tick(fight);
    assert_true(powers_tagged(fight, 0, "inspired"));
    fight_end(fight);
}

static void each_block_is_answered(void **state) {
    (void)state;
    Fight *fight = powers_bench(
        1, "{health: 900, offhand: shield, abilities: [{trigger: block, target: enemy, " ZAP "}]}",
        "- units: [{unit: {extends: archer, health: 900}, at: [9, 0]}]");
    fight_run(fight, 15);
    int blocks = fight_count(fight, EVENT_BLOCK, 0);
    fight_tick(fight);
    assert_at_least(blocks, 2);
    assert_near(zapped(fight, 1), 7 * blocks, 0.01);
    fight_end(fight);
}

static void effects_happen_where_a_shot_lands(void **state) {
    (void)state;
    // The wide spread makes it miss, and the unit struck is not what counts.
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        Fight *fight = powers_bench(
            seed,
            "{weapon: {extends: snowball, shot: {spread: 4}, abilities: [{trigger: shot_lands,"
            " effects: [{effect: root, radius: 6}, {effect: summon, unit: rattler}]}]}}",
            DUMMY_AT("12, 0"));
        Event landing = powers_await(fight, "root", 0, 8);
        assert_at_least(landing.point.x, 6.5);
        assert_int_equal(powers_tagged(fight, 1, "rooted"),
                         v3_length(v3_flat(v3_sub(fight_point(fight, 1, "com"), landing.point))) <
                             6);
        assert_false(powers_tagged(fight, 0, "rooted"));
        assert_at_most(v3_length(v3_flat(v3_sub(fight_point(fight, 2, "com"), landing.point))), 2);
        fight_end(fight);
    }
}

static void a_weapon_answers_for_its_own_hits_alone(void **state) {
    (void)state;
    Fight *fight = strike_bench(
        "classic",
        "{weapon: sword, offhand: {extends: dagger, abilities: [{trigger: hit, target: enemy, " ZAP
        "}]}}",
        "{health: 9000}");
    for (Side side = SIDE_RIGHT; side <= SIDE_LEFT; side++) {
        Hit hit = strike_with(fight, "sword", "torso");
        hit.weapon_def = fight_unit(fight, STRIKER)->weapons[side].def;
        strike(fight, hit);
        fight_run(fight, 0.1f);
        assert_near(zapped(fight, STRUCK), side == SIDE_LEFT ? 7 : 0, 0.01);
    }
    fight_end(fight);
}

static void deaths_are_heard_of_within_range_and_by_side(void **state) {
    (void)state;
    Fight *fight = powers_bench(
        1,
        "{abilities: [{trigger: friend_death, range: 5, effect: aura, haste: 1.2},"
        " {trigger: enemy_death, range: 5, effect: hover}]}",
        "  - {unit: {}, at: [0, 9], order: idle}\n  - {unit: {}, at: [0, 3], order: idle}\n"
        "- units: [{unit: {}, at: [3, 0], order: idle}, {unit: {}, at: [30, 0], order: idle}]");
    for (int dead = 1; dead <= 3; dead++) {
        fight_command(fight, "{unit: %d, kill: true}", dead);
        fight_run(fight, 0.1f);
        assert_int_equal(powers_uses(fight, "aura", 0), dead >= 2);
        assert_int_equal(powers_uses(fight, "hover", 0), dead == 3);
    }
    fight_end(fight);
}

static void the_clock_runs_for_the_idle_and_uses_run_out(void **state) {
    (void)state;
    Fight *fight = strike_bench(
        "classic",
        "{abilities: [{trigger: time, after: 2, cooldown: 1, uses: 3, target: enemy, range: 9, " ZAP
        "}]}",
        "{}");
    assert_near((float)powers_await(fight, "damage", 0, 3).tick * TICK_SECONDS, 2, 0.05);
    fight_run(fight, 1.5f);
    assert_int_equal(powers_uses(fight, "damage", 0), 2);
    fight_run(fight, 3);
    assert_int_equal(powers_uses(fight, "damage", 0), 3);
    fight_end(fight);
}

static void a_share_of_health_is_a_condition_under_every_rule_set(void **state) {
    (void)state;
    static const char *const rules[] = {"classic", "gritty", "brawl"};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        Fight *fight = strike_bench(
            rules[i], "{}",
            "{abilities: [{trigger: time, if: {health_below: 0.6}, effect: aura, haste: 2}]}");
        Battlefield *field = battle_tamper(fight->battle);
        Unit *unit = strike_unit(fight, STRUCK);
        while (condition_health(unit, field->rules) >= 0.6f) {
            assert_int_equal(powers_uses(fight, "aura", STRUCK), 0);
            harm_directly(field, unit, SOURCE_BURN, NO_OWNER, "test", 10);
            fight_run(fight, 0.25f);
        }
        assert_int_equal(powers_uses(fight, "aura", STRUCK), 1);
        fight_end(fight);
    }
}

static void chance_is_as_likely_as_it_says(void **state) {
    (void)state;
    Fight *fight = strike_bench(
        "classic",
        "{abilities: [{trigger: time, cooldown: 0, if: {chance: 0.25}, effect: aura, haste: 2}]}",
        "{}");
    fight_run(fight, 10);
    assert_near((float)powers_uses(fight, "aura", 0) / (float)fight->field->tick, 0.25, 0.06);
    fight_end(fight);
}

#define FOUR_ENEMIES                                                                               \
    "- units:\n"                                                                                   \
    "  - {unit: {}, at: [3, 0], order: idle}\n"                                                    \
    "  - {unit: {health: 40, tags: [imp]}, at: [3, 3], order: idle}\n"                             \
    "  - {unit: {health: 300, mass: 200}, at: [3, 6], order: idle}\n"                              \
    "  - {unit: {immune: [stun]}, at: [3, 9], order: idle}\n"

// A digit for each of the four, which is 1 if it is hurt.
static int victims_of(const char *keys) {
    char user[256];
    snprintf(user, sizeof user, "{abilities: [{target: enemy, range: 12, uses: 1, " ZAP ", %s}]}",
             keys);
    Fight *fight = powers_bench(1, user, FOUR_ENEMIES);
    fight_run(fight, 2);
    int digits = 0;
    for (int id = 1; id <= 4; id++)
        digits = 10 * digits + (zapped(fight, id) > 0);
    fight_end(fight);
    return digits;
}

static void targets_are_picked_as_asked(void **state) {
    (void)state;
    assert_int_equal(victims_of("pick: nearest"), 1000);
    assert_int_equal(victims_of("pick: weakest"), 100);
    assert_int_equal(victims_of("pick: strongest"), 10);
    assert_int_equal(victims_of("pick: farthest, targets: 2"), 11);
    assert_int_equal(victims_of("pick: random, targets: 9"), 1111);
    assert_int_equal(victims_of("if: {target_is: [imp]}"), 100);
    assert_int_equal(victims_of("if: {target_is_not: [imp]}, radius: 7"), 1010);
    assert_int_equal(victims_of("if: {target_mass_below: 100}, targets: 4"), 1101);
    assert_int_equal(victims_of("if: {is: [burning]}"), 0);
    assert_int_equal(victims_of("chain: {count: 2, range: 3.5}"), 1110);
    assert_int_equal(victims_of("chain: {count: 2, range: 2.5}"), 1000);
}

static void a_chain_fades_and_stops_at_a_wall(void **state) {
    (void)state;
    Fight *fight =
        powers_bench(1,
                     "{abilities: [{target: enemy, range: 4, uses: 1, effect: damage,"
                     " amount: 20, chain: {count: 5, fade: 0.5}}]}",
                     FOUR_ENEMIES "things: [{kind: box, at: [3, 7.5], size: [4, 0.3, 3]}]");
    fight_run(fight, 2);
    const float expected[] = {20, 10, 5, 0};
    for (int i = 0; i < 4; i++)
        assert_near(zapped(fight, i + 1), expected[i], 0.01);
    fight_end(fight);
}

static void the_immune_are_passed_over(void **state) {
    (void)state;
    Fight *fight = powers_bench(
        1, "{abilities: [{target: enemy, range: 12, pick: farthest, effect: stun, radius: 4}]}",
        FOUR_ENEMIES);
    assert_int_equal(powers_await(fight, "stun", 0, 2).other, 3);
    assert_true(powers_tagged(fight, 2, "stunned"));
    assert_false(powers_tagged(fight, 4, "stunned"));
    fight_end(fight);
}

static void a_fuse_as_long_as_its_status_goes_off(void **state) {
    (void)state;
    static const char *const lengths[] = {"0.5", "1", "2.35", "3"};
    for (int i = 0; i < 2 * COUNT_OF(lengths); i++) {
        char user[256];
        // One that heals runs down in another stage of the tick.
        snprintf(user, sizeof user,
                 "{abilities: [{trigger: time, uses: 1, effect: status, target: enemy, range: 9,"
                 " duration: %s, status: {healing: %d, abilities: [{trigger: time, after: %s,"
                 " effect: explode, radius: 1}]}}]}",
                 lengths[i / 2], i % 2, lengths[i / 2]);
        Fight *fight = powers_bench(1, user, DUMMY_AT("5, 0"));
        int lit = powers_await(fight, "status", 0, 1).tick;
        int burnt = powers_await(fight, "explode", 1, 4).tick - lit;
        assert_near((float)burnt * TICK_SECONDS, strtod(lengths[i / 2], NULL), 0.06);
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_triggers_its_killer),
        cmocka_unit_test(each_block_is_answered),
        cmocka_unit_test(effects_happen_where_a_shot_lands),
        cmocka_unit_test(a_weapon_answers_for_its_own_hits_alone),
        cmocka_unit_test(deaths_are_heard_of_within_range_and_by_side),
        cmocka_unit_test(the_clock_runs_for_the_idle_and_uses_run_out),
        cmocka_unit_test(a_share_of_health_is_a_condition_under_every_rule_set),
        cmocka_unit_test(chance_is_as_likely_as_it_says),
        cmocka_unit_test(targets_are_picked_as_asked),
        cmocka_unit_test(a_chain_fades_and_stops_at_a_wall),
        cmocka_unit_test(the_immune_are_passed_over),
        cmocka_unit_test(a_fuse_as_long_as_its_status_goes_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
