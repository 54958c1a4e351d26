// The patches for what the solver cannot do. Each test fails without its patch, and reads its
// count.
#include "physics/state/state.h"
#include "tests/support/sandbox.h"

#include "base/rng.h"

static double energy_of(const Physics *physics, const Dummy *dummy) {
    double energy = 0;
    for (int i = 0; i < DUMMY_PARTS; i++) {
        const Body *body = body_of(physics, slots_find(&physics->body_slots, dummy->parts[i].bits));
        const BodyState *state = &body->state;
        Vec3 spin = quat_rotate(quat_inverse(state->pose.rotation), state->spin);
        energy += state->mass * (GRAVITY * state->pose.position.z +
                                 v3_dot(state->velocity, state->velocity) / 2) +
                  v3_dot(spin, body_inertia_times(body, spin)) / 2;
    }
    return energy;
}

static void a_corpse_that_is_left_alone_gains_no_energy(void **state) {
    (void)state;
    int seeds = check_cases(10, 60);
    double taken = 0, gained = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Physics *physics = sandbox_create();
        Rng rng = rng_make((uint64_t)seed, 0);
        Dummy corpse = sandbox_dummy(physics, v3(0, 0, 1), 1, 0);
        physics_set_passive(physics, corpse.group, true);
        for (int i = 0; i < DUMMY_PARTS; i++)
            sandbox_kick(physics, corpse.parts[i], v3(5 * rng_bell(&rng), 5 * rng_bell(&rng), -12));
        physics_step(physics);
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
            double before = energy_of(physics, &corpse);
            physics_step(physics);
            gained += fmax(energy_of(physics, &corpse) - before, 0);
        }
        taken += physics_relief(physics).joules;
        physics_destroy(physics);
    }
    // A body that the ground lifts out of itself may have too little motion to pay with.
    assert_at_most(gained, 3 * seeds);
    assert_at_least(taken, 1);
}

static void a_shield_that_is_dropped_through_a_corpse_comes_to_rest(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(12, 60); seed++) {
        Physics *physics = sandbox_create();
        Rng rng = rng_make((uint64_t)seed, 0);
        Dummy corpse = sandbox_dummy(physics, V3_ZERO, 1, 0);
        Vec3 limb = sandbox_place(physics, corpse.parts[1 + seed % (DUMMY_PARTS - 1)]);
        Quat turn = quat_from_euler(v3(rng_bell(&rng), rng_bell(&rng), rng_bell(&rng)));
        Single shield = sandbox_add(physics, (Pose){v3_mad(limb, V3_UP, 0.1f), turn},
                                    (Shape){SHAPE_BOX, 0, v3(0.035f, 0.3f, 0.6f)}, 4, LAYER_LOOSE);
        physics_set_passive(physics, corpse.group, true);
        physics_set_passive(physics, shield.group, true);
        sandbox_run(physics, 10);
        assert_true(physics_asleep(physics, corpse.group) && physics_asleep(physics, shield.group));
        assert_at_least(physics_relief(physics).skewered, 1);
        physics_destroy(physics);
    }
}

static void a_ball_that_may_sleep_rolls_to_a_stop(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    Single ball = sandbox_ball(physics, v3(0, 0, 0.2f), 0.2f, 3);
    physics_set_passive(physics, ball.group, true);
    sandbox_kick(physics, ball.body, v3(3, 0, 0));
    sandbox_run(physics, 6);
    assert_true(physics_asleep(physics, ball.group));
    assert_between(sandbox_place(physics, ball.body).x, 1, 6);
    physics_destroy(physics);
}

static void a_heavy_crate_on_a_light_one_takes_the_substeps_of_a_stack(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    sandbox_crate(physics, v3(0, 0, 0.5f), 1);
    sandbox_add(physics, (Pose){v3(0, 0, 1.5f), QUAT_IDENTITY},
                (Shape){SHAPE_BOX, 0, v3(0.4f, 0.4f, 0.5f)}, 200, LAYER_PROP);
    sandbox_run(physics, 0.2f);
    PhysicsStats stats = physics_stats(physics);
    assert_at_least(stats.contacts, 8);
    assert_int_equal(stats.rows, 3 * stats.contacts * MAX_SUBSTEPS);
    physics_destroy(physics);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_corpse_that_is_left_alone_gains_no_energy),
        cmocka_unit_test(a_shield_that_is_dropped_through_a_corpse_comes_to_rest),
        cmocka_unit_test(a_ball_that_may_sleep_rolls_to_a_stop),
        cmocka_unit_test(a_heavy_crate_on_a_light_one_takes_the_substeps_of_a_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
