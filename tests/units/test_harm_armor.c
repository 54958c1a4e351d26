#include "tests/support/strike.h"

static const DamageDef club = {.penetration = 0.1f}, sword = {.penetration = 1},
                       spear = {.penetration = 2}, breaker = {.penetration = 4};

static HitFigures blow_on(const char *wearer, const DamageDef *damage_def, float joules) {
    Fight *fight = strike_bench("gritty", "{}", wearer);
    HitFigures figures = strike(fight, strike_joules(fight, damage_def, joules, "torso")).figures;
    fight_end(fight);
    return figures;
}

static void the_reference_blows(void **state) {
    (void)state;
    HitFigures hit = blow_on("{armor: [breastplate]}", &sword, 70);
    assert_near(hit.cut, 0, 0);
    assert_near(hit.imbalance, 35, 0.01);
    assert_near(hit.blunt, 0, 0);
    assert_near(hit.layers[0].wear, 70 - 30, 0.01);
    hit = blow_on("{armor: [brigandine]}", &spear, 60);
    assert_near(hit.through, 40, 0.01);
    assert_near(hit.cut, 20, 0.01);
    assert_near(hit.imbalance, 10, 0.01);
    assert_near(blow_on("{armor: [{extends: mail, flexibility: 0.8}]}", &breaker, 20).cut, 5, 0.01);
    hit = blow_on("{armor: [mail]}", &breaker, 20);
    assert_near(hit.through, 6, 0.01);
    assert_near(hit.cut, 1.5, 0.01);
}

static void a_club_bruises_through_layers(void **state) {
    (void)state;
    HitFigures hit =
        blow_on("{armor: [{extends: breastplate, padding: 20}, gambeson]}", &club, 200);
    float through = 200 - 120 - 60 * (1 - 0.3f * 0.1f);
    assert_int_equal(hit.layer_count, 2);
    assert_near(hit.cut, 0, 0);
    assert_near(hit.blunt, 60 - 20 + through / 2, 0.01);
    assert_near(hit.imbalance, 100, 0.01);
}

static void blunt_blows_bruise_and_then_fracture(void **state) {
    (void)state;
    HitFigures light = blow_on("{}", &club, 100), heavy = blow_on("{}", &club, 160);
    assert_near(light.fracture, 0, 0);
    assert_near(light.damage, 0.6 * 50, 0.01);
    assert_near(heavy.fracture, 1, 0);
    assert_near(heavy.damage, 80, 0.01);
}

static void worn_out_armor_falls_off(void **state) {
    (void)state;
    Fight *fight =
        strike_bench("gritty", "{}", "{armor: [{extends: breastplate, durability: 100}]}");
    for (int i = 0; i < 3; i++) {
        assert_int_equal(fight_count(fight, EVENT_ARMOR_BREAK, STRUCK), 0);
        assert_near(strike(fight, strike_joules(fight, &sword, 70, "torso")).figures.cut, 0, 0);
    }
    assert_int_equal(fight_count(fight, EVENT_ARMOR_BREAK, STRUCK), 1);
    assert_near(strike(fight, strike_joules(fight, &sword, 70, "torso")).figures.cut, 70, 0.01);
    fight_end(fight);
}

static void a_shield_stops_blows_until_it_splits(void **state) {
    (void)state;
    Fight *fight =
        strike_bench("gritty", "{}", "{extends: shieldbearer, armor: [wooden_shield], mass: 90}");
    const Unit *bearer = fight_unit(fight, STRUCK);
    Hit hit = strike_joules(fight, &sword, 85, "torso");
    hit.target = TARGET_SHIELD;
    hit.body = bearer->weapons[SIDE_LEFT].bodies[0];
    for (int i = 0; i < 13; i++) { // 8 J of wear each
        assert_true(harm_holds(&bearer->weapons[SIDE_LEFT]));
        strike(fight, hit);
    }
    assert_false(harm_holds(&bearer->weapons[SIDE_LEFT]));
    assert_near(bearer->condition.damage_taken, 0, 0);
    fight_end(fight);
}

// The cut of a 40 J bodkin whose attack is exactly `attack`.
static HitFigures bodkin(const char *wearer, float attack) {
    Fight *fight =
        strike_bench("{extends: gritty, skill: {spread: 0}}", "{traits: {aim: 1}}", wearer);
    DamageDef damage_def = {.penetration = 4, .accuracy = attack, .precise = true};
    Hit hit = strike_joules(fight, &damage_def, 40, "torso");
    hit.precision = 1;
    HitFigures figures = strike(fight, hit).figures;
    fight_end(fight);
    return figures;
}

static void criticals_go_layer_by_layer(void **state) {
    (void)state;
    const char *wearer = "{armor: [breastplate, mail]}";
    assert_near(bodkin(wearer, 2.9f).cut, 0, 0);
    HitFigures gap = bodkin(wearer, 3.5f), both = bodkin(wearer, 4.5f);
    assert_near(gap.skipped, 1, 0);
    assert_near(gap.through, 40 - 14, 0.01);
    assert_near(gap.cut, gap.through / 4 * gap.critical, 0.01);
    assert_at_least(gap.critical, 1.5);
    assert_near(both.skipped, 2, 0);
    assert_near(both.through, 40, 0.01);
}

static void a_critical_never_does_less(void **state) {
    (void)state;
    // Stopping this blow bruises more than letting it in would cut.
    const char *wearer = "{armor: [{extends: breastplate, padding: 0}]}";
    assert_at_least(bodkin(wearer, 3.01f).damage, bodkin(wearer, 1).damage);
}

static void malformed_armor_is_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"parts: [torso]\nflexibility: 3\n", "bad.yaml:2:14: flexibility"},
        {"parts: [torso]\nresistence: 3\n", "resistance"},
        {"resistance: 3\n", "parts"},
        {"parts: []\n", "bad.yaml:1:8"},
        {"parts: [torso]\nkind: wood\n", "bad.yaml:2:7"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        strike_refused(&armor_schema, cases[i][0], cases[i][1]);
    strike_refused(&unit_schema, "armor: [{parts: [tail]}]\n", "tail");
    strike_refused(&unit_schema,
                   "armor: [{parts: [head], look: [{shape: box, on: tail, size: [1, 1, 1]}]}]",
                   "tail");
    strike_refused(&rules_schema, "harm: tickles\n", "bad.yaml:1:7");
    strike_refused(&rules_schema, "launching:\n  growth: 0.5\n", "bad.yaml:2:11: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_blows),
        cmocka_unit_test(a_club_bruises_through_layers),
        cmocka_unit_test(blunt_blows_bruise_and_then_fracture),
        cmocka_unit_test(worn_out_armor_falls_off),
        cmocka_unit_test(a_shield_stops_blows_until_it_splits),
        cmocka_unit_test(criticals_go_layer_by_layer),
        cmocka_unit_test(a_critical_never_does_less),
        cmocka_unit_test(malformed_armor_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
