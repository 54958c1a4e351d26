// Lift and its gate, balance steps, falling and getting up.
#include "ragdoll/control.h"
#include "tests/support/puppets.h"

static bool lift_off; // and nothing else: Drive.no_lift stops every motor too
static bool lifting;
static float lifted; // N·s, by the lift so far

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void __real_lift_hold(const Control *control, float most);
void __real_physics_apply_force(Physics *physics, BodyId id, Vec3 force);

void __wrap_lift_hold(const Control *control, float most) {
    lifting = true;
    if (!lift_off) __real_lift_hold(control, most);
    lifting = false;
}

void __wrap_physics_apply_force(Physics *physics, BodyId id, Vec3 force) {
    if (lifting) lifted += force.z * TICK_SECONDS;
    __real_physics_apply_force(physics, id, force);
}
// NOLINTEND(bugprone-reserved-identifier)

static Puppets *one_human(int seed) {
    Puppets *puppets = puppets_create(seed, 0);
    puppets_add(puppets, (Puppet){0});
    return puppets;
}

static void add_slab(Puppets *puppets, Vec3 center, Vec3 half) {
    physics_add_solid(puppets->physics,
                      &(SolidDef){.pose = {center, QUAT_IDENTITY}, .half = half, .friction = 1});
}

static void check_standing(const Puppets *puppets, int body) {
    assert_int_equal(puppets->bodies[body].stance, STANCE_UP);
    assert_between(puppets_head(puppets, body), 0.88, 1.12);
}

static void test_without_lift_and_motors_it_collapses(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(2, 20); seed++) {
        Puppets *puppets = one_human(seed);
        puppets_run(puppets, 1);
        puppets->drives[0].no_lift = true;
        puppets_run(puppets, 3);
        assert_at_most(puppets_head(puppets, 0), 0.3);
        puppets->drives[0].no_lift = false;
        puppets_run(puppets, 3);
        check_standing(puppets, 0);
        puppets_destroy(puppets);
    }
}

static void test_the_lift_bears_a_quarter_and_the_legs_could_bear_all(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(2, 20); seed++) {
        Puppets *puppets = one_human(seed);
        puppets_run(puppets, 1);
        lifted = 0;
        puppets_run(puppets, 3);
        assert_between(lifted / 3 / (puppets->bodies[0].mass * GRAVITY), 0.2, 0.33);
        lift_off = true;
        puppets_run(puppets, 3);
        lift_off = false;
        check_standing(puppets, 0);
        assert_int_equal(puppets->falls[0], 0);
        puppets_destroy(puppets);
    }
}

static float least_head_after_shove(int seed, bool no_balance, bool no_lift) {
    Puppets *puppets = one_human(seed);
    lift_off = no_lift;
    puppets->drives[0].no_balance = no_balance;
    puppets_run(puppets, 1);
    puppets_shove(puppets, 0, v3_scale(v3_from_yaw(DEGREES(45) * (float)seed), 200));
    puppets_run(puppets, 3);
    lift_off = false;
    float least = puppets->least_head[0];
    puppets_destroy(puppets);
    return least;
}

static void test_a_shove_that_steps_catch_fells_it_without_them(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(8, 64); seed++) {
        assert_at_least(least_head_after_shove(seed, false, false), 0.7);
        assert_at_most(least_head_after_shove(seed, true, false), 0.5);
    }
}

static void test_without_lift_alone_a_shove_buckles_it(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(8, 64); seed++) {
        float with = least_head_after_shove(seed, false, false);
        assert_at_most(least_head_after_shove(seed, false, true), with - 0.08f);
    }
}

static void test_every_build_gets_up(void **state) {
    (void)state;
    const Puppet builds[] = {{.scale = 0.5f},
                             {.scale = 4},
                             {.skeleton = "horse"},
                             {.skeleton = "beast"},
                             {.skeleton = "cart"}};
    for (int i = 0; i < check_cases(10, 80); i++) {
        Puppets *puppets = puppets_create(i, i % 2 ? DEGREES(20) : 0);
        puppets_add(puppets, builds[i % COUNT_OF(builds)]);
        Ragdoll *body = puppets->bodies;
        float tempo = body->build.tempo;
        ragdoll_knock_down(body, tempo);
        Vec3 top = v3_mad(body->center, V3_UP, 0.4f * body->height);
        Vec3 impulse = v3_scale(v3_from_yaw(1.6f + 2.4f * (float)i), 4 * tempo * body->mass);
        ragdoll_push(body, puppets->physics, body->skeleton->torso, top, impulse, 0.5f);
        puppets_run(puppets, 9 * tempo);
        check_standing(puppets, 0);
        puppets_destroy(puppets);
    }
}

static void test_standing_on_a_slope_it_only_creeps(void **state) {
    (void)state;
    const char *const skeletons[] = {"human", "horse", "beast"};
    for (int i = 0; i < check_cases(3, 24); i++) {
        Puppets *puppets = puppets_create(i, DEGREES(20));
        puppets_add(puppets, (Puppet){skeletons[i % 3], .facing = DEGREES(45) * (float)i});
        puppets_run(puppets, 3);
        Vec3 start = puppets->bodies[0].center;
        puppets_run(puppets, 30);
        assert_at_most(v3_distance(puppets->bodies[0].center, start) / 30,
                       0.03f * puppets->bodies[0].build.tempo);
        assert_int_equal(puppets->falls[0], 0);
        puppets_destroy(puppets);
    }
}

static void test_off_a_ledge_it_falls_like_a_stone(void **state) {
    (void)state;
    Puppets *puppets = puppets_create(1, 0);
    add_slab(puppets, v3(0, 0, 10), v3(2, 2, 10));
    puppets_add(puppets, (Puppet){.at = v3(0, 0, 20)});
    puppets->drives[0].velocity = v3(2, 0, 0);
    const Ragdoll *body = puppets->bodies;
    for (int i = 0; i < 300 && body->center.z > 18; i++)
        puppets_run(puppets, TICK_SECONDS);
    float before = body->velocity.z;
    puppets_run(puppets, 0.5f);
    assert_near(before - body->velocity.z, 0.5f * GRAVITY, 0.25);
    puppets_destroy(puppets);
}

static void test_under_a_bridge_it_walks_on_the_ground(void **state) {
    (void)state;
    Puppets *puppets = one_human(1);
    add_slab(puppets, v3(8, 0, 2.1f), v3(6, 3, 0.15f));
    puppets->drives[0].velocity = v3(2, 0, 0);
    puppets_run(puppets, 2);
    Stride stride = {0};
    puppets_watch(puppets, 3, &stride);
    stride_check(&stride, puppets->bodies, 2);
    assert_near(puppets->bodies[0].footing.ray_to.z, 0, 0.01);
    puppets_destroy(puppets);
}

static void test_it_climbs_a_stair_but_not_a_wall(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(3, 30); seed++) {
        Puppets *puppets = one_human(seed);
        add_slab(puppets, v3(5 + 0.1f * (float)seed, 0, 0), v3(3, 9, 0.25f));
        add_slab(puppets, v3(8, 0, 0), v3(1, 9, 1.45f));
        puppets->drives[0].velocity = v3(2.5f, 0, 0);
        puppets_run(puppets, 7);
        assert_between(puppets->bodies[0].center.x, 6.3, 7);
        assert_between(puppets->bodies[0].center.z, 1, 1.45);
        puppets_destroy(puppets);
    }
}

static void test_on_a_heap_of_corpses_it_does_not_float(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(1, 12); seed++) {
        Puppets *puppets = puppets_create(seed, 0);
        for (int i = 0; i < 10; i++) {
            Vec3 at = v3_scale(v3_from_yaw(2.4f * (float)(i + seed)), 0.5f);
            int corpse = puppets_add(puppets, (Puppet){.at = at, .facing = (float)i});
            ragdoll_kill(&puppets->bodies[corpse], puppets->physics);
            puppets_run(puppets, 0.4f);
        }
        puppets_run(puppets, 1);
        const Ragdoll *body = &puppets->bodies[puppets_add(puppets, (Puppet){.at = v3(0, 0, 1)})];
        puppets_run(puppets, 4);
        // One that has tripped over a corpse is on its hands and knees, which is no floating.
        for (int tick = 0; body->stance != STANCE_UP && tick < 3 * TICKS_PER_SECOND; tick++)
            puppets_run(puppets, TICK_SECONDS);
        int borne = 0;
        for (int i = 0; i < 120; i++) {
            puppets_run(puppets, TICK_SECONDS);
            borne += body->footing.supported;
        }
        assert_at_least(borne, 96);
        assert_int_equal(body->stance, STANCE_UP);
        puppets_destroy(puppets);
    }
}

static void test_a_corpse_lies_still_and_sleeps(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(3, 30); seed++) {
        Puppets *puppets = one_human(seed);
        puppets_run(puppets, 1);
        ragdoll_kill(puppets->bodies, puppets->physics);
        puppets_run(puppets, 10);
        assert_at_most(puppets_point(puppets, 0, "head").z, 0.4);
        assert_true(physics_asleep(puppets->physics, puppets->bodies[0].group));
        puppets_destroy(puppets);
    }
}

static void test_a_leap_lands_on_its_feet(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(3, 30); seed++) {
        Puppets *puppets = one_human(seed);
        puppets_run(puppets, 0.5f);
        Vec3 velocity = v3(2 + (float)(seed % 3) * 1.5f, 0, 4 + (float)(seed % 5));
        ragdoll_leap(puppets->bodies, puppets->physics, velocity);
        float flight = 2 * velocity.z / GRAVITY;
        puppets_run(puppets, flight);
        assert_near(puppets->bodies[0].center.x, velocity.x * flight, 0.15f * velocity.x * flight);
        puppets_run(puppets, 2);
        assert_int_equal(puppets->falls[0], 0);
        check_standing(puppets, 0);
        puppets_destroy(puppets);
    }
}

static void test_a_flier_keeps_its_height_and_falls_when_stunned(void **state) {
    (void)state;
    Puppets *puppets = puppets_create(1, DEGREES(10));
    puppets_add(puppets, (Puppet){0});
    puppets->drives[0] = (Drive){.velocity = v3(3, 0, 0), .vigor = 1, .hover = 3};
    puppets_run(puppets, 5);
    Vec3 foot = puppets_point(puppets, 0, "foot_l");
    assert_near(foot.z - terrain_height(&puppets->terrain, foot.x, foot.y), 3, 0.5);
    assert_near(puppets->bodies[0].velocity.x, 3, 0.3);
    puppets->drives[0].no_lift = true;
    puppets_run(puppets, 3);
    assert_at_most(puppets_head(puppets, 0), 0.4);
    puppets->drives[0].no_lift = false;
    puppets_run(puppets, 5);
    assert_at_least(puppets_head(puppets, 0), 2.4);
    puppets_destroy(puppets);
}

static void test_a_flier_climbs_over_a_wall(void **state) {
    (void)state;
    Puppets *puppets = one_human(1);
    add_slab(puppets, v3(10, 0, 0), v3(0.5f, 9, 6));
    puppets->drives[0] = (Drive){.velocity = v3(3, 0, 0), .vigor = 1, .hover = 2};
    puppets_run(puppets, 12);
    assert_at_least(puppets->bodies[0].center.x, 20);
    assert_near(puppets_point(puppets, 0, "foot_l").z, 2, 0.5);
    puppets_destroy(puppets);
}

static void test_a_winged_thing_with_no_legs_stands_flies_and_lands(void **state) {
    (void)state;
    const char *moth =
        "parts:\n"
        "- {name: body, role: torso, at: [0, 0, 0.3], to: [0, 0, 0.7], radius: 0.3, mass: 20}\n"
        "- {name: head, role: head, parent: body, at: [0, 0, 1.1], radius: 0.15, mass: 4}\n"
        "- {name: wing, role: wing, mirror: true, parent: body, at: [0, 0.3, 0.8],"
        " to: [0, 0.9, 0.8], mass: 3}\n";
    Arena arena = {0};
    Errors errors = {0};
    Puppet puppet = {.def = library_parse(NULL, &skeleton_schema, "moth", moth, &arena, &errors)};
    errors_free(&errors);
    assert_non_null(puppet.def);
    Puppets *puppets = puppets_create(1, 0);
    puppets_add(puppets, puppet);
    puppets_run(puppets, 2);
    check_standing(puppets, 0);
    puppets->drives[0] = (Drive){.velocity = v3(0, 2, 0), .vigor = 1, .hover = 2};
    BodyId wing = puppets->bodies[0].parts[skeleton_find(puppet.def, "wing_l")];
    float flapping = 0;
    for (int i = 0; i < 240; i++) {
        puppets_run(puppets, TICK_SECONDS);
        flapping += fabsf(physics_body(puppets->physics, wing)->spin.x) / 240;
    }
    assert_at_least(flapping, 2);
    assert_at_least(puppets->bodies[0].center.y, 6);
    assert_at_least(puppets->bodies[0].center.z, 2);
    puppets->drives[0] = (Drive){.vigor = 1};
    puppets_run(puppets, 4);
    check_standing(puppets, 0);
    assert_int_equal(puppets->falls[0], 0);
    puppets_destroy(puppets);
    arena_free(&arena);
}

static void test_it_crouches_and_twists_without_falling(void **state) {
    (void)state;
    Puppets *puppets = one_human(1);
    PoseKey twisted = {.time = 1, .pose[POSE_TWIST] = 0.6f};
    GestureDef twist = {.body = {&twisted, 1}};
    puppets->drives[0] = (Drive){
        .vigor = 1, .crouch = 1, .gesture = {.def = &twist, .time = 1}, .lean = v3(0.7f, 0, 0)};
    puppets_run(puppets, 0.6f);
    assert_between(puppets_head(puppets, 0), 0.65, 0.82);
    const Ragdoll *body = &puppets->bodies[0];
    Quat torso = physics_body(puppets->physics, body->parts[body->skeleton->torso])->pose.rotation;
    assert_near(2 * atan2f(torso.z, torso.w), 0.6, 0.15);
    puppets->drives[0].velocity = v3(1.5f, 0, 0);
    puppets_run(puppets, 3);
    puppets->drives[0] = (Drive){.vigor = 1};
    puppets_run(puppets, 1);
    check_standing(puppets, 0);
    assert_int_equal(puppets->falls[0], 0);
    puppets_destroy(puppets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_without_lift_and_motors_it_collapses),
        cmocka_unit_test(test_the_lift_bears_a_quarter_and_the_legs_could_bear_all),
        cmocka_unit_test(test_without_lift_alone_a_shove_buckles_it),
        cmocka_unit_test(test_a_shove_that_steps_catch_fells_it_without_them),
        cmocka_unit_test(test_every_build_gets_up),
        cmocka_unit_test(test_standing_on_a_slope_it_only_creeps),
        cmocka_unit_test(test_off_a_ledge_it_falls_like_a_stone),
        cmocka_unit_test(test_under_a_bridge_it_walks_on_the_ground),
        cmocka_unit_test(test_it_climbs_a_stair_but_not_a_wall),
        cmocka_unit_test(test_on_a_heap_of_corpses_it_does_not_float),
        cmocka_unit_test(test_a_corpse_lies_still_and_sleeps),
        cmocka_unit_test(test_it_crouches_and_twists_without_falling),
        cmocka_unit_test(test_a_flier_climbs_over_a_wall),
        cmocka_unit_test(test_a_winged_thing_with_no_legs_stands_flies_and_lands),
        cmocka_unit_test(test_a_leap_lands_on_its_feet),
        cmocka_unit_test(test_a_flier_keeps_its_height_and_falls_when_stunned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
