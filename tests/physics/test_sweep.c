// Sweeps, and the contacts that are asked for.
#include "physics/sweep.h"
#include "tests/support/sandbox.h"

#define SWORD_LENGTH 0.9f
#define SWORD_RADIUS 0.02f

static bool anyone(void *context, int owner) {
    (void)context;
    (void)owner;
    return true;
}

// A sword that turns about the origin, from +x toward +y, by 40° in a tick.
static BodyState turning_sword(void) {
    float rate = DEGREES(40) / TICK_SECONDS;
    return (BodyState){.pose = {v3(SWORD_LENGTH / 2, 0, 0), QUAT_IDENTITY},
                       .velocity = v3(0, rate * SWORD_LENGTH / 2, 0),
                       .spin = v3(0, 0, rate),
                       .shape = {SHAPE_CAPSULE, SWORD_RADIUS, v3(SWORD_LENGTH / 2, 0, 0)}};
}

// A body's centre goes straight within a step, so the tip's path is not quite a circle.
static Vec3 tip_at(float time) {
    BodyState sword = turning_sword();
    return v3_mad(v3_mad(sword.pose.position, sword.velocity, time * TICK_SECONDS),
                  v3_from_yaw(time * DEGREES(40)), SWORD_LENGTH / 2);
}

static Approach first_met(const Physics *physics, const BodyState *body) {
    Approach approach = {0};
    physics_sweep(physics, &(Sweep){body, 0, LAYER_SOLID | LAYER_PART, anyone, NULL}, &approach, 1);
    return approach;
}

static void add_post(Physics *physics, Vec3 place, int index) {
    physics_add_solid(physics, &(SolidDef){.pose = {place, quat_from_yaw(v3_yaw(place))},
                                           .half = v3(0.01f, 0.01f, 1),
                                           .index = index});
}

static void a_thin_post_between_two_poses_is_hit(void **state) {
    (void)state;
    BodyState sword = turning_sword();
    for (int degrees = 2; degrees < 38; degrees++) {
        Physics *physics = physics_create(&(PhysicsDef){0});
        float time = ((float)degrees + 0.37f) / 40;
        add_post(physics, v3_scale(tip_at(time), 0.98f), 0);
        Approach met = first_met(physics, &sword);
        assert_int_equal(met.tag.layer, LAYER_SOLID);
        assert_at_least(met.along, 0.8);
        assert_between(met.time, time - 0.07f, time);
        physics_destroy(physics);
    }
}

static void a_centimeter_decides(void **state) {
    (void)state;
    BodyState sword = turning_sword();
    for (int degrees = 4; degrees < 38; degrees++)
        for (int inside = 0; inside <= 1; inside++) {
            Physics *physics = physics_create(&(PhysicsDef){0});
            float time = (float)degrees / 40, radius = 0.05f;
            Vec3 going = v3_sub(tip_at(time + 0.01f), tip_at(time - 0.01f));
            Vec3 place = v3_mad(tip_at(time), v3_unit_or(v3_cross(going, V3_UP), V3_X),
                                SWORD_RADIUS + radius + (inside ? -0.01f : 0.01f));
            sandbox_add(physics, (Pose){place, QUAT_IDENTITY},
                        (Shape){SHAPE_CAPSULE, .radius = radius}, 1, LAYER_PART);
            assert_int_equal(first_met(physics, &sword).tag.layer, inside ? LAYER_PART : 0);
            physics_destroy(physics);
        }
}

static void what_comes_first_on_the_arc_is_met_first(void **state) {
    (void)state;
    BodyState sword = turning_sword();
    Physics *physics = physics_create(&(PhysicsDef){0});
    add_post(physics, v3_scale(v3_from_yaw(DEGREES(30)), 0.5f), 1);
    add_post(physics, v3_scale(v3_from_yaw(DEGREES(12)), 0.8f), 2);
    assert_int_equal(first_met(physics, &sword).tag.part, 2);
    physics_destroy(physics);
}

static Single floating_ball(Physics *physics, Vec3 place, float mass, Layer layer) {
    return sandbox_add(physics, (Pose){place, QUAT_IDENTITY},
                       (Shape){SHAPE_CAPSULE, .radius = 0.1f}, mass, layer);
}

static void what_comes_to_meet_a_sweep_is_met(void **state) {
    (void)state;
    Physics *physics = physics_create(&(PhysicsDef){0});
    Single ball = floating_ball(physics, v3(0, 0, 0), 1, LAYER_PART);
    sandbox_kick(physics, ball.body, v3(30, 0, 0));
    physics_step(physics);
    float x = sandbox_place(physics, ball.body).x;
    BodyState still = {.pose = {v3(x + 0.5f, 0, 0), QUAT_IDENTITY},
                       .shape = {SHAPE_CAPSULE, 0.05f, v3(0, 0, 1)}};
    Approach met = first_met(physics, &still);
    assert_int_equal(met.body.bits, ball.body.bits);
    assert_near(met.time, 0.35 / 0.5, 0.1);
    assert_near(met.point.x, x + 0.1f, 0.01);
    physics_destroy(physics);
}

// A held ball of 2 kg at 12 m/s, 10 cm from one of 6 kg.
typedef struct Clash {
    Physics *physics;
    Single held, struck;
} Clash;

static Clash clash_begin(void) {
    Physics *physics = physics_create(&(PhysicsDef){0});
    Clash clash = {physics, floating_ball(physics, v3(-0.5f, 0, 0), 2, LAYER_HELD),
                   floating_ball(physics, V3_ZERO, 6, LAYER_PART)};
    sandbox_kick(physics, clash.held.body, v3(12, 0, 0));
    physics_step(physics);
    return clash;
}

// Takes a step with a contact, and returns the impulse that both sides were told of.
static float clash_step(const Clash *clash, ContactDef contact) {
    Vec3 from = sandbox_place(clash->physics, clash->held.body);
    Vec3 to = sandbox_place(clash->physics, clash->struck.body);
    contact.a = clash->held.body;
    contact.b = clash->struck.body;
    contact.point = v3_mad(to, V3_X, -0.1f);
    contact.normal = v3(-1, 0, 0);
    contact.gap = to.x - from.x - 0.2f;
    physics_request_contact(clash->physics, &contact);
    physics_step(clash->physics);
    int count, other_count;
    const Impact *mine = physics_impacts(clash->physics, clash->held.group, &count);
    const Impact *theirs = physics_impacts(clash->physics, clash->struck.group, &other_count);
    assert_int_equal(count, other_count);
    if (count == 0) return 0;
    assert_near(theirs->impulse, mine->impulse, 0);
    assert_near(theirs->normal.x, 1, 1e-6);
    return mine->impulse;
}

static float speed_of(const Clash *clash, Single ball) {
    return physics_body(clash->physics, ball.body)->velocity.x;
}

static void a_held_body_meets_only_what_is_asked_for(void **state) {
    (void)state;
    Clash ghostly = clash_begin(), solid = clash_begin();
    sandbox_run(ghostly.physics, 0.1f);
    assert_near(speed_of(&ghostly, ghostly.held), 12, 1e-3);
    float impulse = 0;
    for (int tick = 0; tick < 4; tick++)
        impulse += clash_step(&solid, (ContactDef){0});
    assert_near(speed_of(&solid, solid.held), 3, 0.02);
    assert_near(speed_of(&solid, solid.struck), 3, 0.02);
    assert_near(impulse, 18, 0.1);
    physics_destroy(ghostly.physics);
    physics_destroy(solid.physics);
}

static void a_contact_that_is_cut_through_takes_a_share_up_to_its_limit(void **state) {
    (void)state;
    const float limits[] = {60, 3}, impulses[] = {1.5f * 4.8f, 3};
    for (int i = 0; i < 2; i++) {
        Clash clash = clash_begin();
        float impulse =
            clash_step(&clash, (ContactDef){.most_impulse = limits[i], .kept_speed = 7.2f});
        assert_near(impulse, impulses[i], 0.02);
        assert_near(speed_of(&clash, clash.held), 12 - impulse / 2, 0.02);
        assert_near(speed_of(&clash, clash.struck), impulse / 6, 0.02);
        physics_destroy(clash.physics);
    }
}

static void an_impulse_is_summed_over_the_substeps(void **state) {
    (void)state;
    Physics *physics = physics_create(&(PhysicsDef){0});
    // The jolt of this kick has its step cut into eight.
    Clash clash = {physics, floating_ball(physics, v3(-0.2f, 0, 0), 2, LAYER_HELD),
                   floating_ball(physics, V3_ZERO, 6, LAYER_PART)};
    sandbox_kick(physics, clash.held.body, v3(40, 0, 0));
    assert_near(clash_step(&clash, (ContactDef){0}), 60, 0.5);
    assert_int_equal(physics_stats(physics).rows, 8);
    physics_destroy(physics);
}

static void a_bad_contact_is_ignored(void **state) {
    (void)state;
    Clash clash = clash_begin();
    assert_near(clash_step(&clash, (ContactDef){.friction = NAN}), 0, 0);
    physics_request_contact(
        clash.physics, &(ContactDef){.a = clash.held.body, .b = clash.struck.body, .normal = V3_X});
    physics_remove_group(clash.physics, clash.struck.group);
    physics_step(clash.physics);
    assert_near(speed_of(&clash, clash.held), 12, 1e-3);
    assert_false(physics_faulted(clash.physics, clash.held.group));
    physics_destroy(clash.physics);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thin_post_between_two_poses_is_hit),
        cmocka_unit_test(a_centimeter_decides),
        cmocka_unit_test(what_comes_first_on_the_arc_is_met_first),
        cmocka_unit_test(what_comes_to_meet_a_sweep_is_met),
        cmocka_unit_test(a_held_body_meets_only_what_is_asked_for),
        cmocka_unit_test(a_contact_that_is_cut_through_takes_a_share_up_to_its_limit),
        cmocka_unit_test(an_impulse_is_summed_over_the_substeps),
        cmocka_unit_test(a_bad_contact_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
