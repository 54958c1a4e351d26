// The arithmetic of a hit, and of an arc.
#include "tests/support/check.h"
#include "weapons/ballistics.h"
#include "weapons/blade.h"

static void quality_has_its_worked_values(void **state) {
    (void)state;
    float edge = blade_edge(DEGREES(78));
    assert_near(blade_quality(19.2f, 16.81f, 1, edge, 0), 1.5, 1e-6);
    assert_near(2 * blade_quality(19.2f / 2, 16.81f, 1, edge, 0), 1.613, 1e-3);
    assert_near(blade_quality(0.3f * 0.7f * 10, 10, 1, 1, 1), 0.3, 1e-6);
    assert_near(blade_quality(14, 10, 0, 1, 0), 1, 1e-6);
    assert_near(blade_edge(0), 0.5, 1e-6);
}

static void arcs_end_on_a_moving_target(void **state) {
    (void)state;
    Rng rng = rng_make(1, 0);
    for (int i = 0; i < 200; i++) {
        Vec3 target = v3_scale(v3_from_yaw(rng_range(&rng, -PI, PI)), rng_range(&rng, 3, 45));
        Vec3 velocity = v3_scale(v3_from_yaw(rng_range(&rng, -PI, PI)), rng_range(&rng, 0, 2.5f));
        target.z = rng_range(&rng, -6, 6);
        Arc arc = ballistics_solve(V3_ZERO, target, velocity, 32, GRAVITY, i % 2);
        assert_at_most(v3_length(arc.velocity), 32.001);
        assert_at_most(
            v3_distance(ballistics_point(&arc, arc.seconds), v3_mad(target, velocity, arc.seconds)),
            0.1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quality_has_its_worked_values),
        cmocka_unit_test(arcs_end_on_a_moving_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
