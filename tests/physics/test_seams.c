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
    float hard = 0;
    for (int k = 0; k < 18; k++) {
        float speed = 2 + 4 * (float)(k % 3), scale = k % 2 ? 1 : 1.4f;
        float offset = 0.01f + 0.012f * (float)k;
        Outcome cut = collide_in_the_air(1, speed, scale, offset);
        Outcome whole = collide_in_the_air(0, speed, scale, offset);
        assert_at_least(cut.seam_contacts, 1);
        assert_int_equal(whole.seam_contacts, 0);
        assert_near(cut.momentum, 1, 0.01);
        assert_at_most(cut.energy, 1);
        // Seams run through the gentlest contacts, which must come out as they would uncut. In a
        // hard collision that is cut all over, limbs slip past each other, and a glancing one may
        // lose half of its speed; but most lose little.
        float share = cut.struck_speed / whole.struck_speed;
        assert_between(share, speed < 3 ? 0.9 : 0.4, 1.15);
        if (speed > 3) hard += share / 12;
    }
    assert_between(hard, 0.75, 1.05);
}

// With no joints to make its impulse err, a seam is exact: balls that meet go on as one.
static void balls_that_meet_across_a_seam_share_their_speed_at_once(void **state) {
    (void)state;
    for (int k = 0; k < 12; k++) {
        float speed = 1 + 3 * (float)(k % 4), mass = 5 * (float)(1 << k / 4);
        Physics *physics = physics_create(&(PhysicsDef){.world_bodies = 1});
        Single struck = sandbox_ball(physics, V3_ZERO, 0.3f, 10);
        Single thrown = sandbox_ball(physics, v3(-1, 0, 0), 0.3f, mass);
        sandbox_kick(physics, thrown.body, v3(speed, 0, 0));
        const Vec3 *velocity = &physics_body(physics, struck.body)->velocity;
        for (int tick = 0; tick < 60 && velocity->x == 0; tick++)
            physics_step(physics);
        // One step closes the gap, and the next stops them.
        physics_step(physics);
        assert_int_equal(physics_stats(physics).seam_contacts, 1);
        float shared = speed * mass / (mass + 10);
        assert_near(velocity->x, shared, 0.01 * shared);
        assert_near(physics_body(physics, thrown.body)->velocity.x, shared, 0.01 * shared);
        physics_destroy(physics);
    }
}

// Room for two balls in a world. One leans on the first from the side, and one runs into it; the
// one that leans is made earlier, so that only urgency gives the other the room.
static void the_harder_of_two_contacts_is_the_one_that_is_not_cut(void **state) {
    (void)state;
    Physics *physics = physics_create(&(PhysicsDef){.world_bodies = 2});
    const Vec3 places[] = {V3_ZERO, v3(0, 0.595f, 0), v3(-1, 0, 0)};
    Single balls[3];
    for (int i = 0; i < 3; i++)
        balls[i] = sandbox_ball(physics, places[i], 0.3f, 10);
    sandbox_kick(physics, balls[2].body, v3(8, 0, 0));
    for (int tick = 0; tick < 60 && physics_body(physics, balls[0].body)->velocity.x == 0; tick++)
        physics_step(physics);
    ContactPoint points[3];
    assert_int_equal(physics_contacts(physics, points, COUNT_OF(points)), 2);
    for (int i = 0; i < 2; i++)
        assert_int_equal(points[i].seam, fabsf(points[i].normal.y) > 0.9f);
    physics_destroy(physics);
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
    for (int i = 0; i < 400; i++) {
        int column = i % 20 - 10, row = i / 20 - 10;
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
        cmocka_unit_test(balls_that_meet_across_a_seam_share_their_speed_at_once),
        cmocka_unit_test(the_harder_of_two_contacts_is_the_one_that_is_not_cut),
        cmocka_unit_test(changing_worlds_leaves_no_trace),
        cmocka_unit_test(the_hash_is_the_same_on_any_number_of_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
