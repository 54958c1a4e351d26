#include "tests/support/sandbox.h"

typedef struct Limb {
    Physics *physics;
    Single base, tip;
    JointId joint;
} Limb;

// A light bar jointed to a heavy block that stands on the floor.
static Limb make_limb(JointDef def) {
    Limb limb = {.physics = sandbox_create()};
    limb.base = sandbox_add(limb.physics, (Pose){v3(0, 0, 1), QUAT_IDENTITY},
                            (Shape){SHAPE_BOX, 0, v3(1, 1, 1)}, 500, LAYER_LOOSE);
    limb.tip = sandbox_add(limb.physics, (Pose){v3(0.2f, 0, 1.5f), QUAT_IDENTITY},
                           (Shape){SHAPE_CAPSULE, 0.15f, v3(0.2f, 0, 0)}, 4, LAYER_LOOSE);
    def.a = limb.base.body;
    def.b = limb.tip.body;
    def.anchor = v3(0, 0, 1.5f);
    limb.joint = physics_add_joint(limb.physics, &def);
    return limb;
}

static void a_hinge_is_driven_to_its_limits_and_no_further(void **state) {
    (void)state;
    Limb limb = make_limb((JointDef){.kind = JOINT_HINGE, .axis = V3_UP, .low = -1, .high = 3.5f});
    for (int way = 1; way >= -1; way -= 2) {
        for (int tick = 0; tick < 60; tick++) {
            physics_drive_hinge(limb.physics, limb.joint, 15 * (float)way, 500);
            physics_step(limb.physics);
            assert_at_most(physics_limit_excess(limb.physics, limb.tip.group), 0.03);
        }
        float angle = way > 0 ? 3.5f : -1;
        assert_near(physics_hinge_angle(limb.physics, limb.joint), angle, 0.02);
        assert_near(sandbox_place(limb.physics, limb.tip.body).y, 0.2f * sinf(angle), 0.01);
    }
    physics_destroy(limb.physics);
}

static void a_ball_joint_swings_past_a_right_angle_and_stops_at_its_cone(void **state) {
    (void)state;
    Limb limb = make_limb(
        (JointDef){.kind = JOINT_BALL, .axis = V3_X, .swing = 2.2f, .low = -0.4f, .high = 0.4f});
    for (int tick = 0; tick < 120; tick++) {
        physics_apply_torque(limb.physics, limb.tip.body, v3(0, -12, 0));
        physics_step(limb.physics);
        assert_at_most(physics_limit_excess(limb.physics, limb.tip.group), 0.1);
    }
    assert_near(sandbox_place(limb.physics, limb.tip.body).x, 0.2 * cos(2.2), 0.01);
    physics_destroy(limb.physics);
}

static void a_weld_holds_until_it_is_removed(void **state) {
    (void)state;
    Limb limb = make_limb((JointDef){.kind = JOINT_FIXED});
    sandbox_run(limb.physics, 1);
    assert_near(sandbox_place(limb.physics, limb.tip.body).z, 1.5, 0.005);
    assert_int_equal(physics_body(limb.physics, limb.tip.body)->touching, 0);
    physics_remove_joint(limb.physics, limb.joint);
    physics_step(limb.physics);
    assert_int_equal(physics_body(limb.physics, limb.tip.body)->touching, LAYER_LOOSE);
    physics_destroy(limb.physics);
}

static void a_turn_is_limited_to_its_torque(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    BodyId ball = sandbox_ball(physics, v3(0, 0, 100), 0.5f, 10).body; // 1 kg·m²
    for (int tick = 0; tick < 30; tick++) {
        physics_drive_spin(physics, ball, &(SpinMotor){QUAT_IDENTITY, v3(3, 3, 3), v3(2, 0, 100)});
        physics_step(physics);
    }
    assert_at_most(v3_distance(physics_body(physics, ball)->spin, v3(1, 0, 3)), 0.01);
    physics_destroy(physics);
}

static void tied_groups_sleep_and_wake_together(void **state) {
    (void)state;
    Limb limb = make_limb((JointDef){.kind = JOINT_FIXED});
    physics_set_passive(limb.physics, limb.base.group, true);
    sandbox_run(limb.physics, 2);
    assert_false(physics_asleep(limb.physics, limb.base.group));
    physics_set_passive(limb.physics, limb.tip.group, true);
    sandbox_run(limb.physics, 2);
    assert_true(physics_asleep(limb.physics, limb.base.group));
    physics_apply_force(limb.physics, limb.tip.body, V3_X);
    physics_step(limb.physics);
    assert_false(physics_asleep(limb.physics, limb.base.group));
    physics_destroy(limb.physics);
}

static void a_regrouped_body_keeps_its_joint_and_outlives_its_old_group(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    Dummy dummy = sandbox_dummy(physics, v3(0, 0, 50), 1, 0);
    GroupId loose = physics_add_group(physics);
    BodyId arm = dummy.parts[5];
    physics_regroup(physics, arm, loose, (Tag){LAYER_LOOSE, NO_OWNER, 3});
    sandbox_kick(physics, dummy.parts[0], v3(8, 0, 0));
    sandbox_run(physics, 1);
    assert_at_least(sandbox_place(physics, arm).x, 3);
    physics_remove_group(physics, dummy.group);
    sandbox_run(physics, 4);
    assert_int_equal(physics_body(physics, arm)->tag.part, 3);
    assert_near(sandbox_place(physics, arm).z, 0.05, 0.02);
    physics_destroy(physics);
}

static void a_giant_falls_on_small_figures_without_tearing_them(void **state) {
    (void)state;
    for (int k = 0; k < check_cases(3, 20); k++) {
        Physics *physics = sandbox_create();
        Dummy small[9];
        for (int i = 0; i < 9; i++) {
            int column = i % 3 - 1, row = i / 3 - 1;
            small[i] = sandbox_dummy(physics, v3(0.7f * (float)column, 0.7f * (float)row, 0), 1, i);
        }
        sandbox_dummy(physics, v3(0.07f * (float)k, 0.03f * (float)k, 2.5f), 3, 9);
        int open_ticks[9] = {0};
        for (int tick = 0; tick < 180; tick++) {
            physics_step(physics);
            for (int i = 0; i < 9; i++) {
                bool open = physics_joint_gap(physics, small[i].group) > 0.1f;
                open_ticks[i] = open ? open_ticks[i] + 1 : 0;
                assert_at_most(open_ticks[i], 5);
                assert_at_least(sandbox_place(physics, small[i].parts[0]).z, 0.08);
            }
        }
        physics_destroy(physics);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hinge_is_driven_to_its_limits_and_no_further),
        cmocka_unit_test(a_ball_joint_swings_past_a_right_angle_and_stops_at_its_cone),
        cmocka_unit_test(a_weld_holds_until_it_is_removed),
        cmocka_unit_test(a_turn_is_limited_to_its_torque),
        cmocka_unit_test(tied_groups_sleep_and_wake_together),
        cmocka_unit_test(a_regrouped_body_keeps_its_joint_and_outlives_its_old_group),
        cmocka_unit_test(a_giant_falls_on_small_figures_without_tearing_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
