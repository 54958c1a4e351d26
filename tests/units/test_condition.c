#include "tests/support/strike.h"

static const DamageDef edge = {.penetration = 1};

static void the_reference_factors(void **state) {
    (void)state;
    Condition condition = {0};
    condition_unbalance(&condition, 99.9f, 90);
    assert_near(condition.factors[FACTOR_IMBALANCE], 0.111, 1e-4);
    assert_near(condition_pain(1, 2), 0.335, 5e-4);
    assert_near(condition_fatigue(12), 0, 0);
    assert_at_least(condition_fatigue(36), 2.2f * condition_fatigue(24));
}

static Fight *walker(const char *unit, float hours) {
    return fight_start(
        fight_parse("rules: gritty\n"
                    "teams:\n"
                    "  - hours_marched: %g\n"
                    "    units: [{unit: %s, at: [0, 0], order: {move_to: [150, 0]}}]\n",
                    hours, unit),
        1);
}

// Ends the fight, and returns the speed that the walker kept up.
static float speed_of(Fight *fight) {
    fight_run(fight, 2);
    Vec3 from = fight_point(fight, 0, "com");
    fight_run(fight, 4);
    float speed = v3_distance(from, fight_point(fight, 0, "com")) / 4;
    fight_end(fight);
    return speed;
}

static void three_quarters_incapacitated_halves_the_speed(void **state) {
    (void)state;
    const float hours = 41.72f;
    assert_near(condition_fatigue(hours), 0.75, 1e-3);
    const char *tireless = "{traits: {endurance: 10}}";
    assert_near(speed_of(walker(tireless, hours)) / speed_of(walker(tireless, 0)), 0.5, 0.08);
}

static float tiring_at(float speed) {
    Fight *fight = walker("{}", 0);
    Unit *unit = strike_unit(fight, 0);
    Events events = {0};
    unit->condition.factors[FACTOR_EXHAUSTION] = 0.01f;
    unit->body.velocity = v3(speed, 0, 0);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        condition_update(unit, fight->field, &events);
    float change = unit->condition.factors[FACTOR_EXHAUSTION] - 0.01f;
    array_free(&events);
    fight_end(fight);
    return change;
}

static float exhaustion_of(const char *unit) {
    Fight *fight = walker(unit, 0);
    fight_run(fight, 8);
    float exhaustion = fight_unit(fight, 0)->condition.factors[FACTOR_EXHAUSTION];
    fight_end(fight);
    return exhaustion;
}

static void running_tires_and_load_more(void **state) {
    (void)state;
    assert_true(tiring_at(1.17f) < 0 && tiring_at(1.19f) > 0);
    float light = exhaustion_of("{}");
    assert_at_least(light, 0.02);
    assert_at_least(exhaustion_of("{armor: [breastplate, limb_plates]}"), 1.3f * light);
}

static void a_dagger_stab_just_disables_a_forearm(void **state) {
    (void)state;
    for (int joules = 17; joules <= 20; joules += 3) {
        Fight *fight = strike_bench("gritty", "{}", "{weapon: sword}");
        const DamageDef *dagger = strike_with(fight, "dagger", "torso").damage_def;
        strike(fight, strike_joules(fight, dagger, (float)joules, "forearm_r"));
        assert_int_equal(fight_count(fight, EVENT_DISARM, STRUCK), joules == 20);
        fight_run(fight, 1.5f);
        const Weapon *sword = &fight_unit(fight, STRUCK)->weapons[SIDE_RIGHT];
        float height = physics_body(fight->field->physics, sword->bodies[0])->pose.position.z;
        assert_int_equal(height < 0.6f, joules == 20);
        fight_end(fight);
    }
}

static void a_blast_goes_on_past_a_ruined_limb(void **state) {
    (void)state;
    for (int blast = 0; blast < 2; blast++) {
        Fight *fight = strike_bench("gritty", "{}", "{}");
        Hit hit = strike_with(fight, "club", "forearm_r");
        hit.multiplier = 2;
        hit.source = blast ? SOURCE_BLAST : SOURCE_COLLISION;
        HitFigures figures = strike(fight, hit).figures;
        const Unit *unit = fight_unit(fight, STRUCK);
        float beyond = figures.damage - figures.toughness;
        assert_between(beyond, 5, 100);
        assert_near(unit->condition.function[unit->body.skeleton->torso],
                    1 - (blast ? beyond / fight->field->rules->wounds.torso : 0), 1e-4);
        fight_end(fight);
    }
}

static void a_hurt_leg_limps(void **state) {
    (void)state;
    Fight *fight = fight_parse("rules: {extends: gritty, wounds: {bleeding: 0}}\n"
                               "teams:\n"
                               "  - units: [{unit: {}, at: [0, 0], order: {move_to: [150, 0]}}]\n");
    Unit *unit = strike_unit(fight_start(fight, 1), 0);
    unit->condition.function[skeleton_find(unit->body.skeleton, "thigh_l")] = 0.2f;
    unit->condition.damage_taken = 48;
    fight_tick(fight);
    assert_near(unit->modifiers.lame[SIDE_LEFT], 0.8, 1e-3);
    assert_near(unit->modifiers.lame[SIDE_RIGHT], 0, 0);
    assert_between(speed_of(fight) / speed_of(walker("{}", 0)), 0.25, 0.8);
}

static void a_ruined_head_kills(void **state) {
    (void)state;
    Fight *fight = strike_bench("gritty", "{}", "{}");
    strike(fight, strike_joules(fight, &edge, 60, "head"));
    assert_false(fight_unit(fight, STRUCK)->alive);
    fight_end(fight);
}

static void a_cut_bleeds_until_the_unit_is_out(void **state) {
    (void)state;
    Fight *fight = strike_bench("gritty", "{}", "{}");
    strike(fight, strike_joules(fight, &edge, 100, "torso"));
    assert_at_least(fight_unit(fight, STRUCK)->condition.factors[FACTOR_PAIN], 0.3);
    const Event *death = strike_await(fight, EVENT_DEATH, 60);
    assert_non_null(death);
    assert_string_equal(death->name, "incapacitated");
    assert_int_equal(death->other, STRIKER);
    assert_near(fight_unit(fight, STRUCK)->condition.collapse_time, 10, 0.05);
    assert_at_least(fight_count(fight, EVENT_KNOCKDOWN, STRUCK), 1);
    fight_end(fight);
}

static void a_healer_walks_over_and_bandages(void **state) {
    (void)state;
    Fight *fight = fight_parse("rules: gritty\n"
                               "teams:\n"
                               "  - units: [{unit: {}, at: [-60, 0], order: idle}]\n"
                               "  - units:\n"
                               "      - {unit: {}, at: [0, 0], order: idle}\n"
                               "      - {unit: healer, at: [0, 12]}\n");
    fight_start(fight, 1);
    strike(fight, strike_joules(fight, &edge, 60, "torso"));
    const Condition *patient = &fight_unit(fight, STRUCK)->condition;
    fight_run(fight, 1);
    assert_at_least(patient->bleeding, 0.01);
    fight_run(fight, 14);
    assert_near(patient->bleeding, 0, 0);
    assert_near(patient->factors[FACTOR_PAIN], 0, 0);
    fight_end(fight);
}

static void the_death_of_friends_sends_a_unit_running(void **state) {
    (void)state;
    Fight *fight = fight_parse("rules: gritty\n"
                               "teams:\n"
                               "  - units: [{unit: swordsman, at: [0, 0], count: 5}]\n"
                               "  - units: [{unit: swordsman, at: [12, 0], order: hold}]\n");
    fight_run(fight_start(fight, 1), 0.2f);
    for (int i = 1; i < 5; i++)
        strike_unit(fight, i)->condition.doom = "test";
    fight_run(fight, 0.1f);
    const Unit *survivor = fight_unit(fight, 0);
    assert_near(survivor->condition.factors[FACTOR_FEAR], (4 * 14 - 30) / 100.0, 0.01);
    float from = survivor->body.center.x;
    fight_run(fight, 5);
    assert_at_most(survivor->body.center.x, from - 4);
    fight_run(fight, 9);
    assert_false(survivor->modifiers.fleeing);
    fight_end(fight);
}

static void pain_bends_a_body(void **state) {
    (void)state;
    float ahead[2];
    for (int hurt = 0; hurt < 2; hurt++) {
        Fight *fight = strike_bench("{extends: gritty, wounds: {bleeding: 0}}", "{}", "{}");
        if (hurt) {
            strike(fight, strike_joules(fight, &edge, 100, "torso"));
            strike(fight, strike_joules(fight, &edge, 100, "arm_l"));
        }
        fight_run(fight, 3);
        ahead[hurt] = fight_point(fight, STRUCK, "com").x - fight_point(fight, STRUCK, "head").x;
        fight_end(fight);
    }
    assert_at_least(ahead[1], ahead[0] + 0.03f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_factors),
        cmocka_unit_test(three_quarters_incapacitated_halves_the_speed),
        cmocka_unit_test(running_tires_and_load_more),
        cmocka_unit_test(a_dagger_stab_just_disables_a_forearm),
        cmocka_unit_test(a_blast_goes_on_past_a_ruined_limb),
        cmocka_unit_test(a_hurt_leg_limps),
        cmocka_unit_test(a_ruined_head_kills),
        cmocka_unit_test(a_cut_bleeds_until_the_unit_is_out),
        cmocka_unit_test(a_healer_walks_over_and_bandages),
        cmocka_unit_test(the_death_of_friends_sends_a_unit_running),
        cmocka_unit_test(pain_bends_a_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
