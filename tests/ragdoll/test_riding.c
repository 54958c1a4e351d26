// Mounts, carts and those whom they carry.
#include "tests/support/puppets.h"

// The carrier is body 0, with a human in every seat.
static Puppets *loaded(Puppet carrier, int seed, float slope) {
    Puppets *puppets = puppets_create(seed, slope);
    puppets_add(puppets, carrier);
    for (int seat = 0; seat < puppets->bodies[0].skeleton->seats.count; seat++)
        puppets_seat(puppets, (Puppet){0}, 0, seat);
    return puppets;
}

static void check_aboard(const Puppets *puppets) {
    for (int i = 1; i < puppets->count; i++) {
        const Ragdoll *rider = &puppets->bodies[i];
        assert_int_equal(rider->stance, STANCE_RIDING);
        assert_at_most(v3_length(v3_flat(v3_sub(rider->center, puppets->bodies[0].center))), 1.6);
        assert_at_least(puppets_point(puppets, i, "head").z - rider->center.z, 0.4);
        assert_at_most(physics_joint_gap(puppets->physics, rider->group), 0.05);
    }
    assert_int_equal(puppets->falls[0], 0);
}

static void test_mounts_carry_their_riders(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(4, 40); i++) {
        bool horse = i % 2;
        float speed = (horse ? 3.5f : 2) * (i / 2 % 2 ? 1 : 1.8f);
        Puppets *puppets = loaded((Puppet){.skeleton = horse ? "horse" : "beast"}, i, 0);
        puppets->drives[0].velocity = v3(speed, 0, 0);
        puppets_run(puppets, 2);
        Stride stride = {0};
        puppets_watch(puppets, 3, &stride);
        stride_check(&stride, puppets->bodies, speed);
        check_aboard(puppets);
        puppets_destroy(puppets);
    }
}

static void test_a_galloping_horse_stops_and_wheels_without_falling(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(6, 90); i++) {
        Puppets *puppets = loaded((Puppet){.skeleton = "horse"}, i, 0);
        Drive *drive = puppets->drives;
        drive->velocity = v3(7, 0, 0);
        puppets_run(puppets, 2.5f + 0.02f * (float)i);
        drive->facing = DEGREES(90) * (float)(i % 3);
        drive->velocity = v3_scale(v3_from_yaw(drive->facing), i % 3 ? 7 : 0);
        puppets_run(puppets, 6);
        assert_at_most(v3_distance(puppets->bodies[0].velocity, drive->velocity), 1.2);
        check_aboard(puppets);
        puppets_destroy(puppets);
    }
}

static void test_a_rider_turns_in_the_saddle(void **state) {
    (void)state;
    Puppets *puppets = loaded((Puppet){.skeleton = "horse"}, 1, 0);
    puppets->drives[1].facing = DEGREES(50);
    puppets_run(puppets, 2);
    assert_near(puppets->bodies[1].facing, DEGREES(50), 0.2);
    assert_near(puppets->bodies[0].facing, 0, 0.1);
    puppets_destroy(puppets);
}

static void test_a_rider_walks_on_when_its_mount_dies(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(3, 30); seed++) {
        Puppets *puppets = loaded((Puppet){.skeleton = seed % 3 == 2 ? "beast" : "horse"}, seed, 0);
        puppets->drives[0].velocity = v3(3 * (float)(seed % 2), 0, 0);
        puppets_run(puppets, 1.5f);
        ragdoll_kill(puppets->bodies, puppets->physics);
        for (int i = 1; i < puppets->count; i++)
            ragdoll_dismount(&puppets->bodies[i], puppets->physics, puppets->bodies);
        puppets_run(puppets, 4);
        Vec3 carcass = puppets->bodies[0].center;
        for (int i = 1; i < puppets->count; i++) {
            puppets->drives[i].facing = v3_yaw(v3_sub(puppets->bodies[i].center, carcass));
            puppets->drives[i].velocity = v3_scale(v3_from_yaw(puppets->drives[i].facing), 2);
        }
        puppets_run(puppets, 7);
        for (int i = 1; i < puppets->count; i++) {
            assert_int_equal(puppets->bodies[i].stance, STANCE_UP);
            assert_at_least(v3_distance(puppets->bodies[i].center, carcass), 5);
        }
        puppets_destroy(puppets);
    }
}

static void test_a_mount_without_its_riders_is_as_strong_as_one_that_had_none(void **state) {
    (void)state;
    Puppets *ridden = loaded((Puppet){.skeleton = "beast"}, 1, 0), *bare = puppets_create(1, 0);
    puppets_add(bare, (Puppet){.skeleton = "beast"});
    assert_at_least(ridden->bodies->build.weight, bare->bodies->build.weight + 0.5);
    for (int i = 1; i < ridden->count; i++)
        ragdoll_dismount(&ridden->bodies[i], ridden->physics, ridden->bodies);
    assert_near(ridden->bodies->build.weight, bare->bodies->build.weight, 1e-4);
    assert_near(ridden->bodies->build.torque, bare->bodies->build.torque, 1e-4);
    puppets_destroy(ridden);
    puppets_destroy(bare);
}

static void test_a_cart_turns_and_rolls_where_it_is_sent(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(4, 32); i++) {
        Puppets *puppets = loaded((Puppet){.skeleton = "cart", .facing = 1.3f * (float)i}, i,
                                  i % 2 ? DEGREES(20) : 0);
        float way = i % 4 == 3 ? PI : 0;
        puppets->drives[0].facing = way;
        puppets->drives[0].velocity = v3_scale(v3_from_yaw(way), 1.5f);
        puppets_run(puppets, 6);
        const Ragdoll *cart = puppets->bodies;
        assert_at_most(v3_distance(v3_flat(cart->velocity), puppets->drives[0].velocity), 0.25);
        const BodyState *wheel = physics_body(puppets->physics, cart->parts[1]);
        assert_near(v3_length(wheel->spin) * wheel->shape.radius, v3_length(cart->velocity), 0.15);
        check_aboard(puppets);

        puppets->drives[0].velocity = V3_ZERO;
        puppets_run(puppets, 1.5f);
        Vec3 parked = cart->center;
        puppets_run(puppets, 3);
        assert_at_most(v3_distance(cart->center, parked), 0.1);
        puppets_destroy(puppets);
    }
}

static void test_a_wrecked_cart_comes_to_rest(void **state) {
    (void)state;
    Puppets *puppets = puppets_create(1, DEGREES(10));
    puppets_add(puppets, (Puppet){.skeleton = "cart"});
    puppets->drives[0].velocity = v3(-2, 0, 0);
    puppets_run(puppets, 2);
    ragdoll_kill(puppets->bodies, puppets->physics);
    puppets_run(puppets, 5);
    assert_true(physics_asleep(puppets->physics, puppets->bodies[0].group));
    puppets_destroy(puppets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_mounts_carry_their_riders),
        cmocka_unit_test(test_a_galloping_horse_stops_and_wheels_without_falling),
        cmocka_unit_test(test_a_rider_turns_in_the_saddle),
        cmocka_unit_test(test_a_rider_walks_on_when_its_mount_dies),
        cmocka_unit_test(test_a_mount_without_its_riders_is_as_strong_as_one_that_had_none),
        cmocka_unit_test(test_a_wrecked_cart_comes_to_rest),
        cmocka_unit_test(test_a_cart_turns_and_rolls_where_it_is_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
