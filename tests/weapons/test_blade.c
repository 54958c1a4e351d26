// The sweep's geometry, and the arithmetic of a hit.
#include "tests/support/check.h"
#include "weapons/ballistics.h"
#include "weapons/blade.h"

#define SWORD_LENGTH 0.9f
#define SWORD_RADIUS 0.02f

static bool always(void *context, const Touch *touch) {
    (void)context;
    (void)touch;
    return true;
}

static bool stop(void *context, const Touch *touch) {
    *(Touch *)context = *touch;
    return false;
}

// What a sword that turns about the origin from yaw 0 to `angle` in one tick meets first.
static Touch first_met(const Physics *physics, float angle) {
    Touch touch = {0};
    blade_sweep(physics, &(Sweep){.from = {V3_ZERO, v3(SWORD_LENGTH, 0, 0)},
                                  .to = {V3_ZERO, v3_scale(v3_from_yaw(angle), SWORD_LENGTH)},
                                  .radius = SWORD_RADIUS,
                                  .filter = {LAYER_SOLID | LAYER_PART, NO_OWNER},
                                  .matters = always,
                                  .meet = stop,
                                  .context = &touch});
    return touch;
}

static void add_post(Physics *physics, float yaw, float distance, int index) {
    physics_add_solid(
        physics, &(SolidDef){.pose = {v3_scale(v3_from_yaw(yaw), distance), quat_from_yaw(yaw)},
                             .half = v3(0.01f, 0.01f, 1),
                             .index = index});
}

static void a_thin_post_between_two_poses_is_hit(void **state) {
    (void)state;
    for (int degrees = 2; degrees < 38; degrees++) {
        Physics *physics = physics_create(&(PhysicsDef){0});
        add_post(physics, DEGREES((float)degrees + 0.37f), 0.88f, 0);
        Touch touch = first_met(physics, DEGREES(40));
        assert_int_equal(touch.tag.layer, LAYER_SOLID);
        assert_at_least(touch.along, 0.9);
        physics_destroy(physics);
    }
}

static void a_centimetre_decides(void **state) {
    (void)state;
    for (int degrees = 4; degrees < 38; degrees++)
        for (int inside = 0; inside <= 1; inside++) {
            Physics *physics = physics_create(&(PhysicsDef){0});
            float radius = 0.05f,
                  distance = SWORD_LENGTH + SWORD_RADIUS + radius + (inside ? -0.01f : 0.01f);
            physics_add_body(
                physics,
                &(BodyDef){.group = physics_add_group(physics),
                           .pose = {v3_scale(v3_from_yaw(DEGREES((float)degrees)), distance),
                                    QUAT_IDENTITY},
                           .shape = {SHAPE_CAPSULE, .radius = radius},
                           .mass = 1,
                           .tag = {LAYER_PART, 1, 0}});
            assert_int_equal(first_met(physics, DEGREES(40)).tag.layer, inside ? LAYER_PART : 0);
            physics_destroy(physics);
        }
}

static void what_comes_first_on_the_arc_is_met_first(void **state) {
    (void)state;
    Physics *physics = physics_create(&(PhysicsDef){0});
    add_post(physics, DEGREES(30), 0.5f, 1);
    add_post(physics, DEGREES(12), 0.8f, 2);
    assert_int_equal(first_met(physics, DEGREES(40)).tag.part, 2);
    physics_destroy(physics);
}

static void quality_has_its_worked_values(void **state) {
    (void)state;
    float edge = blade_edge(DEGREES(78));
    assert_near(blade_quality(19.2f, 16.81f, 1, edge, 0), 1.5, 1e-6);
    assert_near(2 * blade_quality(19.2f / 2, 16.81f, 1, edge, 0), 1.613, 1e-3);
    assert_near(blade_quality(0.3f * 0.7f * 10, 10, 1, 1, 1), 0.3, 1e-6);
    assert_near(blade_quality(14, 10, 0, 1, 0), 1, 1e-6);
    assert_near(blade_edge(0), 0.5, 1e-6);
}

static void push_has_its_worked_values(void **state) {
    (void)state;
    assert_near(blade_push(2.5f, 19.2f, blade_edge(DEGREES(78)), BLADE_PUSH_CAP), 47.5, 0.05);
    assert_near(blade_push(4, 19.2f, blade_edge(DEGREES(78)), BLADE_PUSH_CAP), 60, 1e-6);
}

static void arcs_end_on_a_moving_target(void **state) {
    (void)state;
    Rng rng = rng_make(1, 0);
    for (int i = 0; i < 200; i++) {
        Vec3 target = v3_scale(v3_from_yaw(rng_range(&rng, -PI, PI)), rng_range(&rng, 3, 45));
        Vec3 velocity = v3_scale(v3_from_yaw(rng_range(&rng, -PI, PI)), rng_range(&rng, 0, 2.5f));
        target.z = rng_range(&rng, -6, 6);
        Arc arc = ballistics_solve(V3_ZERO, target, velocity, 32, i % 2);
        assert_at_most(v3_length(arc.velocity), 32.001);
        assert_at_most(
            v3_distance(ballistics_point(&arc, arc.seconds), v3_mad(target, velocity, arc.seconds)),
            0.1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thin_post_between_two_poses_is_hit),
        cmocka_unit_test(a_centimetre_decides),
        cmocka_unit_test(what_comes_first_on_the_arc_is_met_first),
        cmocka_unit_test(quality_has_its_worked_values),
        cmocka_unit_test(push_has_its_worked_values),
        cmocka_unit_test(arcs_end_on_a_moving_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
