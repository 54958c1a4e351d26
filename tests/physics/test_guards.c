// No number that a caller passes may abort the process or spread to other bodies.
#include "base/memory.h"
#include "base/rng.h"
#include "tests/support/sandbox.h"

#include <float.h>

static const float nasty[] = {0,    1,     -1,      0.3f,     1e-30f,   1e-4f,     50, -700,
                              1e5f, 1e20f, FLT_MAX, -FLT_MAX, INFINITY, -INFINITY, NAN};
enum { FINITE_NASTY = COUNT_OF(nasty) - 3 };

static float any(Rng *rng) {
    if (rng_below(rng, 6)) return rng_range(rng, 0.05f, 2);
    return nasty[rng_below(rng, rng_below(rng, 8) ? FINITE_NASTY : COUNT_OF(nasty))];
}

static Vec3 any_vector(Rng *rng) {
    Vec3 vector;
    for (int k = 0; k < 3; k++)
        vector.raw[k] = any(rng);
    return vector;
}

static Quat any_rotation(Rng *rng) {
    Vec3 axis = any_vector(rng);
    return (Quat){{axis.x, axis.y, axis.z, any(rng)}};
}

static void assert_sound(const Physics *physics, BodyId id) {
    const BodyState *body = physics_body(physics, id);
    assert_true(v3_finite(body->pose.position) && v3_finite(body->velocity));
    assert_true(v3_finite(body->spin));
    assert_near(quat_length(body->pose.rotation), 1, 1e-3);
}

static void a_bad_force_freezes_its_own_group_only(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    Dummy victim = sandbox_dummy(physics, v3(0, 0, 1), 1, 0);
    Dummy neighbor = sandbox_dummy(physics, v3(0.3f, 0, 1), 1, 1);
    Vec3 before = sandbox_place(physics, victim.parts[0]);
    physics_apply_torque(physics, victim.parts[2], v3(0, NAN, 0));
    sandbox_run(physics, 2);
    assert_true(physics_faulted(physics, victim.group));
    assert_false(physics_faulted(physics, neighbor.group));
    assert_near(v3_distance(sandbox_place(physics, victim.parts[0]), before), 0, 0);
    assert_at_most(sandbox_place(physics, neighbor.parts[0]).z, 1.4);
    physics_destroy(physics);
}

static void a_huge_force_is_capped_and_the_joints_mend(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    Dummy dummy = sandbox_dummy(physics, V3_ZERO, 1, 0);
    physics_apply_force_at(physics, dummy.parts[5], v3(FLT_MAX, 0, -FLT_MAX), v3(0, 1, 1));
    sandbox_run(physics, 10);
    assert_false(physics_faulted(physics, dummy.group));
    assert_at_most(physics_joint_gap(physics, dummy.group), 0.01);
    assert_at_most(physics_limit_excess(physics, dummy.group), 0.05);
    physics_destroy(physics);
}

static void a_stale_handle_never_names_its_successor(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    Single first = sandbox_ball(physics, V3_UP, 0.1f, 1);
    physics_remove_group(physics, first.group);
    for (int i = 0; i < 3000; i++) {
        Single next = sandbox_ball(physics, V3_UP, 0.1f, 1);
        assert_null(physics_body(physics, first.body));
        physics_apply_force(physics, first.body, v3(NAN, 0, 0));
        physics_remove_group(physics, first.group);
        assert_true(physics_has_body(physics, next.body));
        assert_false(physics_faulted(physics, next.group));
        physics_remove_group(physics, next.group);
    }
    physics_destroy(physics);
}

static BodyId add_any_body(Physics *physics, Rng *rng) {
    BodyDef def = {.group = physics_add_group(physics), .tag = {LAYER_PROP, NO_OWNER, 0}};
    def.pose.position = any_vector(rng);
    def.pose.rotation = any_rotation(rng);
    def.shape.kind = (ShapeKind)rng_below(rng, 2);
    def.shape.radius = any(rng);
    def.shape.half = any_vector(rng);
    def.mass = any(rng);
    def.least_radius = any(rng);
    def.friction = any(rng);
    physics_set_passive(physics, def.group, rng_below(rng, 2));
    return physics_add_body(physics, &def);
}

static JointId add_any_joint(Physics *physics, Rng *rng, BodyId a, BodyId b) {
    JointDef def = {.kind = (JointKind)rng_below(rng, JOINT_FIXED + 1), .a = a, .b = b};
    def.anchor = any_vector(rng);
    def.axis = rng_below(rng, 4) ? any_vector(rng) : V3_ZERO;
    def.swing = any(rng);
    def.low = -any(rng);
    def.high = any(rng);
    def.firmness = any(rng);
    return physics_add_joint(physics, &def);
}

static void use_any_control(Physics *physics, Rng *rng, BodyId body, JointId joint) {
    Vec3 a = any_vector(rng), b = any_vector(rng);
    Touch touches[4];
    switch (rng_below(rng, 7)) {
    case 0:
        return physics_apply_force_at(physics, body, a, b);
    case 1:
        return physics_apply_torque(physics, body, a);
    case 2:
        return physics_drive_spin(physics, body, &(SpinMotor){any_rotation(rng), a, b});
    case 3:
        return physics_drive_hinge(physics, joint, a.x, a.y);
    case 4:
        return physics_override_friction(physics, body, a.x);
    case 5:
        if (physics_ray(physics, a, b, EVERYTHING, touches)) assert_true(v3_finite(touches->point));
        return;
    default:
        for (int i = physics_overlap(physics, a, b, any(rng), EVERYTHING, touches, 4); i-- > 0;)
            assert_true(v3_finite(touches[i].point) && v3_finite(touches[i].normal));
    }
}

static void random_nonsense_leaves_every_number_finite(void **state) {
    (void)state;
    enum { BODIES = 8 };
    const float heights[] = {0, 1, 0, -1, 0, 2, 0, 5, NAN};
    for (int seed = 0; seed < check_cases(150, 5000); seed++) {
        Rng rng = rng_make((uint64_t)seed, 0);
        Physics *physics = physics_create(
            &(PhysicsDef){.terrain = {{{-3, -3}}, 3, 3, 3, heights}, .world_bodies = seed % 3});
        BodyId bodies[BODIES];
        JointId joints[BODIES];
        for (int i = 0; i < BODIES; i++) {
            bodies[i] = add_any_body(physics, &rng);
            joints[i] = add_any_joint(physics, &rng, bodies[rng_below(&rng, i + 1)], bodies[i]);
        }
        SolidDef solid = {.pose.position = any_vector(&rng), .friction = 1};
        solid.pose.rotation = any_rotation(&rng);
        solid.half = any_vector(&rng);
        physics_add_solid(physics, &solid);
        for (int tick = 0; tick < 24; tick++) {
            use_any_control(physics, &rng, bodies[tick % BODIES], joints[tick % BODIES]);
            physics_step(physics);
            for (int i = 0; i < BODIES; i++)
                assert_sound(physics, bodies[i]);
        }
        physics_destroy(physics);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_force_freezes_its_own_group_only),
        cmocka_unit_test(a_huge_force_is_capped_and_the_joints_mend),
        cmocka_unit_test(a_stale_handle_never_names_its_successor),
        cmocka_unit_test(random_nonsense_leaves_every_number_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
