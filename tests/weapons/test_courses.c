// Shots that weigh more or less, bounce, home and return.
#include "tests/support/bout.h"

#include <stdio.h>

#define HARMLESS "damage_scale: 0"
#define BALL "radius: 0.15, mass: 3"
#define WALL "things: [{kind: box, at: [6, 0], size: [0.4, 30, 6]}]"

// A thrower with a shot of these keys, against one target.
static Fight *range_for(const char *shot, BoutDef def) {
    char attacker[256];
    snprintf(attacker, sizeof attacker, "weapon: {extends: snowball, shot: {spread: 0, %s}}", shot);
    def.attacker = attacker;
    def.rules = HARMLESS;
    if (!def.order) def.order = "hold";
    return bout_parse(def);
}

static void launch(Fight *fight, Vec3 position, Vec3 velocity) {
    projectiles_launch(fight->field->projectiles, fight->field->physics,
                       &(Shot){.weapon = bout_weapon(fight)->def,
                               .group = fight_unit(fight, 0)->body.group,
                               .scale = 1,
                               .heft = 1,
                               .position = position,
                               .velocity = velocity,
                               .goal = fight_point(fight, 1, "torso")});
}

static int shot_count(const Fight *fight) {
    return projectiles_count(fight->field->projectiles);
}

static ProjectileView first_view(const Fight *fight) {
    assert_at_least(shot_count(fight), 1);
    return projectiles_view(fight->field->projectiles, fight->field->physics, 0);
}

static Vec3 shot_at(const Fight *fight) {
    return first_view(fight).pose.position;
}

static void await_shot(Fight *fight) {
    while (shot_count(fight) == 0) {
        assert_at_most(fight_seconds(fight), 10);
        fight_tick(fight);
    }
}

static int landed(const Fight *fight) {
    return projectiles_landings(fight->field->projectiles)->count;
}

static void a_shot_falls_by_its_gravity_and_is_aimed_for_it(void **state) {
    (void)state;
    static const float shares[] = {0, 0.4f, 2};
    for (int i = 0; i < 2 * COUNT_OF(shares); i++) {
        char shot[96];
        snprintf(shot, sizeof shot, "speed: 22, gravity: %g, %s", (double)shares[i / 2],
                 i % 2 ? BALL : "");
        Fight *fight = fight_start(range_for(shot, (BoutDef){.distance = 16}), 1);
        launch(fight, v3(0, 5, 6), v3(10, 0, 0));
        fight_run(fight, 0.5f);
        assert_near(6 - shot_at(fight).z, shares[i / 2] * GRAVITY / 8, 0.1);
        fight_run(fight, 2.2f);
        assert_at_least(fight_count(fight, EVENT_HIT, 1), 1);
        fight_end(fight);
    }
}

static void a_weightless_shot_is_never_lobbed_and_comes_down_in_the_end(void **state) {
    (void)state;
    Fight *fight =
        range_for("gravity: 0, range: 12",
                  (BoutDef){.distance = 11,
                            .more = "things: [{kind: box, at: [6, 0], size: [0.4, 6, 2.4]}]"});
    launch(fight_start(fight, 1), v3(-20, 8, 2), v3(18, 0, 0));
    int landings = 0;
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND && fight_tick(fight); tick++)
        landings += landed(fight);
    assert_int_equal(landings, 1);
    assert_int_equal(fight_count(fight, EVENT_SHOT, 0), 0);
    fight_end(fight);
}

static void a_shot_bounces_its_number_of_times_and_then_lands(void **state) {
    (void)state;
    for (int ball = 0; ball <= 1; ball++) {
        Fight *fight =
            range_for(ball ? "bounce: 2, rebound: 0.8, " BALL : "bounce: 2, rebound: 0.8",
                      (BoutDef){.distance = 20, .order = "idle"});
        launch(fight_start(fight, 1), v3(0, 5, 4), v3(3, 0, 0));
        float tops[4] = {0};
        int landings = 0;
        while (landings == 0) {
            assert_at_most(fight_seconds(fight), 5);
            int hop = fight_count(fight, EVENT_SPARK, 0);
            tops[hop] = maxf(tops[hop], shot_at(fight).z - (ball ? 0.15f : 0));
            fight_tick(fight);
            landings += landed(fight);
        }
        fight_run(fight, 0.5f);
        assert_int_equal(fight_count(fight, EVENT_SPARK, 0), 3);
        assert_near(tops[1] / tops[0], 0.64, 0.07);
        assert_near(tops[2] / tops[1], 0.64, 0.07);
        assert_true(ball ? shot_at(fight).z < 0.2f : shot_count(fight) == 0);
        fight_end(fight);
    }
}

static void a_bomb_comes_off_a_wall_before_it_bursts(void **state) {
    (void)state;
    static const char *const shots[] = {"bounce: 1, blast: {}", "bounce: 1, blast: {}, " BALL};
    for (int i = 0; i < COUNT_OF(shots); i++) {
        Fight *fight =
            range_for(shots[i], (BoutDef){.distance = 20, .order = "idle", .more = WALL});
        launch(fight_start(fight, 1), v3(3, 8, 2), v3(15, 0, 0));
        while (fight->field->blasts.count == 0) {
            assert_at_most(fight_seconds(fight), 2);
            fight_tick(fight);
        }
        assert_at_most(fight->field->blasts.items[0].center.x, 3);
        assert_int_equal(landed(fight), 1);
        fight_end(fight);
    }
}

static void a_chakram_goes_from_one_enemy_to_the_next(void **state) {
    (void)state;
    Fight *fight = bout_parse(
        (BoutDef){"weapon: chakram", .distance = 9, .order = "hold", .rules = HARMLESS,
                  .target_order = "idle\n    count: 6\n    columns: 3\n    spacing: 1.6"});
    int victims = 0, seeds = check_cases(3, 20);
    for (int seed = 1; seed <= seeds; seed++) {
        await_shot(fight_start(fight, seed));
        fight_run(fight, 2.4f);
        for (int unit = 1; unit <= 6; unit++) {
            assert_at_most(fight_count(fight, EVENT_HIT, unit), 1);
            victims += fight_count(fight, EVENT_HIT, unit);
        }
    }
    assert_between(victims, 3 * seeds, 4 * seeds);
    fight_end(fight);
}

static void a_homing_shot_turns_no_harder_than_its_force(void **state) {
    (void)state;
    static const float forces[] = {0, 3, 30};
    for (int i = 0; i < 2 * COUNT_OF(forces); i++) {
        char shot[96];
        float force = forces[i / 2], hardest = 0;
        snprintf(shot, sizeof shot, "gravity: 0, homing: %g, %s", (double)force, i % 2 ? BALL : "");
        Fight *fight = range_for(shot, (BoutDef){.distance = 15, .order = "idle"});
        launch(fight_start(fight, 1), v3(1, 0, 1.4f), v3(13, 7, 0));
        Vec3 at = shot_at(fight), step = V3_ZERO;
        for (int tick = 0; tick < 40 && fight_tick(fight); tick++) {
            Vec3 next = v3_sub(shot_at(fight), at);
            if (tick > 1)
                hardest = maxf(hardest, v3_distance(next, step) / (TICK_SECONDS * TICK_SECONDS));
            at = shot_at(fight);
            step = next;
        }
        assert_between(hardest, 0.7f * force, force + 0.3f);
        fight_run(fight, 0.6f);
        assert_int_equal(fight_count(fight, EVENT_HIT, 1), force == 30);
        fight_end(fight);
    }
}

static void wisps_run_down_a_runner_and_a_homing_lob_clears_its_wall(void **state) {
    (void)state;
    Tally tally =
        bout_tally((BoutDef){"weapon: wisp_wand", .distance = 12, .bearing = -0.6f, .order = "hold",
                             .target_order = "{move_to: [10, 40]}", .rules = HARMLESS},
                   2, 3.6f);
    assert_int_equal(tally.hits, 6);
    Fight *fight = range_for(
        "homing: 15", (BoutDef){.distance = 14,
                                .more = "things: [{kind: box, at: [7, 0], size: [0.4, 10, 3.5]}]"});
    fight_run(fight_start(fight, 1), 3.5f);
    assert_int_equal(fight_count(fight, EVENT_HIT, 1), 1);
    fight_end(fight);
}

// Follows one throw until it is gone from the air, and returns how far it went to the side.
static float follow_throw(Fight *fight) {
    await_shot(fight);
    float widest = 0, start = fight_seconds(fight);
    Pose load;
    int attacks = bout_weapon(fight)->attacks;
    while (shot_count(fight) > 0 && first_view(fight).flying) {
        assert_false(weapon_load_pose(bout_weapon(fight), fight->field->physics, &load));
        assert_int_equal(bout_weapon(fight)->attacks, attacks);
        assert_at_most(fight_seconds(fight) - start, 5);
        widest = maxf(widest, fabsf(shot_at(fight).y));
        fight_tick(fight);
    }
    return widest;
}

static bool has_it_in_hand(const Fight *fight) {
    Pose load;
    return weapon_load_pose(bout_weapon(fight), fight->field->physics, &load);
}

static void a_boomerang_curves_out_strikes_and_is_caught(void **state) {
    (void)state;
    static const char *const attackers[] = {
        "weapon: {extends: boomerang, cooldown: 0}", "weapon: boomerang, scale: 0.6",
        "weapon: boomerang, scale: 2", "weapon: {extends: boomerang, shot: {homing: 20}}",
        "weapon: {extends: boomerang, shot: {radius: 0.15, mass: 3}}"};
    for (int i = 0; i < COUNT_OF(attackers); i++)
        for (int distance = 2; distance <= 8; distance += check_cases(6, 1)) {
            Fight *fight =
                fight_start(bout_parse((BoutDef){attackers[i], .distance = (float)distance,
                                                 .order = "hold", .rules = HARMLESS}),
                            distance);
            float widest = follow_throw(fight);
            if (fight_count(fight, EVENT_HIT, 1) < 1 || !has_it_in_hand(fight) ||
                shot_count(fight) > 0 || widest < 0.1f * (float)distance)
                fail_msg("%s at %d m: %d hits, %g m aside, in hand %d", attackers[i], distance,
                         fight_count(fight, EVENT_HIT, 1), (double)widest, has_it_in_hand(fight));
            fight_end(fight);
        }
}

static void a_boomerang_strikes_on_both_legs_and_finds_a_hand_that_moves(void **state) {
    (void)state;
    Fight *fight = bout_parse(
        (BoutDef){"weapon: boomerang", .distance = 10, .order = "hold", .rules = HARMLESS,
                  .target_order = "idle\n    count: 12\n    columns: 12\n    spacing: 0.9"});
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        await_shot(fight_start(fight, seed));
        fight_control(fight, 0, &(Intent){.move = v3(-0.7f, seed % 2 ? 0.7f : -0.7f, 0)});
        int out = 0, back = 0, landings = 0;
        while (shot_count(fight) > 0 && fight_seconds(fight) < 6 && fight_tick(fight)) {
            landings += landed(fight);
            for (int i = 0; i < fight->field->hits.count; i++)
                *(fight->field->hits.items[i].direction.x > 0 ? &out : &back) +=
                    fight->field->hits.items[i].target == TARGET_PART;
        }
        assert_at_least(out, 1);
        assert_at_least(back, 1);
        assert_int_equal(landings, 1);
        assert_true(has_it_in_hand(fight));
    }
    fight_end(fight);
}

static void a_boomerang_is_thrown_round_what_is_in_its_way(void **state) {
    (void)state;
    static const char *const walls[] = {"things: [{kind: box, at: [5, -2.4], size: [3, 4, 4]}]",
                                        "things: [{kind: box, at: [5, 2.4], size: [3, 4, 4]}]",
                                        ("things: [{kind: box, at: [5, -2.7], size: [3, 4, 4]}, "
                                         "{kind: box, at: [5, 2.7], size: [3, 4, 4]}]")};
    for (int i = 0; i < COUNT_OF(walls); i++) {
        Fight *fight =
            fight_start(bout_parse((BoutDef){"weapon: {extends: boomerang, shot: {spread: 0}}",
                                             .distance = 10, .order = "hold", .more = walls[i]}),
                        1);
        follow_throw(fight);
        assert_at_least(fight_count(fight, EVENT_HIT, 1), 1);
        fight_end(fight);
    }
    Fight *fight = fight_parse(
        "rules: {extends: classic, friendly_fire: true, " HARMLESS "}\nteams:\n"
        "- units: [{unit: {extends: swordsman, weapon: boomerang}, at: [0, 0], order: hold},\n"
        "          {unit: clubman, at: [5, -1.3], order: idle}]\n"
        "- units: [{unit: clubman, at: [10, 0], order: idle}]\n");
    fight_run(fight_start(fight, 1), 6);
    assert_int_equal(fight_count(fight, EVENT_HIT, 1), 0);
    assert_at_least(fight_count(fight, EVENT_HIT, 2), 1);
    fight_end(fight);
}

static void a_lost_boomerang_is_replaced_and_the_dead_catch_nothing(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "teams:\n"
        "- units: [{unit: {extends: swordsman, weapon: boomerang}, at: [0, 0], order: hold}]\n"
        "- units: [{unit: samurai, at: [10, 0], order: idle}]\n");
    follow_throw(fight_start(fight, 1));
    assert_false(has_it_in_hand(fight));
    fight_run(fight, 2);
    assert_int_equal(fight_count(fight, EVENT_SHOT, 0), 1);
    fight_run(fight, 2);
    assert_int_equal(fight_count(fight, EVENT_SHOT, 0), 2);
    fight_end(fight);

    fight =
        fight_start(bout_parse((BoutDef){"weapon: boomerang", .distance = 10, .order = "hold"}), 1);
    await_shot(fight);
    fight_command(fight, "{unit: 0, kill: true}");
    fight_run_on(fight, 2);
    assert_false(first_view(fight).flying);
    fight_end(fight);
}

static void a_net_opens_spins_and_wraps_one_whom_its_edge_brushes(void **state) {
    (void)state;
    Fight *fight =
        fight_start(bout_parse((BoutDef){"weapon: net", .distance = 6, .order = "idle"}), 1);
    launch(fight, v3(1, 0.7f, 1.5f), v3(11, 0, 1));
    assert_near(first_view(fight).scale, 0.35, 0.01);
    fight_run(fight, 0.25f);
    assert_at_least(first_view(fight).scale, 0.85);
    assert_at_most(fabsf(quat_rotate(first_view(fight).pose.rotation, V3_X).z), 0.1);
    fight_run(fight, 1);
    assert_int_equal(fight_count(fight, EVENT_HIT, 1), 1);
    assert_between(fight_unit(fight, 0)->damage_dealt, 0.01, 2);
    assert_at_most(v3_distance(shot_at(fight), fight_point(fight, 1, "torso")), 0.3);
    fight_run(fight, 3.5f);
    assert_int_equal(shot_count(fight), 0);
    fight_end(fight);
}

static void a_copy_in_mid_flight_goes_on_alike_on_any_threads(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "teams:\n- units:\n"
        "  - {unit: {extends: swordsman, weapon: boomerang}, at: [0, 0]}\n"
        "  - {unit: {extends: swordsman, weapon: chakram}, at: [0, 2]}\n"
        "  - {unit: {extends: swordsman, weapon: {extends: wisp_wand, shot: {count: 32, interval: "
        "0.02}}}, at: [0, -3], count: 3}\n"
        "  - {unit: {extends: swordsman, weapon: {extends: bomb, shot: {count: 2, bounce: 1, "
        "homing: 5}}}, at: [0, 4]}\n"
        "  - {unit: {extends: swordsman, weapon: sabre, offhand: bashing_shield}, at: [7, 0]}\n"
        "- units: [{unit: {extends: clubman, health: 1000}, at: [10, 0], count: 3}]\n");
    fight_run(fight_start(fight, 1), 1.7f);
    assert_at_least(shot_count(fight), 10);
    Battle *copy = battle_clone(fight->battle, (BattleOptions){.threads = 3});
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        fight_tick(fight);
        battle_tick(copy);
    }
    assert_int_equal(battle_hash(copy), battle_hash(fight->battle));
    battle_destroy(copy);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_falls_by_its_gravity_and_is_aimed_for_it),
        cmocka_unit_test(a_weightless_shot_is_never_lobbed_and_comes_down_in_the_end),
        cmocka_unit_test(a_shot_bounces_its_number_of_times_and_then_lands),
        cmocka_unit_test(a_bomb_comes_off_a_wall_before_it_bursts),
        cmocka_unit_test(a_chakram_goes_from_one_enemy_to_the_next),
        cmocka_unit_test(a_homing_shot_turns_no_harder_than_its_force),
        cmocka_unit_test(wisps_run_down_a_runner_and_a_homing_lob_clears_its_wall),
        cmocka_unit_test(a_boomerang_curves_out_strikes_and_is_caught),
        cmocka_unit_test(a_boomerang_strikes_on_both_legs_and_finds_a_hand_that_moves),
        cmocka_unit_test(a_boomerang_is_thrown_round_what_is_in_its_way),
        cmocka_unit_test(a_lost_boomerang_is_replaced_and_the_dead_catch_nothing),
        cmocka_unit_test(a_net_opens_spins_and_wraps_one_whom_its_edge_brushes),
        cmocka_unit_test(a_copy_in_mid_flight_goes_on_alike_on_any_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
