// Holding and swinging, in real battles.
#include "tests/support/bout.h"

#include <stdio.h>

#define HARMLESS "damage_scale: 0"

static void assert_mostly_lands(Tally tally, const char *what) {
    if (tally.attacks == 0 || 5 * tally.landed < 4 * tally.attacks)
        fail_msg("%s: %d of %d landed", what, tally.landed, tally.attacks);
}

static void four_in_five_swings_land(void **state) {
    (void)state;
    for (int i = 0; i < catalog_count(fight_catalog(), &weapon_schema); i++) {
        const WeaponDef *def = catalog_at(fight_catalog(), &weapon_schema, i);
        if (def->kind != WEAPON_MELEE || def->mount) continue;
        char attacker[96];
        snprintf(attacker, sizeof attacker, "weapon: %s", def->info.id);
        Tally tally =
            bout_tally((BoutDef){attacker, .distance = 5, .bearing = (float)i, .rules = HARMLESS},
                       check_cases(2, 12), 8);
        assert_mostly_lands(tally, def->info.id);
        if (tally.ticks_down) fail_msg("%s fells its wielder", def->info.id);
    }
}

// A player runs at the target, and attacks on coming into reach.
static void swings_begun_at_a_run_land(void **state) {
    (void)state;
    static const char *const attackers[] = {"weapon: sword", "weapon: club", "weapon: spear",
                                            "weapon: flail"};
    for (int i = 0; i < COUNT_OF(attackers); i++) {
        Tally tally = {0};
        for (int seed = 1; seed <= check_cases(5, 30); seed++) {
            Fight *fight = fight_start(
                bout_parse((BoutDef){attackers[i], .distance = 6, .bearing = (float)seed}), seed);
            const Ragdoll *body = &fight_unit(fight, 0)->body;
            for (float excess = 1; excess > 0 && fight_tick(fight);) {
                Vec3 aim = fight_point(fight, 1, "torso"),
                     offset = v3_flat(v3_sub(aim, body->center));
                excess = v3_length(offset) - weapon_reach(bout_weapon(fight), body).most;
                fight_control(fight, 0,
                              &(Intent){.move = v3_limit(offset, 1),
                                        .aiming = true,
                                        .aim = aim,
                                        .attack = excess <= 0});
            }
            assert_at_least(v3_length(body->velocity), 1.8);
            bout_run(fight, 1, &tally);
            fight_end(fight);
        }
        assert_mostly_lands(tally, attackers[i]);
    }
}

static void wielders_of_any_size_land_their_swings(void **state) {
    (void)state;
    static const char *const weapons[] = {"club", "spear", "greatsword", "flail"};
    static const float scales[][2] = {{0.5f, 0.5f}, {0.5f, 1}, {2, 1}, {4, 1}, {4, 4}, {1, 4}};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        Tally tally = {0};
        for (int k = 0; k < COUNT_OF(weapons); k++) {
            char attacker[96], target[96];
            double own = scales[i][0], other = scales[i][1];
            snprintf(attacker, sizeof attacker, "weapon: %s, scale: %g, mass: %g", weapons[k], own,
                     70 * pow(own, 3));
            snprintf(target, sizeof target, "scale: %g, mass: %g", other, 70 * pow(other, 3));
            Fight *fight = bout_parse(
                (BoutDef){attacker, target, 2 * (float)(own + other), .rules = HARMLESS});
            for (int seed = 1; seed <= check_cases(1, 6); seed++) {
                bout_run(fight_start(fight, seed), 7, &tally);
                assert_at_most(fight->result->max_joint_gap, 0.05);
            }
            fight_end(fight);
        }
        char what[64];
        snprintf(what, sizeof what, "scale %g against %g", (double)scales[i][0],
                 (double)scales[i][1]);
        assert_mostly_lands(tally, what);
    }
}

static Vec3 tip_from_body(const Fight *fight) {
    return v3_sub(fight_point(fight, 0, "weapon_tip"), fight_point(fight, 0, "com"));
}

static void a_sword_is_held_up_and_a_spear_forward(void **state) {
    (void)state;
    for (int spear = 0; spear <= 1; spear++) {
        Fight *fight =
            fight_start(bout_parse((BoutDef){spear ? "weapon: spear" : NULL, .distance = 4}), 1);
        fight_control(fight, 0, &(Intent){.aiming = true, .aim = fight_point(fight, 1, "torso")});
        fight_run(fight, 2);
        Vec3 tip = tip_from_body(fight);
        assert_near(tip.x, spear ? 1.8 : 0.6, 0.3);
        assert_near(tip.z, spear ? 0.25 : 1, 0.3);
        fight_end(fight);
    }
}

static void a_wind_up_draws_the_weapon_back(void **state) {
    (void)state;
    static const char *const attackers[] = {"weapon: sword", "weapon: spear", "weapon: halberd",
                                            "weapon: fists"};
    for (int i = 0; i < COUNT_OF(attackers); i++) {
        Fight *fight = fight_start(bout_parse((BoutDef){attackers[i], .distance = 4}), 1);
        bout_await(fight, PHASE_WIND_UP);
        float start = fight_seconds(fight), ahead = tip_from_body(fight).x;
        fight_run(fight, 0.15f);
        assert_at_most(bout_weapon(fight)->force.x, -5);
        bout_await(fight, PHASE_STRIKE);
        assert_at_least(fight_seconds(fight) - start, 0.25);
        assert_at_most(tip_from_body(fight).x, ahead - 0.3f);
        fight_end(fight);
    }
}

static void the_curve_sets_the_speed(void **state) {
    (void)state;
    Tally weak = bout_tally((BoutDef){"weapon: {swings: [{curve: [[0, 0], [0.2, -9], [0.3, 0], "
                                      "[0.4, 30], [0.8, 30], [0.9, 0]]}]}",
                                      .distance = 2},
                            1, 3);
    Tally strong = bout_tally((BoutDef){"weapon: {swings: [{curve: [[0, 0], [0.2, -9], [0.3, 0], "
                                        "[0.4, 150], [0.8, 150], [0.9, 0]]}]}",
                                        .distance = 2},
                              1, 3);
    assert_at_least(weak.hits, 1);
    assert_at_least(strong.tip_speed, 1.6f * weak.tip_speed);
}

// How far a player who only presses attack is carried toward a target `distance` away.
static float step_toward(float distance, float bearing, Tally *tally) {
    Fight *fight =
        bout_parse((BoutDef){.distance = distance, .bearing = bearing, .order = "idle, facing: 0"});
    fight_run(fight_start(fight, 1), 1);
    Vec3 start = fight_point(fight, 0, "com");
    fight_control(fight, 0,
                  &(Intent){.aiming = true, .aim = fight_point(fight, 1, "torso"), .attack = true});
    bout_run(fight, 0.6f, tally);
    float step = v3_dot(v3_sub(fight_point(fight, 0, "com"), start), v3_from_yaw(bearing));
    fight_end(fight);
    return step;
}

static void a_step_in_mends_the_distance_within_limits(void **state) {
    (void)state;
    Tally tally = {0};
    assert_between(step_toward(1.9f, 0, &tally), 0.25, 0.9);
    assert_between(step_toward(0.65f, 0, &tally), -0.5, -0.1);
    assert_int_equal(tally.hits, 2);
    assert_at_most(step_toward(5, 0, &tally), 1.3);
    assert_at_most(step_toward(2.5f, DEGREES(100), &tally), 0.15);
    assert_int_equal(tally.hits, 2);
}

#define SIDE_CUT "weapon: {extends: sword, swings: [{from: 90}]}"

static void a_post_stops_the_forward_stroke_only(void **state) {
    (void)state;
    BoutDef bout = {SIDE_CUT, .distance = 1.2f, .order = "hold"};
    int seeds = check_cases(3, 20);
    assert_at_least(bout_tally(bout, seeds, 2).hits, seeds);
    bout.more = "things: [{kind: post, at: [0.7, -0.6], size: [0.1, 0.1, 3]}]";
    Fight *fight = bout_parse(bout);
    for (int seed = 1; seed <= seeds; seed++) {
        Tally tally = {0};
        fight_start(fight, seed);
        while (bout_weapon(fight)->attacks < 2 && fight_seconds(fight) < 4)
            bout_run(fight, TICK_SECONDS, &tally);
        assert_int_equal(tally.hits, 0);
        assert_at_least(tally.sparks, 1);
        // The next cut comes from overhead.
        bout_run(fight, 1.5f, &tally);
        assert_at_least(tally.hits, 1);
    }
    fight_end(fight);
    // Where the blade is drawn back to, and where it follows through.
    bout.more = "things: [{kind: post, at: [-0.25, -0.9], size: [0.1, 0.1, 3]},"
                "         {kind: post, at: [0.7, 0.6], size: [0.1, 0.1, 3]}]";
    Tally free = bout_tally(bout, seeds, 2);
    assert_at_least(free.hits, seeds);
    assert_int_equal(free.sparks, 0);
}

// One wide cut through a friend and then two enemies; fills the hits by victim.
static void cut_through_three(bool friendly_fire, Hit hits[4]) {
    Fight *fight = fight_parse(
        "rules: {extends: classic, friendly_fire: %s}\n"
        "teams:\n"
        "- units:\n"
        "  - {unit: {extends: swordsman, weapon: {extends: greatsword, swings: [{from: 90}]}},\n"
        "     at: [0, 0], facing: 0}\n"
        "  - {unit: clubman, at: [0.7, -1], order: idle}\n"
        "- units: [{unit: clubman, at: [1.5, -0.3], count: 2, columns: 2, spacing: 0.7, facing: "
        "180, order: idle}]\n",
        friendly_fire ? "true" : "false");
    fight_control(fight_start(fight, 1), 0, &(Intent){0});
    fight_run(fight, 1);
    fight_control(fight, 0, &(Intent){.aiming = true, .aim = v3(1.5f, 0, 1.25f), .attack = true});
    for (int tick = 0; tick < 80; tick++) {
        fight_tick(fight);
        for (int i = 0; i < fight->field->hits.count; i++) {
            Hit hit = fight->field->hits.items[i];
            if (hit.source != SOURCE_BLADE) continue;
            assert_null(hits[hit.victim].weapon);
            hits[hit.victim] = hit;
        }
    }
    fight_end(fight);
}

static void a_swing_hits_each_enemy_once_and_friends_by_rule(void **state) {
    (void)state;
    Hit spared[4] = {0}, struck[4] = {0};
    cut_through_three(false, spared);
    assert_null(spared[1].weapon);
    assert_between(maxf(spared[2].quality, spared[3].quality), 0.5, 1.5);
    assert_between(minf(spared[2].quality, spared[3].quality), 0.3, 0.9);
    cut_through_three(true, struck);
    assert_non_null(struck[1].weapon);
}

static void without_blade_physics_only_reach_and_bearing_count(void **state) {
    (void)state;
    BoutDef bout = {SIDE_CUT, .distance = 1.2f, .order = "hold",
                    .rules = "blade_physics: false, gain: 1",
                    .more = "things: [{kind: post, at: [0.7, -0.6], size: [0.1, 0.1, 3]}]"};
    Tally tally = bout_tally(bout, 2, 4);
    assert_at_least(tally.hits, 4);
    assert_int_equal(tally.landed, tally.attacks);
    assert_near(tally.last.quality, 1, 0);
    bout.distance = 4;
    Fight *fight = fight_start(bout_parse(bout), 1);
    fight_control(fight, 0,
                  &(Intent){.aiming = true, .aim = fight_point(fight, 1, "torso"), .attack = true});
    Tally far = {0};
    bout_run(fight, 1.5f, &far);
    assert_int_equal(far.attacks, 1);
    assert_int_equal(far.hits, 0);
    fight_end(fight);
}

static void a_staff_leads_with_each_end_in_turn(void **state) {
    (void)state;
    // With nothing to stop it short of where it is due.
    Fight *fight = fight_start(bout_parse((BoutDef){"weapon: staff", .distance = 2,
                                                    .rules = "blade_physics: false, gain: 1"}),
                               1);
    for (int swing = 0; swing < 4; swing++) {
        bout_await(fight, PHASE_STRIKE);
        fight_run(fight, weapon_time_to_strike(bout_weapon(fight)));
        assert_at_least(tip_from_body(fight).x * (swing % 2 ? -1.0f : 1.0f), 0.2);
        bout_await(fight, PHASE_RECOVER);
    }
    fight_end(fight);
}

static void short_weapons_reach_an_enemy_on_the_ground(void **state) {
    (void)state;
    static const char *const attackers[] = {"weapon: dagger", "weapon: sword", "weapon: fists"};
    for (int i = 0; i < COUNT_OF(attackers); i++) {
        BoutDef bout = {attackers[i], .distance = 5, .rules = HARMLESS,
                        .more = "script: [{time: 0, unit: 1, lift: false}]"};
        assert_at_least(bout_tally(bout, 2, 9).hits, 5);
    }
}

static void a_parry_stops_a_blade(void **state) {
    (void)state;
    Tally tally = {0};
    for (int seed = 1; seed <= check_cases(3, 12); seed++) {
        Fight *fight = fight_parse("rules: {extends: classic, " HARMLESS "}\nteams:\n"
                                   "- units: [{unit: {extends: swordsman, weapon: {extends: sword, "
                                   "swings: [{from: 0}]}}, at: [0, 0]}]\n"
                                   "- units: [{unit: swordsman, at: [2, 0]}]\n");
        fight_start(fight, seed);
        fight_control(fight, 1, &(Intent){.aiming = true, .aim = v3(0, 0, 1.3f), .parry = true});
        bout_run(fight, 6, &tally);
        fight_end(fight);
    }
    assert_at_least(tally.blocked, maxi(2 * tally.hits, 6));
}

static void both_hands_close_on_a_two_handed_weapon(void **state) {
    (void)state;
    for (int i = 0; i < catalog_count(fight_catalog(), &weapon_schema); i++) {
        const WeaponDef *def = catalog_at(fight_catalog(), &weapon_schema, i);
        if (def->second_hand == 0 || def->mount) continue;
        char attacker[96];
        snprintf(attacker, sizeof attacker, "weapon: %s", def->info.id);
        Fight *fight =
            fight_start(bout_parse((BoutDef){attacker, .distance = 30, .order = "idle"}), 1);
        fight_run(fight, 1.5f);
        if (!bout_weapon(fight)->holders[1].joint.bits) fail_msg("%s is in one hand", def->info.id);
        fight_end(fight);
    }
}

static void the_dead_drop_their_weapons(void **state) {
    (void)state;
    Fight *fight = bout_parse((BoutDef){"weapon: flail, offhand: shield", .distance = 20,
                                        .more = "script: [{time: 1, unit: 0, kill: true}]"});
    fight_start(fight, 1);
    for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick++)
        fight_tick(fight);
    for (int side = SIDE_RIGHT; side <= SIDE_LEFT; side++) {
        const Weapon *weapon = &fight_unit(fight, 0)->weapons[side];
        assert_true(physics_asleep(fight->field->physics, weapon->dropped));
        assert_between(physics_body(fight->field->physics, weapon->bodies[0])->pose.position.z, 0,
                       0.6);
    }
    fight_end(fight);
}

static void a_corpse_rests_with_a_weapon_that_stays_on_it(void **state) {
    (void)state;
    static const char *const attackers[] = {
        "weapon: {extends: spear, natural: true}", "weapon: {extends: flail, natural: true}",
        "skeleton: cart, mass: 400, look: [], weapon: catapult_arm"};
    for (int i = 0; i < COUNT_OF(attackers); i++) {
        Fight *fight = bout_parse((BoutDef){attackers[i], .distance = 100, .order = "idle",
                                            .more = "script: [{time: 1, unit: 0, kill: true}]"});
        fight_start(fight, 1);
        for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++)
            fight_tick(fight);
        assert_true(physics_asleep(fight->field->physics, fight_unit(fight, 0)->body.group));
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_in_five_swings_land),
        cmocka_unit_test(swings_begun_at_a_run_land),
        cmocka_unit_test(wielders_of_any_size_land_their_swings),
        cmocka_unit_test(a_sword_is_held_up_and_a_spear_forward),
        cmocka_unit_test(a_wind_up_draws_the_weapon_back),
        cmocka_unit_test(the_curve_sets_the_speed),
        cmocka_unit_test(a_step_in_mends_the_distance_within_limits),
        cmocka_unit_test(a_post_stops_the_forward_stroke_only),
        cmocka_unit_test(a_swing_hits_each_enemy_once_and_friends_by_rule),
        cmocka_unit_test(without_blade_physics_only_reach_and_bearing_count),
        cmocka_unit_test(a_staff_leads_with_each_end_in_turn),
        cmocka_unit_test(both_hands_close_on_a_two_handed_weapon),
        cmocka_unit_test(short_weapons_reach_an_enemy_on_the_ground),
        cmocka_unit_test(a_parry_stops_a_blade),
        cmocka_unit_test(the_dead_drop_their_weapons),
        cmocka_unit_test(a_corpse_rests_with_a_weapon_that_stays_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
