// Attacks of several shots, and the care that their shooters take.
#include "tests/support/bout.h"

#include <stdio.h>

#define HARMLESS "damage_scale: 0"
#define WARY HARMLESS ", friendly_fire: true"

static Vec3 shot_at(const Fight *fight, int index) {
    return projectiles_view(fight->field->projectiles, fight->field->physics, index).pose.position;
}

static void await_shots(Fight *fight, int count) {
    while (fight_count(fight, EVENT_SHOT, 0) < count) {
        assert_at_most(fight_seconds(fight), 20);
        fight_tick(fight);
    }
}

static void pellets_scatter_and_each_lands_once(void **state) {
    (void)state;
    Fight *fight = bout_parse(
        (BoutDef){"weapon: {extends: blunderbuss, shot: {count: 12, spread: 0, speed: 60}}",
                  .distance = 5, .order = "hold", .rules = HARMLESS});
    float squares = 0;
    int pellets = 0, struck = 0;
    for (int seed = 1; seed <= 6; seed++) {
        await_shots(fight_start(fight, seed), 1);
        assert_int_equal(projectiles_count(fight->field->projectiles), 12);
        Vec3 before[12];
        for (int i = 0; i < 12; i++)
            before[i] = shot_at(fight, i);
        fight_tick(fight);
        for (int i = 0; i < 12; i++, pellets++) {
            float yaw = v3_yaw(v3_sub(shot_at(fight, i), before[i])) -
                        v3_yaw(v3_sub(fight_point(fight, 1, "torso"), before[0]));
            squares += yaw * yaw;
        }
        int landings = 0;
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND && fight_tick(fight); tick++)
            landings += projectiles_landings(fight->field->projectiles)->count;
        assert_int_equal(landings + projectiles_count(fight->field->projectiles), 12);
        struck += fight_count(fight, EVENT_HIT, 1);
    }
    assert_near(sqrtf(squares / (float)pellets), DEGREES(4), DEGREES(1.2f));
    assert_between(struck, 0.2 * pellets, 0.8 * pellets);
    fight_end(fight);
}

static void a_fan_is_even_and_one_of_it_goes_at_the_target(void **state) {
    (void)state;
    for (int count = 4; count <= 5; count++) {
        char attacker[128];
        snprintf(attacker, sizeof attacker,
                 "weapon: {extends: bow, shot: {spread: 0, count: %d, fan: 60}}", count);
        Fight *fight = fight_start(
            bout_parse((BoutDef){attacker, .distance = 12, .order = "hold", .rules = HARMLESS}), 1);
        await_shots(fight, 1);
        Vec3 before[5];
        for (int i = 0; i < count; i++)
            before[i] = shot_at(fight, i);
        fight_run(fight, 0.1f);
        for (int i = 1; i < count; i++)
            assert_near(fabsf(v3_yaw(v3_sub(shot_at(fight, i), before[i])) -
                              v3_yaw(v3_sub(shot_at(fight, i - 1), before[i - 1]))),
                        DEGREES(60) / (float)(count - 1), 0.002);
        fight_run(fight, 1);
        assert_int_equal(fight_count(fight, EVENT_HIT, 1), 1);
        fight_end(fight);
    }
}

static void a_burst_is_loosed_or_thrown_at_its_interval(void **state) {
    (void)state;
    static const char *const attackers[] = {
        "weapon: {extends: crossbow, shot: {count: 4, interval: 0.2}}",
        "weapon: {extends: javelin, shot: {count: 4, interval: 0.2, mass: 0.1, spread: 0}}"};
    for (int i = 0; i < COUNT_OF(attackers); i++) {
        Fight *fight = fight_start(
            bout_parse((BoutDef){attackers[i], .distance = 6, .order = "hold", .rules = HARMLESS}),
            1);
        await_shots(fight, 1);
        float first = fight_seconds(fight);
        await_shots(fight, 4);
        assert_near(fight_seconds(fight) - first, 0.6, 0.04);
        fight_run(fight, 1.5f);
        assert_int_equal(bout_weapon(fight)->attacks, 1);
        assert_int_equal(fight_count(fight, EVENT_SHOT, 0), 4);
        assert_at_least(fight_count(fight, EVENT_HIT, 1), 3);
        fight_end(fight);
    }
}

static void bombs_of_one_volley_do_not_set_each_other_off(void **state) {
    (void)state;
    Fight *fight = bout_parse((BoutDef){"weapon: {extends: bomb, shot: {count: 6, scatter: 3}}",
                                        .distance = 14, .order = "hold", .rules = HARMLESS});
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        await_shots(fight_start(fight, seed), 1);
        fight_run(fight, 4.4f); // the first blast may toss the rest
        assert_int_equal(fight_count(fight, EVENT_BLAST, 0), 6);
        for (int i = 0; i < fight->events.count; i++)
            if (fight->events.items[i].type == EVENT_BLAST)
                assert_at_least(fight->events.items[i].point.x, 9);
    }
    fight_end(fight);
}

static void an_arm_hurls_several_stones(void **state) {
    (void)state;
    Fight *fight =
        bout_parse((BoutDef){"skeleton: cart, mass: 400, look: [], weapon: {extends: catapult_arm, "
                             "shot: {count: 5, scatter: 2, mass: 20, radius: 0.2}}",
                             .distance = 30, .order = "hold"});
    await_shots(fight_start(fight, 1), 1);
    fight_run(fight, 1.3f);
    assert_int_equal(projectiles_count(fight->field->projectiles), 5);
    for (int i = 0; i < 5; i++)
        assert_at_least(shot_at(fight, i).x, 20);
    fight_end(fight);
}

static void one_whose_shot_scatters_closes_in(void **state) {
    (void)state;
    static const char *const attackers[] = {
        "weapon: blunderbuss",
        "weapon: {extends: musket, shot: {count: 8, scatter: 4, mass: 0.002}}"};
    for (int i = 0; i < COUNT_OF(attackers); i++) {
        Fight *fight =
            fight_start(bout_parse((BoutDef){attackers[i], .distance = 14, .rules = HARMLESS}), 1);
        fight_run(fight, 7);
        assert_between(fight_point(fight, 0, "com").x, 8, 12);
        fight_end(fight);
    }
}

// With friendly fire on, an enemy 6 m ahead, and a friend at some place.
static int shots_past_a_friend(const char *weapon, float x, float y) {
    Fight *fight =
        fight_parse("rules: {extends: classic, " WARY "}\nteams:\n"
                    "- units: [{unit: {extends: swordsman, weapon: %s}, at: [0, 0], order: hold},\n"
                    "          {unit: clubman, at: [%g, %g], order: idle}]\n"
                    "- units: [{unit: clubman, at: [6, 0], order: idle}]\n",
                    weapon, (double)x, (double)y);
    fight_run(fight_start(fight, 1), 2.5f);
    int shots = fight_count(fight, EVENT_SHOT, 0);
    fight_end(fight);
    return shots;
}

static void a_shooter_minds_all_that_its_shot_may_reach(void **state) {
    (void)state;
    static const struct {
        const char *weapon;
        float x, y;
    } cases[] = {{"blunderbuss", 6, 1.3f},
                 {"{extends: musket, shot: {count: 3, fan: 60}}", 5.2f, 2.8f},
                 {"{extends: musket, shot: {width: 2.4}}", 4, 1.2f},
                 {"{extends: musket, shot: {bounce: 2}}", 6, 2.5f}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(shots_past_a_friend("musket", cases[i].x, cases[i].y), 1);
        assert_int_equal(shots_past_a_friend(cases[i].weapon, cases[i].x, cases[i].y), 0);
        assert_int_equal(shots_past_a_friend(cases[i].weapon, 0, 3), 1);
    }
}

static void in_a_crowded_sky_a_volley_has_one_shot(void **state) {
    (void)state;
    Fight *fight = fight_start(bout_parse((BoutDef){.distance = 5}), 1);
    Shot shot = {.weapon = bout_weapon_def("blunderbuss"), .index = 1};
    for (int i = 0; i < 21000; i++)
        projectiles_launch(fight->field->projectiles, fight->field->physics, &shot);
    shot.index = 0;
    projectiles_launch(fight->field->projectiles, fight->field->physics, &shot);
    assert_int_equal(projectiles_count(fight->field->projectiles), 20001);
    for (int i = 20001; i < 60000; i++)
        assert_true(projectiles_launch(fight->field->projectiles, fight->field->physics, &shot));
    assert_false(projectiles_launch(fight->field->projectiles, fight->field->physics, &shot));
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pellets_scatter_and_each_lands_once),
        cmocka_unit_test(a_fan_is_even_and_one_of_it_goes_at_the_target),
        cmocka_unit_test(a_burst_is_loosed_or_thrown_at_its_interval),
        cmocka_unit_test(bombs_of_one_volley_do_not_set_each_other_off),
        cmocka_unit_test(an_arm_hurls_several_stones),
        cmocka_unit_test(one_whose_shot_scatters_closes_in),
        cmocka_unit_test(a_shooter_minds_all_that_its_shot_may_reach),
        cmocka_unit_test(in_a_crowded_sky_a_volley_has_one_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
