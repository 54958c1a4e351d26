#include "tests/support/bout.h"

#include <stdio.h>

// Sends one of unit 0's shots from any place.
static void launch(Fight *fight, const char *weapon, Vec3 position, Vec3 velocity) {
    projectiles_launch(fight->field->projectiles, fight->field->physics,
                       &(Shot){.weapon = bout_weapon_def(weapon),
                               .group = fight_unit(fight, 0)->body.group,
                               .scale = 1,
                               .heft = 1,
                               .position = position,
                               .velocity = velocity});
}

static Hit next_hit(Fight *fight) {
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        fight_tick(fight);
        if (fight->field->hits.count > 0) return fight->field->hits.items[0];
    }
    fail_msg("nothing was hit");
    return (Hit){0};
}

static ProjectileView first_view(const Fight *fight) {
    assert_at_least(projectiles_count(fight->field->projectiles), 1);
    return projectiles_view(fight->field->projectiles, fight->field->physics, 0);
}

static void nothing_passes_through_a_thin_wall_or_a_forearm(void **state) {
    (void)state;
    Fight *fight =
        bout_parse((BoutDef){.distance = 30,
                             .order = "idle",
                             .rules = "damage_scale: 0",
                             .more = "things: [{kind: box, at: [30, 10], size: [0.02, 4, 4]}]"});
    fight_start(fight, 1);
    for (int i = 0; i < 40; i++) {
        float lead = 2 + 0.167f * (float)i;
        launch(fight, "musket", v3(30 - lead, 10, 2), v3(400, 0, 0));
        assert_near(next_hit(fight).point.x, 29.99, 0.005);
    }
    for (int i = 0; i < 20; i++) {
        const Ragdoll *body = &fight_unit(fight_start(fight, i), 1)->body;
        int forearm = body->skeleton->hands[i % 2];
        fight_run(fight, 0.5f);
        Vec3 at = physics_body(fight->field->physics, body->parts[forearm])->pose.position;
        launch(fight, "musket", v3_mad(at, V3_X, -1 - 0.33f * (float)i), v3(400, 0, 0));
        Hit hit = next_hit(fight);
        assert_int_equal(hit.victim, 1);
        assert_int_equal(hit.part, forearm);
    }
    fight_end(fight);
}

static void the_point_blank_scene(void **state) {
    (void)state;
    Fight *fight = fight_scene("point-blank");
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        Tally tally = {0};
        bout_run(fight_start(fight, seed), 5, &tally);
        assert_at_least(tally.hits, 2);
        assert_int_equal(tally.landed, tally.attacks);
    }
    fight_end(fight);
}

static void every_shooter_hits_and_has_a_spread(void **state) {
    (void)state;
    for (int i = 0; i < catalog_count(fight_catalog(), &weapon_schema); i++) {
        const WeaponDef *def = catalog_at(fight_catalog(), &weapon_schema, i);
        if (!def->shot || def->mount) continue;
        char attacker[96];
        snprintf(attacker, sizeof attacker, "weapon: %s", def->info.id);
        BoutDef bout = {attacker, .distance = 6, .bearing = (float)i, .order = "hold",
                        .rules = "damage_scale: 0"};
        if (bout_tally(bout, 4, 3).landed < 3) fail_msg("%s misses at 6 m", def->info.id);
    }
    Tally far = bout_tally((BoutDef){"weapon: bow", .distance = 30, .order = "hold"}, 2, 30);
    assert_between(far.landed, 0.2 * far.attacks, far.attacks - 2);
}

static void a_shooter_leads_a_runner(void **state) {
    (void)state;
    BoutDef bout = {"weapon: {extends: bow, shot: {spread: 0}}",
                    .distance = 18,
                    .bearing = -0.6f,
                    .order = "hold",
                    .target_order = "{move_to: [15, 40]}",
                    .rules = "damage_scale: 0"};
    Tally tally = bout_tally(bout, check_cases(2, 10), 10);
    assert_at_least(tally.attacks, 6);
    assert_at_least(tally.landed, 0.7 * tally.attacks);
}

static void an_archer_lobs_over_a_wall(void **state) {
    (void)state;
    BoutDef bout = {"weapon: {extends: bow, shot: {spread: 0}}", .distance = 20, .order = "hold",
                    .more = "things: [{kind: box, at: [10, 0], size: [0.4, 10, 3.5]}]"};
    assert_at_least(bout_tally(bout, 1, 8).hits, 2);
    bout.attacker = "weapon: musket";
    Fight *fight = fight_start(bout_parse(bout), 1);
    fight_run(fight, 4);
    assert_int_equal(fight_count(fight, EVENT_SHOT, 0), 0);
    fight_end(fight);
}

static void arrows_pass_through_friends_by_rule(void **state) {
    (void)state;
    for (int friendly_fire = 0; friendly_fire <= 1; friendly_fire++) {
        Fight *fight = fight_parse("rules: {extends: classic, friendly_fire: %s}\nteams:\n"
                                   "- units: [{unit: archer, at: [0, 0], order: idle},\n"
                                   "          {unit: clubman, at: [4, 0], count: 3, columns: 1, "
                                   "spacing: 0.7, order: idle}]\n"
                                   "- units: [{unit: clubman, at: [5.5, 0], order: idle}]\n",
                                   friendly_fire ? "true" : "false");
        launch(fight_start(fight, 1), "musket", v3(0, 0, 1.25f), v3(400, 0, 0));
        assert_int_equal(fight_unit(fight, next_hit(fight).victim)->team, !friendly_fire);
        fight_end(fight);
    }
}

// How far the first projectile's shaft strays, in a quarter of a second, from where it points now
// in the frame of `host`.
static float wobble(Fight *fight, BodyId host) {
    Vec3 first = V3_ZERO;
    float widest = 0;
    for (int tick = 0; tick < 15; tick++) {
        Quat into_host = quat_inverse(physics_body(fight->field->physics, host)->pose.rotation);
        Vec3 shaft = quat_rotate(quat_mul(into_host, first_view(fight).pose.rotation), V3_UP);
        if (tick == 0) first = shaft;
        widest = maxf(widest, v3_distance(shaft, first));
        fight_tick(fight);
    }
    return widest;
}

static void arrows_stick_and_wobble(void **state) {
    (void)state;
    Fight *fight = bout_parse((BoutDef){.distance = 10,
                                        .order = "idle",
                                        .more = "script: [{time: 4, unit: 1, shove: [0, 90, 0]}]"});
    launch(fight_start(fight, 1), "bow", v3(8, 0, 1.3f), v3(32, 0, 0));
    BodyId host = next_hit(fight).body;
    assert_at_least(wobble(fight, host), 0.1);
    fight_run(fight, 3.7f - fight_seconds(fight));
    assert_at_most(wobble(fight, host), 0.02);
    assert_at_least(wobble(fight, host), 0.08);
    fight_run(fight, 1);
    assert_false(first_view(fight).flying);
    assert_at_most(v3_distance(first_view(fight).pose.position,
                               physics_body(fight->field->physics, host)->pose.position),
                   0.25);

    launch(fight_start(fight, 1), "bow", v3(3, 3, 1), v3(10, 0, -10));
    fight_run(fight, 1);
    assert_between(first_view(fight).pose.position.z, -0.1, 0);
    fight_run(fight, 26);
    assert_int_equal(projectiles_count(fight->field->projectiles), 0);
    fight_end(fight);
}

static void the_deflect_scene(void **state) {
    (void)state;
    Fight *fight = fight_scene("deflect");
    for (int seed = 1; seed <= check_cases(2, 20); seed++) {
        float fastest = 0;
        int through = 0;
        fight_start(fight, seed);
        while (fight_seconds(fight) < (float)check_cases(25, 60) && fight_tick(fight)) {
            const BodyState *blade =
                physics_body(fight->field->physics, bout_weapon(fight)->bodies[0]);
            if (bout_weapon(fight)->deflector.flick > 0)
                fastest = maxf(fastest, v3_length(blade->spin));
            for (int i = 0; i < fight->field->hits.count; i++)
                through += fight->field->hits.items[i].target == TARGET_PART;
            assert_int_equal(fight_unit(fight, 0)->body.stance, STANCE_UP);
        }
        assert_at_least(fight_count(fight, EVENT_DEFLECT, 0), maxi(4 * through, 6));
        assert_at_least(fastest, 4);
    }
    fight_end(fight);
}

static void a_deflected_arrow_flies_on_and_a_volley_gets_through(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams:\n- units: [{unit: archer, at: [0, 0], order: idle}]\n"
                               "- units: [{unit: samurai, at: [10, 0], order: idle}]\n");
    fight_start(fight, 1);
    for (int i = 0; i < 4; i++)
        launch(fight, "bow", v3(6, 0, 1.3f), v3(32, 0, 0));
    fight_run(fight, 0.3f);
    assert_int_equal(fight_count(fight, EVENT_DEFLECT, 1), 1);
    assert_int_equal(fight_count(fight, EVENT_HIT, 1), 3);
    assert_true(first_view(fight).flying);
    assert_at_most(first_view(fight).pose.position.x, 8.5);
    fight_end(fight);
}

#define FILE_OF_FOUR "idle\n    count: 4\n    columns: 1\n    spacing: 0.9"

static void a_boulder_bowls_units_over_and_rolls(void **state) {
    (void)state;
    Fight *fight =
        bout_parse((BoutDef){"skeleton: cart, mass: 400, look: [], weapon: catapult_arm",
                             .distance = 12, .order = "idle", .target_order = FILE_OF_FOUR});
    Tally tally = {0};
    launch(fight_start(fight, 1), "catapult_arm", v3(7, 0, 1.2f), v3(20, 0, 0));
    bout_run(fight, 1.2f, &tally);
    int down = 0;
    for (int unit = 1; unit <= 4; unit++)
        down += fight_unit(fight, unit)->body.stance == STANCE_DOWN;
    assert_at_least(down, 2);
    assert_int_equal(tally.last.source, SOURCE_COLLISION);
    assert_at_least(tally.damage, 50);

    launch(fight_start(fight, 1), "boulder", v3(0, 5, 0.3f), v3(8, 0, 0));
    fight_run(fight, 8);
    assert_between(first_view(fight).pose.position.x, 5, 20);
    fight_run(fight, 2);
    assert_int_equal(projectiles_count(fight->field->projectiles), 0);
    fight_end(fight);
}

static void a_blast_throws_the_near_and_spares_the_far_and_the_sheltered(void **state) {
    (void)state;
    Fight *fight =
        fight_parse("things: [{kind: box, at: [10, -1], size: [3, 0.2, 3]}]\n"
                    "script: [{time: 0, unit: 4, kill: true}]\n"
                    "teams:\n- units: [{unit: archer, at: [0, 0], order: idle}]\n"
                    "- units:\n"
                    "  - {unit: {extends: clubman, health: 1000}, at: [11, 0], order: idle}\n"
                    "  - {unit: clubman, at: [10, 4], order: idle}\n"
                    "  - {unit: clubman, at: [10, -1.8], order: idle}\n"
                    "  - {unit: clubman, at: [8.5, 0.8], order: idle}\n");
    fight_run(fight_start(fight, 1), 2);
    launch(fight, "bomb", v3(10, 0, 0.4f), V3_ZERO);
    float highest[5] = {0};
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND && fight_tick(fight); tick++)
        for (int unit = 1; unit <= 4; unit++)
            highest[unit] = maxf(highest[unit], fight_point(fight, unit, "com").z);
    assert_int_equal(fight_count(fight, EVENT_BLAST, 0), 1);
    assert_at_least(highest[1], 1.6);
    assert_at_least(fight_count(fight, EVENT_HIT, 1), 1);
    assert_int_equal(fight_count(fight, EVENT_HIT, 2) + fight_count(fight, EVENT_HIT, 3), 0);
    assert_at_least(highest[4], 0.5);
    fight_end(fight);
}

static void arrows_go_with_the_wall_that_they_stick_in(void **state) {
    (void)state;
    Fight *fight = bout_parse(
        (BoutDef){.distance = 10,
                  .order = "idle",
                  .more = "things: [{kind: wall, at: [5, 9], breakable: true, name: frail},\n"
                          "         {kind: wall, at: [5, -9]}]"});
    launch(fight_start(fight, 1), "bow", v3(3, 9, 1), v3(30, 0, 0));
    launch(fight, "bow", v3(3, -9, 1), v3(30, 0, 0));
    fight_run(fight, 2);
    assert_int_equal(projectiles_count(fight->field->projectiles), 2);
    fight_command(fight, "{break: frail}");
    fight_run(fight, 0.2f);
    assert_int_equal(projectiles_count(fight->field->projectiles), 1);
    assert_at_most(first_view(fight).pose.position.y, -8);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_passes_through_a_thin_wall_or_a_forearm),
        cmocka_unit_test(the_point_blank_scene),
        cmocka_unit_test(every_shooter_hits_and_has_a_spread),
        cmocka_unit_test(a_shooter_leads_a_runner),
        cmocka_unit_test(an_archer_lobs_over_a_wall),
        cmocka_unit_test(arrows_pass_through_friends_by_rule),
        cmocka_unit_test(arrows_stick_and_wobble),
        cmocka_unit_test(the_deflect_scene),
        cmocka_unit_test(a_deflected_arrow_flies_on_and_a_volley_gets_through),
        cmocka_unit_test(a_boulder_bowls_units_over_and_rolls),
        cmocka_unit_test(a_blast_throws_the_near_and_spares_the_far_and_the_sheltered),
        cmocka_unit_test(arrows_go_with_the_wall_that_they_stick_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
