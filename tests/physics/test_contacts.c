// Resting, stacking, sleeping and striking.
#include "tests/support/sandbox.h"

enum { TOWER = 10 };

static void build_tower(Physics *physics, Single crates[TOWER], float side) {
    for (int i = 0; i < TOWER; i++)
        crates[i] = sandbox_crate(physics, v3(3, 0, side * ((float)i + 0.5f)), side);
}

static float tower_drift(bool panes, bool may_sleep, float side, float seconds) {
    Physics *physics = sandbox_create();
    for (int k = -1; panes && k <= 1; k += 2)
        physics_add_solid(physics, &(SolidDef){.pose = {v3(0, (float)k, 0), QUAT_IDENTITY},
                                               .half = v3(50, 0.5f, 50),
                                               .unseen = true});
    Single crates[TOWER];
    build_tower(physics, crates, side);
    for (int i = 0; i < TOWER; i++)
        physics_set_passive(physics, crates[i].group, may_sleep);
    sandbox_run(physics, seconds);
    float drift = 0;
    for (int i = 0; i < TOWER; i++) {
        Vec3 start = v3(3, 0, side * ((float)i + 0.5f));
        drift = maxf(drift, v3_distance(sandbox_place(physics, crates[i].body), start));
        assert_int_equal(physics_asleep(physics, crates[i].group), may_sleep);
    }
    physics_destroy(physics);
    return drift;
}

static void a_tower_of_ten_stands_for_ten_minutes(void **state) {
    (void)state;
    for (int k = 0; k < 6; k++)
        assert_at_most(tower_drift(k % 2, true, 0.6f + 0.2f * (float)(k >> 1), 600), 0.01);
}

static void a_tower_stands_without_the_help_of_sleep(void **state) {
    (void)state;
    assert_at_most(tower_drift(false, false, 0.8f, (float)check_cases(10, 60)), 0.01);
}

static void a_tower_falls_when_it_loses_its_foot(void **state) {
    (void)state;
    for (int removed = 0; removed < 2; removed++) {
        Physics *physics = sandbox_create();
        Single crates[TOWER];
        build_tower(physics, crates, 0.8f);
        sandbox_run(physics, 2);
        if (removed)
            physics_remove_group(physics, crates[0].group);
        else
            sandbox_kick(physics, sandbox_ball(physics, v3(0, 0, 0.3f), 0.3f, 300).body,
                         v3(20, 0, 0));
        sandbox_run(physics, 3);
        assert_at_most(sandbox_place(physics, crates[TOWER - 1].body).z, 6.9);
        physics_destroy(physics);
    }
}

static void a_sleeper_falls_when_its_platform_goes(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    SolidId platform = sandbox_wall(physics, v3(0, 0, 2), v3(2, 2, 0.1f));
    Single crate = sandbox_crate(physics, v3(0, 0, 2.6f), 1);
    sandbox_run(physics, 2);
    assert_true(physics_asleep(physics, crate.group));
    assert_int_equal(physics_body(physics, crate.body)->touching, LAYER_SOLID);
    physics_remove_solid(physics, platform);
    sandbox_run(physics, 2);
    assert_near(sandbox_place(physics, crate.body).z, 0.5, 0.005);
    physics_destroy(physics);
}

static void a_sleeping_corpse_goes_with_the_crate_that_it_lies_on(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    physics_add_solid(physics, &(SolidDef){.pose.rotation = QUAT_IDENTITY, .half = v3(9, 9, 1)});
    Single crate = sandbox_crate(physics, v3(0, 0, 3), 4);
    Dummy corpse = sandbox_dummy(physics, v3(0, 0, 5), 1, 0);
    physics_set_passive(physics, corpse.group, true);
    sandbox_kick(physics, corpse.parts[0], v3(1, 0.3f, 0));
    sandbox_kick(physics, crate.body, v3(-1.8f, -0.54f, 0));
    sandbox_run(physics, 8);
    assert_true(physics_asleep(physics, corpse.group));
    Vec3 corpse_start = sandbox_place(physics, corpse.parts[0]);
    Vec3 crate_start = sandbox_place(physics, crate.body);
    for (int tick = 0; tick < 120; tick++) {
        physics_apply_force(physics, crate.body, v3(18, 0, 0));
        physics_step(physics);
    }
    // 18 N on 90 kg, for 2 s.
    assert_near(sandbox_place(physics, crate.body).x - crate_start.x, 0.4, 0.05);
    assert_near(sandbox_place(physics, corpse.parts[0]).x - corpse_start.x, 0.4, 0.05);
    physics_destroy(physics);
}

static void a_corpse_sleeps_bears_weight_and_flies_when_struck(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    Dummy corpse = sandbox_dummy(physics, V3_ZERO, 1, 0);
    physics_set_passive(physics, corpse.group, true);
    sandbox_kick(physics, corpse.parts[0], v3(2, 0.3f, 0));
    sandbox_run(physics, 5);
    assert_true(physics_asleep(physics, corpse.group));
    assert_int_equal(physics_stats(physics).rows, 0);

    Vec3 trunk = sandbox_place(physics, corpse.parts[0]);
    Single load = sandbox_ball(physics, v3_add(trunk, v3(0, 0, 0.27f)), 0.1f, 30);
    sandbox_run(physics, 0.2f);
    assert_int_equal(physics_body(physics, load.body)->touching, LAYER_PART);
    assert_at_least(physics_body(physics, load.body)->ground_normal.z, 0.9);
    assert_true(physics_asleep(physics, corpse.group));

    Single boulder = sandbox_ball(physics, v3(trunk.x, trunk.y - 2, 0.2f), 0.2f, 200);
    sandbox_kick(physics, boulder.body, v3(0, 15, 0));
    sandbox_run(physics, 0.6f);
    assert_at_least(v3_distance(sandbox_place(physics, corpse.parts[0]), trunk), 2);
    physics_destroy(physics);
}

static void nothing_fast_passes_through_a_thin_wall_or_the_ground(void **state) {
    (void)state;
    for (int k = 1; k <= check_cases(7, 70); k++) {
        float speed = 140 * (float)k / (float)check_cases(7, 70);
        Physics *physics = sandbox_create();
        sandbox_wall(physics, v3(5, 0, 20), v3(0.01f, 200, 20));
        BodyId ball = sandbox_ball(physics, v3(0, 0, 3), 0.05f, 1).body;
        BodyId crate = sandbox_crate(physics, v3(0, 20, 3), 0.5f).body;
        Dummy thrown = sandbox_dummy(physics, v3(0, 40, 2), 1, 0);
        Dummy stamped = sandbox_dummy(physics, v3(-20, 0, 0), 1, 1);
        sandbox_kick(physics, ball, v3(speed, 0, 0));
        sandbox_kick(physics, crate, v3(speed, 0, -speed / 4));
        sandbox_kick(physics, thrown.parts[0], v3(speed, 0, 0));
        sandbox_kick(physics, stamped.parts[0], v3(0, 0, -speed));
        for (int tick = 0; tick < 60; tick++) {
            physics_step(physics);
            assert_at_most(sandbox_place(physics, ball).x, 5);
            assert_at_most(sandbox_place(physics, crate).x, 5);
            for (int i = 0; i < DUMMY_PARTS; i++) {
                assert_at_most(sandbox_place(physics, thrown.parts[i]).x, 5);
                assert_at_least(sandbox_place(physics, stamped.parts[i]).z, -0.05);
            }
        }
        physics_destroy(physics);
    }
}

static void a_landing_is_reported_with_its_speed_and_impulse(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    Single ball = sandbox_ball(physics, v3(0, 0, 5.2f), 0.2f, 3);
    int reports = 0, count;
    float impulse = 0, speed = sqrtf(2 * GRAVITY * 5);
    for (int tick = 0; tick < 120; tick++) {
        physics_step(physics);
        const Impact *impact = physics_impacts(physics, ball.group, &count);
        if (count == 0) continue;
        assert_int_equal(impact->a.bits, ball.body.bits);
        assert_int_equal(impact->tag_b.layer, LAYER_TERRAIN);
        if (reports == 0) assert_near(impact->speed, speed, 0.3);
        reports += count;
        impulse += impact->impulse;
    }
    // Closing the gap and stopping take a step each. Lying there is no impact.
    assert_between(reports, 1, 2);
    assert_near(impulse, 3 * speed, 1);
    ContactPoint points[4];
    assert_int_equal(physics_contacts(physics, points, 4), 1);
    assert_near(points[0].point.z, 0, 0.002);
    assert_near(points[0].normal.z, 1, 1e-6);
    physics_destroy(physics);
}

static void a_capsule_lies_still_across_a_beam_and_on_a_crate(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    Shape log = {SHAPE_CAPSULE, 0.1f, v3(0.3f, 0, 0)};
    sandbox_wall(physics, v3(0, 0, 0.5f), v3(0.1f, 2, 0.5f));
    sandbox_crate(physics, v3(5, 0, 0.5f), 1);
    for (int i = 0; i < 2; i++) {
        Vec3 start = v3(5.03f * (float)i + 0.02f, 0, 1.1f);
        Single lying = sandbox_add(physics, (Pose){start, QUAT_IDENTITY}, log, 5, LAYER_LOOSE);
        sandbox_run(physics, 3);
        assert_at_most(v3_distance(sandbox_place(physics, lying.body), start), 0.01);
    }
    physics_destroy(physics);
}

static void a_gripping_ball_holds_on_a_slope_where_a_free_one_rolls(void **state) {
    (void)state;
    const float heights[] = {-15, 15, -15, 15};
    Physics *physics = physics_create(&(PhysicsDef){.terrain = {{{-50, -50}}, 100, 2, 2, heights}});
    BodyId held = sandbox_ball(physics, v3(0, 0, 0.105f), 0.1f, 3).body;
    BodyId rolling = sandbox_ball(physics, v3(0, 5, 0.105f), 0.1f, 3).body;
    for (int tick = 0; tick < 120; tick++) {
        physics_override_friction(physics, held, 1);
        physics_step(physics);
    }
    assert_near(sandbox_place(physics, held).x, 0, 0.01);
    // A ball rolls at 5/7 g sin θ.
    assert_near(sandbox_place(physics, rolling).x, -0.5 * 5 / 7 * GRAVITY * 0.3 / 1.09 * 4, 0.15);
    physics_destroy(physics);
}

static void figures_spawned_in_one_spot_part_gently(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    Dummy dummies[3];
    for (int i = 0; i < 3; i++)
        dummies[i] = sandbox_dummy(physics, v3(0, 0, 500), 1, i);
    for (int tick = 0; tick < 120; tick++) {
        physics_step(physics);
        for (int i = 0; i < 3; i++)
            assert_at_most(v3_length(v3_flat(sandbox_velocity(physics, &dummies[i]))), 2);
    }
    for (int i = 0; i < 3; i++)
        assert_at_least(v3_distance(sandbox_place(physics, dummies[i].parts[0]),
                                    sandbox_place(physics, dummies[(i + 1) % 3].parts[0])),
                        0.3);
    physics_destroy(physics);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tower_of_ten_stands_for_ten_minutes),
        cmocka_unit_test(a_tower_stands_without_the_help_of_sleep),
        cmocka_unit_test(a_tower_falls_when_it_loses_its_foot),
        cmocka_unit_test(a_sleeper_falls_when_its_platform_goes),
        cmocka_unit_test(a_sleeping_corpse_goes_with_the_crate_that_it_lies_on),
        cmocka_unit_test(a_corpse_sleeps_bears_weight_and_flies_when_struck),
        cmocka_unit_test(nothing_fast_passes_through_a_thin_wall_or_the_ground),
        cmocka_unit_test(a_landing_is_reported_with_its_speed_and_impulse),
        cmocka_unit_test(a_capsule_lies_still_across_a_beam_and_on_a_crate),
        cmocka_unit_test(a_gripping_ball_holds_on_a_slope_where_a_free_one_rolls),
        cmocka_unit_test(figures_spawned_in_one_spot_part_gently),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
