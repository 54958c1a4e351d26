// A blow is a collision: what it does to the weapon, in real battles.
#include "physics/query.h"
#include "tests/support/bout.h"
#include "weapons/blade.h"

#define HARMLESS "damage_scale: 0"

static const Hit *blade_hit(const Fight *fight, HitTarget target) {
    for (int i = 0; i < fight->field->hits.count; i++) {
        const Hit *hit = &fight->field->hits.items[i];
        if (hit->attacker == 0 && hit->source == SOURCE_BLADE && hit->target == target) return hit;
    }
    return NULL;
}

static float tip_speed(const Fight *fight) {
    const Weapon *weapon = bout_weapon(fight);
    const Physics *physics = fight->field->physics;
    return v3_length(body_velocity_at(physics_body(physics, weapon->bodies[weapon->body_count - 1]),
                                      weapon_tip(weapon, physics)));
}

// The impulse on unit 0's weapon in the last step.
static Vec3 impulse_on_weapon(const Fight *fight) {
    int count;
    const Impact *impacts =
        physics_impacts(fight->field->physics, fight_unit(fight, 0)->body.group, &count);
    Vec3 sum = V3_ZERO;
    for (int i = 0; i < count; i++)
        if (impacts[i].tag_a.layer == LAYER_HELD)
            sum = v3_mad(sum, impacts[i].normal, impacts[i].impulse);
    return sum;
}

// Runs through the first tick of a stroke's next contact, and returns the tip's speed before it.
static float await_contact(Fight *fight) {
    for (float end = fight_seconds(fight) + 10;;) {
        assert_at_most(fight_seconds(fight), end);
        float speed = tip_speed(fight);
        bool striking = bout_weapon(fight)->phase == PHASE_STRIKE;
        fight_tick(fight);
        if (striking && v3_length(impulse_on_weapon(fight)) > 0) return speed;
    }
}

static void a_club_stops_on_its_victim(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(6, 60); seed++) {
        Fight *fight = fight_start(
            bout_parse((BoutDef){"weapon: club", .distance = 3, .bearing = (float)seed}), seed);
        for (int blow = 0; blow < 2; blow++) {
            float before = await_contact(fight);
            assert_at_least(before, 8);
            // The hit is made up to two ticks after the first touch: three on from either.
            for (int tick = 1; tick <= 5; tick++) {
                fight_tick(fight);
                if (tick >= 3) assert_at_most(tip_speed(fight), 0.4f * before);
            }
            assert_int_equal(fight_count(fight, EVENT_HIT, 1), blow + 1);
        }
        fight_end(fight);
    }
}

static void a_cut_goes_through_at_a_cost(void **state) {
    (void)state;
    static const char *const attackers[] = {"weapon: sword", "weapon: axe", "weapon: greatsword"};
    float kept = 0;
    int seeds = check_cases(6, 60);
    for (int seed = 1; seed <= seeds; seed++) {
        Fight *fight = fight_start(bout_parse((BoutDef){attackers[seed % 3], .distance = 3}), seed);
        float before = await_contact(fight);
        kept += tip_speed(fight) / before / (float)seeds;
        fight_run(fight, 2 * TICK_SECONDS);
        assert_at_least(tip_speed(fight), 0.4f * before);
        assert_int_equal(fight_count(fight, EVENT_HIT, 1), 1);
        fight_end(fight);
    }
    assert_near(kept, 0.6, 0.08);
}

static void the_heaviest_cut_gives_no_more_than_its_cap(void **state) {
    (void)state;
    Tally tally = bout_tally(
        (BoutDef){"mass: 130, weapon: {extends: greatsword, mass: 32}", "mass: 400", .distance = 3},
        1, 2.5f);
    assert_near(tally.last.impulse, BLADE_CUT_IMPULSE, 0.5);
}

static void a_second_victim_of_a_cut_takes_three_fifths(void **state) {
    (void)state;
    static const char *const strengths[] = {"force", "energy"};
    for (int rule = 0; rule < 2; rule++) {
        float damage[2] = {0, 0};
        for (int seed = 1; seed <= check_cases(6, 40); seed++) {
            Fight *fight =
                fight_parse("rules: {extends: classic, strength: %s}\nteams:\n"
                            "- units: [{unit: {weapon: {extends: greatsword, swings: [{from: "
                            "90}]}}, at: [0, 0], facing: 0}]\n"
                            "- units: [{unit: {health: 1000}, at: [1.65, -0.35], order: idle},"
                            "          {unit: {health: 1000}, at: [1.65, 0.3], order: idle}]\n",
                            strengths[rule]);
            fight_control(fight_start(fight, seed), 0, &(Intent){0});
            fight_run(fight, 1);
            fight_control(fight, 0,
                          &(Intent){.aiming = true, .aim = v3(1.65f, 0, 1.25f), .attack = true});
            fight_run(fight, 1.1f);
            for (int victim = 0; victim < 2; victim++) {
                assert_int_equal(fight_count(fight, EVENT_HIT, 1 + victim), 1);
                damage[victim] += fight_unit(fight, 1 + victim)->condition.damage_taken;
            }
            fight_end(fight);
        }
        assert_near(damage[1] / damage[0], 0.6, 0.1);
    }
}

static Vec3 momentum_of(const Fight *fight, int id) {
    const Unit *unit = fight_unit(fight, id);
    Vec3 momentum = v3_scale(unit->body.velocity, unit->body.mass);
    const Weapon *weapon = &unit->weapons[SIDE_RIGHT];
    for (int i = 0; i < weapon->body_count; i++) {
        const BodyState *body = physics_body(fight->field->physics, weapon->bodies[i]);
        momentum = v3_mad(momentum, body->velocity, body->mass);
    }
    return v3_flat(momentum);
}

// What the victim has gained and the attacker lost, level, from a blow that is struck in a leap, so
// that no ground takes a share. The push of the force curve is not the blow's doing.
static void exchange(const char *weapon, int gain, int seed, Vec3 *gained, Vec3 *lost) {
    Fight *fight = fight_parse(
        "rules: {extends: classic, gain: %d}\nteams:\n"
        "- units: [{unit: {weapon: {extends: %s}}, at: [0, 0], facing: 0, order: hold}]\n"
        "- units: [{unit: {health: 1000}, at: [%g, 0], order: idle}]\n",
        gain, weapon, weapon[1] == 'p' ? 1.9 : 1.15);
    bout_await(fight_start(fight, seed), PHASE_WIND_UP);
    fight_run(fight, 0.15f);
    Battlefield *field = battle_tamper(fight->battle);
    for (int id = 0; id < 2; id++)
        ragdoll_leap(&field->units.items[id].body, field->physics, v3(0, 0, 6));
    fight_run(fight, 0.1f);
    Vec3 attacker = momentum_of(fight, 0), victim = momentum_of(fight, 1);
    for (int after = 0; after < 2; after += fight_count(fight, EVENT_HIT, 1)) {
        assert_at_most(fight_seconds(fight), 3);
        fight_tick(fight);
        attacker = v3_mad(attacker, v3_flat(bout_weapon(fight)->force), TICK_SECONDS);
    }
    *gained = v3_sub(momentum_of(fight, 1), victim);
    *lost = v3_sub(attacker, momentum_of(fight, 0));
    fight_end(fight);
}

static void at_a_gain_of_one_the_victim_gains_what_the_attacker_loses(void **state) {
    (void)state;
    static const char *const weapons[] = {"club, swings: [{from: 80}]",
                                          "sword, swings: [{from: 80}]", "spear"};
    for (int seed = 1; seed <= check_cases(6, 30); seed++) {
        Vec3 gained, lost;
        exchange(weapons[seed % 3], 1, seed, &gained, &lost);
        assert_at_least(v3_length(lost), 1);
        assert_at_most(v3_distance(gained, lost), 0.02f * v3_length(lost));
        exchange(weapons[seed % 3], 20, seed, &gained, &lost);
        // The gain eases off toward a limit that grows with speed, and a thrust is slow: a club or
        // a sword gives 4 times the loss or more, and a spear 1.4 to 1.9 times.
        assert_at_least(v3_length(gained), (seed % 3 == 2 ? 1.3f : 3) * v3_length(lost));
    }
}

// Holds a guard toward the target for a tick, and never strikes.
static void stand_on_guard(Fight *fight, Vec3 move) {
    fight_control(fight, 0,
                  &(Intent){.move = move, .aiming = true, .aim = fight_point(fight, 1, "torso")});
    fight_tick(fight);
}

static void a_weapon_that_leans_on_a_body_pushes_it_and_does_no_harm(void **state) {
    (void)state;
    static const char *const attackers[] = {"weapon: spear", "weapon: halberd", "weapon: rapier",
                                            "weapon: lance"};
    for (int seed = 1; seed <= check_cases(4, 24); seed++) {
        Fight *fight = fight_start(bout_parse((BoutDef){attackers[seed % 4], .distance = 3}), seed);
        float impulse = 0;
        while (fight_seconds(fight) < 6) {
            Vec3 toward = v3_sub(fight_point(fight, 1, "com"), fight_point(fight, 0, "com"));
            stand_on_guard(fight, v3_scale(v3_unit_or(v3_flat(toward), V3_X), 0.4f));
            impulse += v3_length(impulse_on_weapon(fight));
        }
        assert_at_least(impulse, 20);
        assert_near(fight_unit(fight, 1)->condition.damage_taken, 0, 0);
        assert_int_equal(fight_count(fight, EVENT_HIT, 1), 0);
        fight_end(fight);
    }
}

static void a_weapon_that_is_caught_gives_way(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 12); seed++) {
        // Horns cannot turn aside, and this enemy does not budge.
        Fight *fight = fight_start(
            bout_parse((BoutDef){"weapon: {extends: horns, radius: 0.1, hold: {turn: [0, 90, 0]}, "
                                 "mount: {part: pelvis}, couch: 0}",
                                 "look: [], mass: 5000, skeleton: {parts: [{name: block, role: "
                                 "torso, at: [0, 0, 1], size: [2, 5, 2], mass: 1}]}",
                                 .distance = 4}),
            seed);
        float impulse = 0, furthest = 0;
        while (fight_seconds(fight) < 6) {
            stand_on_guard(fight, V3_X);
            impulse += v3_length(impulse_on_weapon(fight));
            furthest = maxf(furthest, fight_point(fight, 0, "weapon_tip").x);
        }
        assert_at_least(impulse, 50);
        assert_at_least(furthest, 3.3); // the block's face is at 3
        assert_at_most(physics_relief(fight->field->physics).widest_gap, 0.05);
        fight_end(fight);
    }
}

// How much further a man gets in 0.4 s from when he walks on to a spear.
static float headway_on_a_spear(bool thrusting, int seed) {
    Fight *fight = fight_start(
        bout_parse((BoutDef){"weapon: spear", .distance = 6 + 0.13f * (float)seed, .order = "hold",
                             .target_order = "{move_to: [-9, 0]}", .rules = HARMLESS}),
        seed);
    float start = NAN, least = INFINITY;
    for (int ticks = 0; (float)ticks < 0.4f * TICKS_PER_SECOND; ticks += !isnan(start)) {
        assert_at_most(fight_seconds(fight), 6);
        if (thrusting)
            fight_tick(fight);
        else
            stand_on_guard(fight, V3_ZERO);
        float x = fight_point(fight, 1, "com").x;
        if (isnan(start) && v3_length(impulse_on_weapon(fight)) > 0) start = x;
        least = minf(least, x);
    }
    fight_end(fight);
    return start - least;
}

static void a_spear_holds_a_man_off(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(4, 30); seed++) {
        assert_at_most(headway_on_a_spear(false, seed), 0.2);
        assert_at_most(headway_on_a_spear(true, seed), 0.2);
    }
}

static void a_weapon_is_solid_to_friends_only_under_friendly_fire(void **state) {
    (void)state;
    for (int fire = 0; fire <= 1; fire++) {
        Fight *fight =
            fight_parse("rules: {extends: classic, friendly_fire: %s}\nteams:\n"
                        "- units: [{unit: spearman, at: [0, 0], facing: 0, order: hold},"
                        "          {unit: {}, at: [1.2, -3], order: {move_to: [1.2, 3]}}]\n"
                        "- units: [{unit: {}, at: [5, 0], order: idle}]\n",
                        fire ? "true" : "false");
        float impulse = 0;
        for (fight_start(fight, 1); fight_seconds(fight) < 4; fight_tick(fight))
            impulse += v3_length(impulse_on_weapon(fight));
        assert_int_equal(impulse > 0, fire);
        fight_end(fight);
    }
}

static void a_shield_stops_even_a_cut(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(4, 30); seed++) {
        Fight *fight = fight_start(
            bout_parse((BoutDef){"weapon: {extends: sword, swings: [{from: 70}]}",
                                 "offhand: shield", .distance = 3, .target_order = "hold"}),
            seed);
        float before = await_contact(fight);
        fight_run(fight, 3 * TICK_SECONDS);
        assert_at_most(tip_speed(fight), 0.4f * before);
        assert_int_equal(fight_count(fight, EVENT_BLOCK, 1), 1);
        fight_run(fight, 0.4f);
        assert_int_equal(fight_count(fight, EVENT_HIT, 1), 0);
        fight_end(fight);
    }
}

static void blades_clash_with_nobody_parrying(void **state) {
    (void)state;
    int clashes = 0, seeds = check_cases(6, 30);
    for (int seed = 1; seed <= seeds; seed++) {
        Fight *fight = fight_start(fight_parse("rules: {extends: classic, " HARMLESS "}\nteams:\n"
                                               "- units: [{unit: swordsman, at: [0, 0]}]\n"
                                               "- units: [{unit: swordsman, at: [3, 0]}]\n"),
                                   seed);
        for (; fight_seconds(fight) < 12; fight_tick(fight)) {
            const Hit *hit = blade_hit(fight, TARGET_WEAPON);
            clashes += hit && hit->impulse > 0;
        }
        assert_int_equal(fight_count(fight, EVENT_PARRY, NO_OWNER), 0);
        fight_end(fight);
    }
    assert_at_least(clashes, 0.5 * seeds);
}

static void fists_and_horns_are_no_shields(void **state) {
    (void)state;
    static const char *const victims[] = {"{weapon: fists, health: 9000}",
                                          "{extends: piglet, health: 9000}"};
    for (int seed = 1; seed <= check_cases(4, 16); seed++) {
        Fight *fight = fight_start(fight_parse("teams:\n- units: [{unit: clubman, at: [0, 0]}]\n"
                                               "- units: [{unit: %s, at: [3, 0], order: idle}]\n",
                                               victims[seed % 2]),
                                   seed);
        fight_run(fight, 10);
        assert_at_least(fight_count(fight, EVENT_HIT, 1), 4);
        assert_int_equal(fight_count(fight, EVENT_BLOCK, 1), 0);
        fight_end(fight);
    }
}

// Only a player would thrust there.
static void a_spear_does_nothing_through_a_wall(void **state) {
    (void)state;
    Fight *fight = fight_parse("things: [{kind: wall, at: [0.1, 0], size: [0.1, 60, 3]}]\nteams:\n"
                               "- units: [{unit: spearman, at: [-0.6, 0]}]\n"
                               "- units: [{unit: {}, at: [0.6, 0], order: idle}]\n");
    int seeds = check_cases(24, 144), sparks = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        Vec3 aim = fight_point(fight_start(fight, seed), 1, "torso");
        fight_control(fight, 0, &(Intent){.aiming = true, .aim = aim, .attack = true});
        fight_run(fight, 20);
        sparks += fight_count(fight, EVENT_SPARK, NO_OWNER);
        assert_int_equal(fight_count(fight, EVENT_HIT, NO_OWNER), 0);
    }
    assert_at_least(sparks, seeds);
    fight_end(fight);
}

static void the_tail_of_a_wind_up_is_no_blow(void **state) {
    (void)state;
    int hits = 0;
    for (int seed = 1; seed <= check_cases(2, 8); seed++) {
        Fight *fight =
            fight_start(fight_parse("rules: {extends: classic, " HARMLESS "}\nteams:\n"
                                    "- units: [{unit: spearman, at: [0, 0], count: 12}]\n"
                                    "- units: [{unit: clubman, at: [6, 0], count: 16}]\n"),
                        seed);
        for (; fight_seconds(fight) < 10; fight_tick(fight))
            for (int i = 0; i < fight->field->hits.count; i++) {
                const Hit *hit = &fight->field->hits.items[i];
                if (hit->source != SOURCE_BLADE || hit->target != TARGET_PART ||
                    hit->attacker >= 12)
                    continue;
                assert_at_least(
                    v3_dot(hit->direction,
                           fight_unit(fight, hit->attacker)->weapons[SIDE_RIGHT].swing.direction),
                    0);
                hits++;
            }
        fight_end(fight);
    }
    assert_at_least(hits, 30);
}

// How far the lowest point of any held weapon is under `floor`, or under the terrain if that is
// NAN.
static float deepest_weapon(const Fight *fight, float floor) {
    const Battlefield *field = fight->field;
    float deepest = 0;
    for (const Unit *unit = field->units.items; unit < field->units.items + field->units.count;
         unit++) {
        const Weapon *weapon = &unit->weapons[SIDE_RIGHT];
        for (int i = 0; unit->alive && weapon->holders[0].reach > 0 && i < 2 * weapon->body_count;
             i++) {
            const BodyState *body = physics_body(field->physics, weapon->bodies[i / 2]);
            Vec3 end = pose_point(body->pose, v3_scale(body->shape.half, i % 2 ? 1 : -1));
            float ground =
                isnan(floor) ? terrain_height(&field->map->terrain, end.x, end.y) : floor;
            if (ground - end.z > deepest) deepest = ground - end.z;
        }
    }
    return deepest;
}

static void no_carried_weapon_hangs_in_the_ground(void **state) {
    (void)state;
    static const char *const places[] = {
        "map: flat", "map: meadow",
        "things: [{kind: platform, at: [0, 0], height: 1, size: [200, 200, 0.5]}]"};
    for (int seed = 0; seed < check_cases(3, 18); seed++) {
        bool raised = seed % 3 == 2;
        Fight *fight = fight_parse(
            "%s\nrules: {extends: classic, damage_scale: 0.2}\nteams:\n"
            "- units: [{unit: lancer, at: [-9, 0], count: 2, spacing: 3, height: %g}, {unit: "
            "flailman, at: [-4, 4], height: %g}]\n"
            "- units: [{unit: gnome, at: [3, 0], count: 3, height: %g}, {unit: doorman, at: [5, "
            "0], count: 2, height: %g}, {unit: spearman, at: [6, 3], height: %g}]\n",
            places[seed % 3], raised * 1.5, raised * 1.5, raised * 1.5, raised * 1.5, raised * 1.5);
        for (fight_start(fight, seed); fight_seconds(fight) < 12 && fight_tick(fight);)
            assert_at_most(deepest_weapon(fight, raised ? 1.5f : NAN), 0.1);
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_club_stops_on_its_victim),
        cmocka_unit_test(a_cut_goes_through_at_a_cost),
        cmocka_unit_test(the_heaviest_cut_gives_no_more_than_its_cap),
        cmocka_unit_test(a_second_victim_of_a_cut_takes_three_fifths),
        cmocka_unit_test(at_a_gain_of_one_the_victim_gains_what_the_attacker_loses),
        cmocka_unit_test(a_weapon_that_leans_on_a_body_pushes_it_and_does_no_harm),
        cmocka_unit_test(a_weapon_that_is_caught_gives_way),
        cmocka_unit_test(a_spear_holds_a_man_off),
        cmocka_unit_test(a_weapon_is_solid_to_friends_only_under_friendly_fire),
        cmocka_unit_test(a_shield_stops_even_a_cut),
        cmocka_unit_test(blades_clash_with_nobody_parrying),
        cmocka_unit_test(fists_and_horns_are_no_shields),
        cmocka_unit_test(a_spear_does_nothing_through_a_wall),
        cmocka_unit_test(the_tail_of_a_wind_up_is_no_blow),
        cmocka_unit_test(no_carried_weapon_hangs_in_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
