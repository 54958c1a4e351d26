// Our own sines and logarithms, against libm's in a wider precision.
#include "base/rng.h"
#include "base/vec.h"
#include "tests/support/check.h"

static const double MOST_ULPS = 0.51;

static int samples(void) {
    return check_cases(100000, 20000000);
}

static double ulps_off(float value, double exact) {
    float rounded = fabsf((float)exact);
    return fabs(value - exact) / (nextafterf(rounded, INFINITY) - rounded);
}

// Of either sign, and as often tiny as large.
static float any_size(Rng *rng, int least_power, int most_power) {
    float mantissa = rng_range(rng, -1, 1);
    return ldexpf(mantissa, least_power + rng_below(rng, most_power - least_power + 1));
}

static void check_angle(float angle) {
    assert_at_most(ulps_off(maths_sin(angle), sin((double)angle)), MOST_ULPS);
    assert_at_most(ulps_off(maths_cos(angle), cos((double)angle)), MOST_ULPS);
    assert_at_most(ulps_off(maths_tan(angle), tan((double)angle)), MOST_ULPS);
}

static void sines_keep_their_bound_also_beside_their_zeros(void **state) {
    (void)state;
    Rng rng = rng_make(1, 0);
    for (int i = 0; i < samples(); i++)
        check_angle(i % 2 ? any_size(&rng, -30, 16) : rng_range(&rng, -1e5f, 1e5f));
    for (int quarters = -63000; quarters <= 63000; quarters++)
        check_angle((float)(quarters * acos(0)));
}

static void angles_and_lengths_keep_their_bound(void **state) {
    (void)state;
    Rng rng = rng_make(2, 0);
    for (int i = 0; i < samples(); i++) {
        int range = i % 2 ? 2 : 120;
        float y = any_size(&rng, -range, range), x = any_size(&rng, -range, range);
        float cosine = i % 2 ? rng_range(&rng, -1, 1) : 1 - fabsf(any_size(&rng, -24, 0));
        assert_at_most(ulps_off(maths_atan2(y, x), atan2((double)y, (double)x)), MOST_ULPS);
        assert_at_most(ulps_off(maths_hypot(y, x), hypot((double)y, (double)x)), MOST_ULPS);
        assert_at_most(ulps_off(maths_acos(cosine), acos((double)cosine)), MOST_ULPS);
    }
}

static void powers_and_logarithms_keep_their_bound(void **state) {
    (void)state;
    Rng rng = rng_make(3, 0);
    for (int i = 0; i < samples(); i++) {
        double x = any_size(&rng, -20, 9), power = any_size(&rng, -4, 3);
        double base = i % 2 ? fabsf(any_size(&rng, -60, 60)) : 1 + any_size(&rng, -23, -1);
        if (base == 0 || base == 1) continue;
        assert_near(maths_exp(x) / expl(x), 1, 1e-15);
        assert_near(maths_log(base) / logl(base), 1, 1e-15);
        assert_near(maths_pow(base, power) / powl(base, power), 1,
                    1e-15 * (1 + fabs(power * log(base))));
    }
}

static void the_edges_are_those_of_libm(void **state) {
    (void)state;
    const float edges[] = {0.0f, -0.0f, 1, -1, INFINITY, -INFINITY};
    for (int i = 0; i < 6; i++)
        for (int k = 0; k < (i < 4 ? 6 : 4); k++) {
            float ours = maths_atan2(edges[i], edges[k]), theirs = atan2f(edges[i], edges[k]);
            assert_memory_equal(&ours, &theirs, sizeof ours);
        }
    assert_true(maths_sin(0) == 0 && maths_cos(0) == 1 && maths_exp(0) == 1 && maths_log(1) == 0);
    assert_true(maths_pow(0, 0) == 1 && maths_pow(0, 2) == 0 && maths_powf(3, 2) == 9);
    assert_true(maths_exp(-1e9) == 0 && maths_exp(1e9) == INFINITY && maths_log(0) == -INFINITY);
    assert_true(maths_acos(1.001f) == 0 && maths_acos(-1.001f) == PI && maths_cos(3e38f) == 1);
    const double bad[] = {maths_sin(NAN), maths_cos(INFINITY), maths_atan2(NAN, 1),
                          maths_log(-1),  maths_acos(NAN),     maths_atan2(1, NAN),
                          maths_exp(NAN), maths_log(NAN)};
    for (int i = 0; i < 8; i++)
        assert_true(isnan(bad[i]));
}

static Vec3 any_direction(Rng *rng) {
    Vec3 direction;
    for (int k = 0; k < 3; k++)
        direction.raw[k] = rng_below(rng, 4) ? rng_bell(rng) : 0;
    return v3_unit_or(direction, V3_UP);
}

static void rotations_do_what_they_say(void **state) {
    (void)state;
    Rng rng = rng_make(4, 0);
    for (int i = 0; i < 5000; i++) {
        Vec3 from = any_direction(&rng), to = i % 10 ? any_direction(&rng) : v3_scale(from, -1);
        Quat a = quat_between(from, to), b = quat_axis_angle(from, rng_range(&rng, -PI, PI));
        assert_at_most(v3_distance(quat_rotate(a, from), to), 2e-3);
        assert_near(cosf(v3_angle(from, to)), v3_dot(from, to), 1e-6);
        assert_at_most(
            v3_distance(quat_rotate(quat_mul(a, b), to), quat_rotate(a, quat_rotate(b, to))), 1e-5);
        Quat again =
            quat_from_axes(quat_rotate(b, V3_X), quat_rotate(b, V3_Y), quat_rotate(b, V3_UP));
        assert_near(fabsf(quat_dot(again, b)), 1, 1e-6);
    }
    assert_at_most(v3_distance(quat_rotate(quat_axis_angle(V3_UP, PI / 2), V3_X), V3_Y), 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sines_keep_their_bound_also_beside_their_zeros),
        cmocka_unit_test(angles_and_lengths_keep_their_bound),
        cmocka_unit_test(powers_and_logarithms_keep_their_bound),
        cmocka_unit_test(the_edges_are_those_of_libm),
        cmocka_unit_test(rotations_do_what_they_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
