// Cutting a crowd into worlds must not change what it does.
#include "base/memory.h"
#include "tests/support/sandbox.h"

#include <ode/ode.h>

typedef struct Outcome {
    float momentum, energy; // along x, and of level motion, as shares of those before
    float struck_speed;
    int seam_contacts;
} Outcome;

static Outcome collide_in_the_air(int world_bodies, float speed, float scale, float offset) {
    Physics *physics = physics_create(&(PhysicsDef){.world_bodies = world_bodies});
    Dummy dummies[] = {sandbox_dummy(physics, v3(-1, offset, 0), scale, 0),
                       sandbox_dummy(physics, V3_ZERO, 1, 1)};
    sandbox_throw(physics, &dummies[0], v3(speed, 0, 0));
    Outcome outcome = {0};
    for (int tick = 0; tick < 60; tick++) {
        physics_step(physics);
        outcome.seam_contacts += physics_stats(physics).seam_contacts;
    }
    float mass = 70 * scale * scale * scale;
    for (int i = 0; i < 2 * DUMMY_PARTS; i++) {
        const BodyState *part = physics_body(physics, dummies[i % 2].parts[i / 2]);
        Vec3 velocity = v3_add(part->velocity, v3(0, 0, GRAVITY));
        outcome.momentum += part->mass * velocity.x / (mass * speed);
        outcome.energy += part->mass * v3_dot(velocity, velocity) / (mass * speed * speed);
    }
    outcome.struck_speed = sandbox_velocity(physics, &dummies[1]).x;
    physics_destroy(physics);
    return outcome;
}

static void a_collision_across_a_seam_keeps_its_momentum_and_gains_no_energy(void **state) {
    (void)state;
    for (int k = 0; k < 18; k++) {
        float speed = 2 + 4 * (float)(k % 3), scale = k % 2 ? 1 : 1.4f;
        float offset = 0.01f + 0.012f * (float)k;
        Outcome cut = collide_in_the_air(1, speed, scale, offset);
        Outcome whole = collide_in_the_air(0, speed, scale, offset);
        assert_at_least(cut.seam_contacts, 1);
        assert_int_equal(whole.seam_contacts, 0);
        assert_near(cut.momentum, 1, 0.01);
        assert_at_most(cut.energy, 1);
        // Even with every contact of the collision cut, the struck figure is knocked away.
        assert_between(cut.struck_speed / whole.struck_speed, speed < 3 ? 0.85 : 0.4, 1.15);
    }
}

// The same tumble alone, and while a crowd comes and goes and so moves it from world to world.
static void changing_worlds_leaves_no_trace(void **state) {
    (void)state;
    Physics *alone = sandbox_create(), *among = sandbox_create();
    GroupId crowd[40];
    for (int i = 0; i < 40; i++)
        crowd[i] = sandbox_dummy(among, v3(20 + 3 * (float)i, 0, 0), 1.1f, i).group;
    Dummy one = sandbox_dummy(alone, V3_UP, 1, 0), other = sandbox_dummy(among, V3_UP, 1, 0);
    sandbox_kick(alone, one.parts[0], v3(3, 1, 0));
    sandbox_kick(among, other.parts[0], v3(3, 1, 0));
    for (int tick = 0; tick < 80; tick++) {
        physics_remove_group(among, crowd[tick / 2]);
        physics_step(alone);
        physics_step(among);
        for (int i = 0; i < DUMMY_PARTS; i++)
            assert_at_most(v3_distance(sandbox_place(alone, one.parts[i]),
                                       sandbox_place(among, other.parts[i])),
                           1e-6);
    }
    physics_destroy(alone);
    physics_destroy(among);
}

static uint64_t crush_hash(int threads) {
    Pool *pool = pool_create(threads);
    Physics *physics =
        physics_create(&(PhysicsDef){.terrain = sandbox_floor(), .pool = pool, .world_bodies = 60});
    for (int i = 0; i < 100; i++) {
        int column = i % 10 - 5, row = i / 10 - 5;
        Vec3 place = v3(0.6f * (float)column, 0.65f * (float)row, 0);
        Dummy dummy = sandbox_dummy(physics, place, 1 - 0.02f * (float)(i % 4), i);
        sandbox_throw(physics, &dummy, v3_scale(place, -1));
    }
    int seams = 0, worlds = 0;
    for (int tick = 0; tick < 40; tick++) {
        physics_step(physics);
        seams += physics_stats(physics).seam_contacts;
        worlds = maxi(worlds, physics_stats(physics).worlds);
    }
    assert_at_least(seams, 100);
    assert_at_least(worlds, 5);
    uint64_t hash = state_hash(0, &physics_state, physics);
    physics_destroy(physics);
    pool_destroy(pool);
    return hash;
}

static void the_hash_is_the_same_on_any_number_of_threads(void **state) {
    (void)state;
    const int threads[] = {2, 3, 8};
    unsigned long seed = dRandGetSeed();
    uint64_t hash = crush_hash(1);
    for (int i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(crush_hash(threads[i]), hash);
    assert_int_equal(dRandGetSeed(), seed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_collision_across_a_seam_keeps_its_momentum_and_gains_no_energy),
        cmocka_unit_test(changing_worlds_leaves_no_trace),
        cmocka_unit_test(the_hash_is_the_same_on_any_number_of_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
