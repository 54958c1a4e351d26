#include "tests/support/strike.h"

// Unit 0 has `fields` and holds its spot; units 1 and 2 are idle enemies at x = `distance`.
static Fight *caster(const char *fields, float distance) {
    Fight *fight = fight_parse(
        "teams:\n"
        "  - units: [{unit: {%s}, at: [0, 0], order: hold, facing: 0}]\n"
        "  - units: [{unit: {}, at: [%g, 0.6], order: idle, count: 2, columns: 2, spacing: 1.2}]\n",
        fields, distance);
    return fight_start(fight, 1);
}

static float health(const Fight *fight, int unit) {
    return fight_unit(fight, unit)->condition.health;
}

static void healers_alone_are_a_stalemate(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_scene("healers"), 1);
    fight_run(fight, 45);
    assert_int_equal(fight->result->reason, REASON_STALEMATE);
    fight_end(fight);
}

static void healing_stops_at_full_health(void **state) {
    (void)state;
    Fight *fight = caster("abilities: [{effect: heal, amount: 30, cooldown: 1}]", 20);
    strike_unit(fight, 0)->condition.health = 20;
    fight_run(fight, 6);
    assert_near(health(fight, 0), 100, 0);
    assert_int_equal(fight_count(fight, EVENT_ABILITY, 0), 3);
    fight_end(fight);
}

static void an_aura_speeds_and_guards_friends_in_its_radius(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams:\n"
                               "  - units: [{unit: {}, at: [-3, 0], order: idle}]\n"
                               "  - units:\n"
                               "      - {unit: {}, at: [0, 2], order: {move_to: [90, 2]}}\n"
                               "      - {unit: {}, at: [0, 20], order: {move_to: [90, 20]}}\n"
                               "      - unit: {abilities: [{effect: aura, radius: 5, duration: 9, "
                               "haste: 1.5, guard: 0.5}]}\n"
                               "        at: [0, 0]\n"
                               "        order: hold\n");
    fight_run(fight_start(fight, 1), 6);
    assert_at_least(fight_point(fight, 1, "com").x, 1.2f * fight_point(fight, 2, "com").x);
    assert_near(strike(fight, strike_with(fight, "sword", "torso")).figures.scale, 0.5, 0);
    assert_near(status_exposure(&fight_unit(fight, 0)->statuses), 1, 0);
    fight_end(fight);
}

static void a_leap_lands_by_the_enemy_and_triggers_a_slam(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams:\n"
                               "  - units:\n"
                               "      - at: [0, 0]\n"
                               "        unit:\n"
                               "          abilities:\n"
                               "            - {effect: leap, target: enemy, range: 9, min_range: "
                               "4, height: 3, cooldown: 30}\n"
                               "            - {trigger: landing, effect: knock_back, radius: 3}\n"
                               "  - units: [{unit: {}, at: [8, 0], order: idle}]\n");
    fight_start(fight, 1);
    float highest = 0;
    while (fight_count(fight, EVENT_LAUNCH, 1) == 0 && fight_seconds(fight) < 4) {
        fight_tick(fight);
        highest = maxf(highest, fight_point(fight, 0, "com").z);
    }
    assert_near(highest, 4, 0.6);
    assert_near(fight_point(fight, 0, "com").x, 7.2, 1.2);
    fight_run(fight, 1.5f);
    assert_at_least(fight_point(fight, 1, "com").x, 11);
    assert_near(health(fight, 0), 100, 0);
    fight_end(fight);
}

static void a_hover_lasts_as_long_as_it_is_renewed(void **state) {
    (void)state;
    Fight *fight = caster("abilities: [{effect: hover, height: 2, duration: 2, cooldown: 1}]", 20);
    fight_run(fight, 6);
    assert_at_least(fight_point(fight, 0, "foot_l").z, 1.4);
    assert_int_equal(fight_count(fight, EVENT_ABILITY, 0), 1);
    strike_unit(fight, 0)->abilities.slots.items[0].rest = 60;
    fight_run(fight, 5);
    assert_at_most(fight_point(fight, 0, "foot_l").z, 0.4);
    fight_end(fight);
}

#define THROWER                                                                                    \
    "scale: 2, abilities: [{effect: throw, target: enemy, range: 2, duration: 1.2, speed: 12}]"

// Runs to the end of unit 0's first hold, checking that the joint stays shut. Returns the victim.
// Adds the hold's contacts across seams to `seam_contacts`.
static int hold_on(Fight *fight, int *seam_contacts) {
    const Unit *thrower = fight_unit(fight, 0);
    while (grab_current(thrower).phase != GRAB_HOLD) {
        assert_at_most(fight_seconds(fight), 8);
        fight_tick(fight);
    }
    int victim = grab_current(thrower).victim;
    BodyId hand = thrower->body.parts[thrower->body.skeleton->hands[SIDE_LEFT]];
    const BodyState *grip = physics_body(fight->field->physics, hand);
    Vec3 held = pose_local(grip->pose, fight_point(fight, victim, "head"));
    while (grab_current(thrower).phase == GRAB_HOLD) {
        grip = physics_body(fight->field->physics, hand);
        assert_at_most(
            v3_distance(pose_point(grip->pose, held), fight_point(fight, victim, "head")), 0.15);
        fight_tick(fight);
        *seam_contacts += physics_stats(fight->field->physics).seam_contacts;
    }
    assert_at_least(fight_point(fight, victim, "head").z, 2.4);
    assert_int_equal(fight->result->recoveries, 0);
    return victim;
}

static void a_thrower_hoists_by_a_joint_and_lets_fly(void **state) {
    (void)state;
    Fight *fight = caster(THROWER, 1.6f);
    int victim = hold_on(fight, &(int){0});
    fight_run(fight, 2.5f);
    assert_at_least(v3_length(v3_flat(fight_point(fight, victim, "com"))), 10);
    assert_at_least(strike_damage(fight, "fall", victim), 5);
    fight_end(fight);
}

static void a_grab_holds_among_seams(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "teams:\n"
        "  - units: [{unit: {" THROWER "}, at: [0, 0], order: hold, facing: 0}]\n"
        "  - units:\n"
        "      - {unit: {}, at: [4.2, 0], order: idle, count: 80, columns: 10, spacing: 0.8}\n"
        "      - {unit: {}, at: [-5.5, 0], order: idle, count: 80, columns: 10, spacing: 0.4}\n");
    int seam_contacts = 0;
    hold_on(fight_start(fight, 1), &seam_contacts);
    assert_at_least(seam_contacts, 100);
    fight_end(fight);
}

// Returns how many grabs took the place of a wind-up.
static int grabs_from_wind_ups(const char *unit, int seed) {
    Fight *fight =
        fight_parse("teams:\n"
                    "  - units: [{unit: %s, at: [0, 0]}]\n"
                    "  - units: [{unit: {extends: clubman, health: 2000}, at: [6, 0], count: 8}]\n",
                    unit);
    const Unit *thrower = fight_unit(fight_start(fight, seed), 0);
    const Weapon *weapon = &thrower->weapons[SIDE_RIGHT];
    int grabs = 0;
    while (fight_seconds(fight) < 20 && thrower->alive) {
        bool winding = weapon->phase == PHASE_WIND_UP;
        fight_tick(fight);
        if (grab_current(thrower).phase == GRAB_NONE) continue;
        assert_int_not_equal(weapon->phase, PHASE_WIND_UP);
        grabs += winding;
    }
    fight_end(fight);
    return grabs;
}

static void only_a_long_weapon_gives_way_to_a_grab(void **state) {
    (void)state;
    int grabs = 0;
    for (int seed = 1; seed <= check_cases(3, 10); seed++) {
        grabs += grabs_from_wind_ups("giant", seed);
        assert_int_equal(grabs_from_wind_ups("dumpling", seed), 0);
    }
    assert_at_least(grabs, 1);
}

static void a_dead_thrower_lets_go(void **state) {
    (void)state;
    Fight *fight = caster(THROWER, 1.6f);
    Unit *thrower = strike_unit(fight, 0);
    while (grab_current(thrower).phase != GRAB_HOLD && fight_seconds(fight) < 8)
        fight_tick(fight);
    const Unit *victim = fight_unit(fight, grab_current(thrower).victim);
    assert_true(status_has(&victim->statuses, STATUS_HELD));
    unit_remove(battle_tamper(fight->battle), thrower, "test");
    for (int tick = 0; tick < 30; tick++)
        fight_tick(fight);
    assert_false(status_has(&victim->statuses, STATUS_HELD));
    fight_end(fight);
}

static void summons_stop_at_their_limit_and_fight(void **state) {
    (void)state;
    Fight *fight = caster(
        "abilities: [{effect: summon, unit: swordsman, count: 2, limit: 3, cooldown: 0.5}]", 6);
    fight_run(fight, 8);
    assert_int_equal(fight->field->units.count, 3 + 3);
    assert_at_least(strike_damage(fight, "sword", NO_OWNER), 20);
    fight_end(fight);
}

static void a_death_can_explode(void **state) {
    (void)state;
    Fight *fight =
        caster("abilities: [{trigger: death, effect: explode, radius: 4, amount: 1}]", 2);
    fight_run(fight, 1);
    assert_int_equal(fight_count(fight, EVENT_BLAST, NO_OWNER), 0);
    strike_unit(fight, 0)->condition.doom = "test";
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        fight_tick(fight);
    assert_int_equal(fight_count(fight, EVENT_BLAST, NO_OWNER), 1);
    assert_at_most(health(fight, 1), 95);
    assert_at_least(fight_point(fight, 1, "com").x, 3);
    fight_end(fight);
}

static void a_hit_can_set_alight(void **state) {
    (void)state;
    Fight *fight =
        strike_bench("classic", "{abilities: [{trigger: hit, target: enemy, effect: burn}]}", "{}");
    strike(fight, strike_with(fight, "club", "torso"));
    fight_run(fight, 5);
    assert_near(strike_damage(fight, "fire", STRUCK), 3 * 10, 5.1);
    assert_near(fight_unit(fight, STRIKER)->damage_dealt, 100 - health(fight, STRUCK), 0.01);
    fight_end(fight);
}

static void the_frozen_neither_run_nor_strike(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams:\n"
                               "  - units: [{unit: swordsman, at: [-2, 0]}]\n"
                               "  - units:\n"
                               "      - at: [0, 0]\n"
                               "        order: idle\n"
                               "        unit: {health: 900, abilities: [{trigger: hurt, target: "
                               "enemy, effect: freeze, duration: 4, cooldown: 60}]}\n");
    assert_non_null(strike_await(fight_start(fight, 1), EVENT_ABILITY, 10));
    int swings = fight_count(fight, EVENT_SWING, 0);
    fight_run(fight, 3.8f);
    assert_int_equal(fight_count(fight, EVENT_SWING, 0), swings);
    assert_at_most(fight_unit(fight, 0)->modifiers.pace, 0.1f);
    fight_run(fight, 4);
    assert_at_least(fight_count(fight, EVENT_SWING, 0), swings + 1);
    fight_end(fight);
}

static void a_wall_stops_a_spell(void **state) {
    (void)state;
    Fight *fight = fight_parse("things: [{kind: wall, at: [3, 0], size: [0.5, 8, 3]}]\n"
                               "teams:\n"
                               "  - units: [{unit: {abilities: [{effect: burn, target: enemy, "
                               "range: 9}]}, at: [0, 0], order: hold}]\n"
                               "  - units: [{unit: {}, at: [6, 0], order: idle}]\n");
    fight_run(fight_start(fight, 1), 2);
    assert_int_equal(fight_count(fight, EVENT_ABILITY, 0), 0);
    fight_end(fight);
}

static void senseless_abilities_are_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{effect: summon}", "needs a `unit`"},
        {"{effect: summon, unit: clubman, limit: 1000}", "1..48"},
        {"{effect: heal, unit: clubman}", "only `effect: summon`"},
        {"{effect: heal, target: friend}", "needs a `range`"},
        {"{effect: explode}", "needs a `radius`"},
        {"{effect: aura, radius: 3}", "`haste` or a `guard`"},
        {"{effect: leap}", "target: enemy"},
        {"{effect: leap, target: enemy, range: 3, min_range: 5}", "beyond"},
        {"{effect: throw, target: enemy, range: 3, trigger: death}", "the dead"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        strike_refused(&ability_schema, cases[i][0], cases[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(healers_alone_are_a_stalemate),
        cmocka_unit_test(healing_stops_at_full_health),
        cmocka_unit_test(an_aura_speeds_and_guards_friends_in_its_radius),
        cmocka_unit_test(a_leap_lands_by_the_enemy_and_triggers_a_slam),
        cmocka_unit_test(a_hover_lasts_as_long_as_it_is_renewed),
        cmocka_unit_test(a_thrower_hoists_by_a_joint_and_lets_fly),
        cmocka_unit_test(a_grab_holds_among_seams),
        cmocka_unit_test(only_a_long_weapon_gives_way_to_a_grab),
        cmocka_unit_test(a_dead_thrower_lets_go),
        cmocka_unit_test(summons_stop_at_their_limit_and_fight),
        cmocka_unit_test(a_death_can_explode),
        cmocka_unit_test(a_hit_can_set_alight),
        cmocka_unit_test(the_frozen_neither_run_nor_strike),
        cmocka_unit_test(a_wall_stops_a_spell),
        cmocka_unit_test(senseless_abilities_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
