// Chains, shields and mounted weapons, and every weapon against every other.
#include "tests/support/bout.h"

#include <stdio.h>

// The length of the chain through the centres of its links, against that at rest, less 1.
static float stretch(const Weapon *weapon, const Physics *physics) {
    const BodyState *handle = physics_body(physics, weapon->bodies[0]);
    Vec3 last = pose_point(handle->pose, handle->shape.half);
    float gaps = 0;
    for (int i = 1; i < weapon->body_count; i++) {
        const BodyState *body = physics_body(physics, weapon->bodies[i]);
        gaps += v3_distance(last, pose_point(body->pose, v3_scale(body->shape.half, -1)));
        last = pose_point(body->pose, body->shape.half);
    }
    const ChainDef *chain = weapon->def->chain;
    return gaps / ((chain->length + chain->head_length) * weapon->scale);
}

static void the_flail_scene(void **state) {
    (void)state;
    Fight *fight = fight_scene("flail");
    for (int seed = 1; seed <= check_cases(2, 20); seed++) {
        Tally tally = {0};
        fight_start(fight, seed);
        for (int tick = 0; tick < check_cases(15, 30) * TICKS_PER_SECOND; tick++) {
            bout_run(fight, TICK_SECONDS / 2, &tally);
            assert_at_most(stretch(bout_weapon(fight), fight->field->physics), 0.05);
        }
        assert_at_least(tally.tip_speed, 12);
        assert_at_least(tally.hits, 4);
        assert_int_equal(tally.ticks_down, 0);
    }
    fight_end(fight);
}

static void nunchucks_neither_stretch_nor_shake(void **state) {
    (void)state;
    Fight *fight = fight_start(bout_parse((BoutDef){"weapon: nunchucks", .distance = 2}), 1);
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND && fight_tick(fight); tick++)
        assert_at_most(stretch(bout_weapon(fight), fight->field->physics), 0.05);
    fight_control(fight, 0, &(Intent){0});
    fight_run(fight, 5);
    Tally rest = {0};
    bout_run(fight, 1, &rest);
    assert_at_most(rest.tip_speed, 1);
    fight_end(fight);
}

static void flails_hold_across_seams(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "rules: {extends: classic, damage_scale: 0}\nteams:\n"
        "- units: [{unit: flailman, at: [-2.5, 0], count: 45, columns: 15, spacing: 0.75}]\n"
        "- units: [{unit: flailman, at: [2.5, 0], count: 45, columns: 15, spacing: 0.75}]\n");
    int seams = 0;
    fight_start(fight, 1);
    for (int tick = 0; tick < check_cases(3, 20) * TICKS_PER_SECOND; tick++) {
        fight_tick(fight);
        seams += physics_stats(fight->field->physics).seam_contacts;
        for (int unit = 0; unit < fight->field->units.count; unit++)
            assert_at_most(
                stretch(&fight_unit(fight, unit)->weapons[SIDE_RIGHT], fight->field->physics),
                0.15);
    }
    assert_at_least(seams, 1);
    assert_at_least(fight_count(fight, EVENT_HIT, NO_OWNER), 20);
    assert_at_most(fight->result->max_joint_gap, 0.05);
    assert_int_equal(fight->result->recoveries, 0);
    fight_end(fight);
}

static void a_shield_stops_blades_from_the_front_only(void **state) {
    (void)state;
    static const char *const attackers[] = {"weapon: spear", "weapon: sword"};
    for (int i = 0; i < COUNT_OF(attackers); i++) {
        BoutDef bout = {attackers[i], "offhand: shield", 3,
                        .target_order = "idle\n    facing: 180"};
        Tally front = bout_tally(bout, check_cases(2, 20), 6);
        bout.target_order = "idle\n    facing: 0";
        Tally back = bout_tally(bout, check_cases(2, 20), 6);
        assert_at_least(front.blocked, maxi(front.hits / 2, 2));
        assert_at_least(back.hits, 4);
        assert_int_equal(back.blocked, 0);
    }
}

static float arrow_damage_to_a_line(int facing) {
    Fight *fight = fight_parse("teams:\n- units: [{unit: archer, at: [0, 0], count: 4, columns: 4, "
                               "spacing: 1.2, order: hold}]\n"
                               "- units: [{unit: {extends: shieldbearer, health: 100000}, at: [18, "
                               "0], count: 5, columns: 5,\n"
                               "           spacing: 0.9, facing: %d, order: idle}]\n",
                               facing);
    float damage = 0;
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        fight_run(fight_start(fight, seed), 10);
        damage += fight->result->teams[0].damage_dealt;
    }
    fight_end(fight);
    return damage;
}

static void a_shield_line_takes_a_third_from_the_front(void **state) {
    (void)state;
    float behind = arrow_damage_to_a_line(0);
    assert_at_least(behind, 300);
    assert_at_most(arrow_damage_to_a_line(180), behind / 3);
}

#define CART "skeleton: cart, mass: 400, look: [], "

static void a_catapult_arm_throws_its_boulder(void **state) {
    (void)state;
    Fight *fight = fight_start(
        bout_parse((BoutDef){CART "weapon: catapult_arm", .distance = 35, .order = "hold"}), 1);
    const Physics *physics = fight->field->physics;
    Pose load;
    bout_await(fight, PHASE_STRIKE);
    assert_true(weapon_load_pose(bout_weapon(fight), physics, &load));
    float cup_speed = 0;
    while (projectiles_count(fight->field->projectiles) == 0) {
        const BodyState *arm = physics_body(physics, bout_weapon(fight)->bodies[0]);
        cup_speed = v3_length(body_velocity_at(arm, weapon_tip(bout_weapon(fight), physics)));
        assert_true(fight_tick(fight));
    }
    assert_false(weapon_load_pose(bout_weapon(fight), physics, &load));
    Vec3 first = projectiles_view(fight->field->projectiles, physics, 0).pose.position;
    fight_tick(fight);
    Vec3 second = projectiles_view(fight->field->projectiles, physics, 0).pose.position;
    assert_near(v3_distance(first, second) / TICK_SECONDS, cup_speed, 0.08f * cup_speed);
    fight_end(fight);
}

static void siege_engines_shoot_true_near_and_far(void **state) {
    (void)state;
    static const char *const engines[] = {CART "weapon: {extends: catapult_arm, shot: {spread: 0}}",
                                          CART "weapon: {extends: ballista, shot: {spread: 0}}"};
    for (int i = 0; i < COUNT_OF(engines); i++)
        for (int distance = 10; distance <= 50; distance += check_cases(20, 5)) {
            Tally tally = bout_tally(
                (BoutDef){engines[i], .distance = (float)distance, .bearing = 2, .order = "hold"},
                2, 6);
            assert_int_equal(tally.landed, 2);
            assert_int_equal(tally.ticks_down, 0);
        }
}

static void a_lance_is_couched_in_a_charge(void **state) {
    (void)state;
    const char *rider =
        "weapon: lance, tactic: charge, mount: {extends: clubman, weapon: none, look: [], "
        "skeleton: horse, mass: 450, speed: 6.5, tactic: charge}";
    Tally charging =
        bout_tally((BoutDef){rider, .distance = 20, .bearing = 1}, check_cases(3, 20), 5);
    Tally standing = bout_tally((BoutDef){"weapon: lance", .distance = 4}, 1, 3);
    assert_at_least(charging.hits, check_cases(2, 16));
    assert_at_least(standing.hits, 1);
    assert_at_least(charging.last.impulse, 3 * standing.last.impulse);
}

static void horns_gore(void **state) {
    (void)state;
    static const char *const beasts[] = {
        "weapon: horns, look: [], skeleton: horse, mass: 450, speed: 4",
        "weapon: horns, look: [], skeleton: beast, mass: 3000, speed: 3"};
    for (int i = 0; i < COUNT_OF(beasts); i++)
        assert_at_least(bout_tally((BoutDef){beasts[i], .distance = 10}, 3, 8).hits, 3);
}

static void describe_duellist(char *text, size_t size, const WeaponDef *def) {
    const char *body = !def->mount ? ""
                       : def->shot ? CART
                                   : "look: [], skeleton: horse, mass: 450, ";
    snprintf(text, size, "{extends: swordsman, %s%s: %s}", body,
             def->kind == WEAPON_SHIELD ? "offhand" : "weapon", def->info.id);
}

// The quick run takes a slice of the pairs, in which every weapon appears under every rule set.
static void any_weapon_duels_any_other(void **state) {
    (void)state;
    int count = catalog_count(fight_catalog(), &weapon_schema);
    for (int set = 0; set < catalog_count(fight_catalog(), &rules_schema); set++)
        for (int pair = 0; pair < count * check_cases(1, count / 2 + 1); pair++) {
            const RulesDef *rules = catalog_at(fight_catalog(), &rules_schema, set);
            char a[256], b[256];
            describe_duellist(a, sizeof a,
                              catalog_at(fight_catalog(), &weapon_schema, pair % count));
            describe_duellist(
                b, sizeof b,
                catalog_at(fight_catalog(), &weapon_schema,
                           (pair + pair / count + check_cases(3 + 4 * set, 0)) % count));
            Fight *fight = fight_parse("rules: %s\nteams:\n- units: [{unit: %s, at: [0, 0]}]\n"
                                       "- units: [{unit: %s, at: [6, 1]}]\n",
                                       rules->info.id, a, b);
            fight_run(fight_start(fight, pair), (float)check_cases(7, 9));
            if (fight->result->recoveries > 0 || !(fight->result->max_joint_gap <= 0.05f))
                fail_msg("%s against %s under %s, seed %d: %d recoveries, a gap of %g m", a, b,
                         rules->info.id, pair, fight->result->recoveries,
                         (double)fight->result->max_joint_gap);
            fight_end(fight);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flail_scene),
        cmocka_unit_test(nunchucks_neither_stretch_nor_shake),
        cmocka_unit_test(flails_hold_across_seams),
        cmocka_unit_test(a_shield_stops_blades_from_the_front_only),
        cmocka_unit_test(a_shield_line_takes_a_third_from_the_front),
        cmocka_unit_test(a_catapult_arm_throws_its_boulder),
        cmocka_unit_test(siege_engines_shoot_true_near_and_far),
        cmocka_unit_test(a_lance_is_couched_in_a_charge),
        cmocka_unit_test(horns_gore),
        cmocka_unit_test(any_weapon_duels_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
