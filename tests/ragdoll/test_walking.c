// Walking at any speed, in any direction, on any ground.
#include "base/files.h"
#include "tests/support/puppets.h"

#include <string.h>

typedef struct Walk {
    Puppet puppet;
    float speed, direction, slope;
} Walk;

static Puppets *set_off(Walk walk, int seed) {
    Puppets *puppets = puppets_create(seed, walk.slope);
    puppets_add(puppets, walk.puppet);
    puppets->drives[0].velocity = v3_scale(v3_from_yaw(walk.direction), walk.speed);
    return puppets;
}

// It steps, keeps its course, and stands still when told to stop.
static StrideFigures check_walk(Walk walk, int seed) {
    Puppets *puppets = set_off(walk, seed);
    const Ragdoll *body = puppets->bodies;
    float tempo = body->build.tempo;
    puppets_run(puppets, 1.5f * tempo);
    Stride stride = {0};
    puppets_watch(puppets, 3 * tempo, &stride);
    stride_check(&stride, body, walk.speed);
    assert_near(angle_wrap(v3_yaw(stride_figures(&stride).velocity) - walk.direction), 0, 0.2);
    puppets->drives[0].velocity = V3_ZERO;
    puppets_run(puppets, 2.5f * tempo);
    assert_at_most(v3_length(body->velocity), 0.3f * tempo);
    assert_near(angle_wrap(body->facing - walk.puppet.facing), 0, 0.3);
    assert_int_equal(puppets->falls[0], 0);
    puppets_destroy(puppets);
    return stride_figures(&stride);
}

static void test_it_walks_and_runs(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(5, 90); i++) {
        float way = 2.4f * (float)i;
        StrideFigures steps = check_walk((Walk){{.facing = way}, 0.5f + (float)(i % 5), way, 0}, i);
        if (i < 5)
            print_message("%.2f m/s: %.1f steps a second, slip %.2f, contact %.2f\n",
                          v3_length(steps.velocity), steps.cadence, steps.slip, steps.contact);
    }
}

static void test_it_strafes_and_backs_away(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(7, 84); i++)
        check_walk((Walk){{0}, 1 + (float)(i % 3), DEGREES(45) * (float)(1 + i % 7), 0}, i);
}

static void test_every_skeleton_with_legs_takes_a_slope_along_grid_lines(void **state) {
    (void)state;
    const char *const skeletons[] = {"human", "horse", "beast"};
    for (int i = 0; i < check_cases(12, 72); i++) {
        float way = DEGREES(90) * (float)(i % 4);
        check_walk((Walk){{.skeleton = skeletons[i % 3], .facing = way}, 2.2f, way, DEGREES(20)},
                   i);
    }
}

static void test_any_size_and_mass_walks_alike(void **state) {
    (void)state;
    const char *const skeletons[] = {"human", "horse"};
    const float scales[] = {0.5f, 4, 2};
    const float masses[] = {1, 20000};
    for (int i = 0; i < check_cases(8, 12); i++) {
        Puppet puppet = {skeletons[i % 2], .scale = scales[i / 4], .mass = masses[i / 2 % 2]};
        check_walk((Walk){puppet, 2.2f * sqrtf(puppet.scale), 0, 0}, i);
    }
}

static void test_asked_for_too_much_speed_it_keeps_its_feet(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(4, 24); i++) {
        Puppet puppet = {i % 2 ? "horse" : "human", .scale = i / 2 % 2 ? 0.5f : 1};
        Puppets *puppets = set_off((Walk){puppet, 30, 0, DEGREES(-5) * (float)(i / 4 % 3)}, i);
        puppets_run(puppets, 6);
        assert_at_least(puppets->bodies[0].velocity.x / puppets->bodies[0].build.tempo, 3.2);
        assert_int_equal(puppets->falls[0], 0);
        puppets_destroy(puppets);
    }
}

static void test_a_skeleton_that_nobody_tuned_walks(void **state) {
    (void)state;
    const char *beetle = "parts:\n"
                         "- {name: shell, role: torso, at: [-0.4, 0, 0.55], to: [0.4, 0, 0.55], "
                         "radius: 0.25, mass: 50}\n"
                         "- {name: a, role: thigh, mirror: true, parent: shell, at: [0.45, 0.2, "
                         "0.55], to: [0.6, 0.6, 0.6], mass: 5}\n"
                         "- {name: b, role: thigh, mirror: true, parent: shell, at: [0, 0.2, "
                         "0.55], to: [0, 0.65, 0.6], mass: 5}\n"
                         "- {name: c, role: thigh, mirror: true, parent: shell, at: [-0.45, 0.2, "
                         "0.55], to: [-0.6, 0.6, 0.6], mass: 5}\n"
                         "- {name: d, role: shin, mirror: true, parent: a, at: [0.6, 0.6, 0.6], "
                         "to: [0.65, 0.7, 0.1], mass: 4}\n"
                         "- {name: e, role: shin, mirror: true, parent: b, at: [0, 0.65, 0.6], to: "
                         "[0, 0.75, 0.1], mass: 4}\n"
                         "- {name: f, role: shin, mirror: true, parent: c, at: [-0.6, 0.6, 0.6], "
                         "to: [-0.65, 0.7, 0.1], mass: 4}\n";
    Arena arena = {0};
    Errors errors = {0};
    const SkeletonDef *def =
        library_parse(NULL, &skeleton_schema, "beetle", beetle, &arena, &errors);
    errors_free(&errors);
    assert_non_null(def);
    check_walk((Walk){{.def = def}, 1.5f, 0, 0}, 1);
    arena_free(&arena);
}

static void test_the_skeleton_in_the_manual_walks(void **state) {
    (void)state;
    Arena arena = {0};
    Errors errors = {0};
    size_t size = 0;
    const char *page = file_read(SOURCE_DIR "/docs/movement.md", 1, &size, &arena, &errors);
    const char *start = strstr(page, "parts:\n");
    const char *text = arena_printf(&arena, "%.*s", (int)(strstr(start, "```") - start), start);
    const SkeletonDef *def = library_parse(NULL, &skeleton_schema, "bird", text, &arena, &errors);
    errors_free(&errors);
    assert_non_null(def);
    check_walk((Walk){{.def = def}, 2.5f, 0, 0}, 1);
    arena_free(&arena);
}

static void test_it_follows_sudden_turns_without_falling(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(4, 40); seed++) {
        Puppets *puppets =
            set_off((Walk){{.skeleton = seed % 4 == 3 ? "horse" : "human"}, 0, 0, 0}, seed);
        Rng rng = rng_make((uint64_t)seed, 0);
        Drive *drive = puppets->drives;
        for (int i = 0; i < 12; i++) {
            drive->facing = rng_range(&rng, -PI, PI);
            drive->velocity = v3_scale(v3_from_yaw(drive->facing), rng_range(&rng, 0, 4.5f));
            puppets_run(puppets, rng_range(&rng, 0.2f, 1.5f));
        }
        puppets_run(puppets, 2);
        assert_near(angle_wrap(puppets->bodies[0].facing - drive->facing), 0, 0.4);
        assert_int_equal(puppets->falls[0], 0);
        puppets_destroy(puppets);
    }
}

typedef struct Manner {
    float right_down; // the share of ticks for which the right foot is planted
    float sway;       // m: the mean distance of the head from over the hips
} Manner;

static Manner watch_manner(float vigor, float lame) {
    Puppets *puppets = set_off((Walk){{0}, 1.2f, 0, 0}, 1);
    puppets->drives[0].vigor = vigor;
    puppets->drives[0].lame[SIDE_RIGHT] = lame;
    Manner manner = {0};
    enum { TICKS = 480 };
    for (int i = 0; i < TICKS; i++) {
        puppets_run(puppets, TICK_SECONDS);
        manner.right_down += puppets_point(puppets, 0, "foot_r").z < 0.01f ? 1.0f / TICKS : 0;
        manner.sway +=
            fabsf(puppets_point(puppets, 0, "head").y - puppets->bodies[0].center.y) / TICKS;
    }
    assert_at_least(puppets->bodies[0].center.x, 7.5);
    assert_int_equal(puppets->falls[0], 0);
    puppets_destroy(puppets);
    return manner;
}

static void test_it_limps_on_a_lame_leg_and_reels_when_weak(void **state) {
    (void)state;
    Manner fit = watch_manner(1, 0);
    assert_at_least(fit.sway, 0.015);
    assert_at_most(watch_manner(1, 1).right_down, fit.right_down - 0.07f);
    assert_at_least(watch_manner(0.2f, 0).sway, 1.5f * fit.sway);
}

static void test_it_crosses_a_field_of_corpses(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(2, 20); seed++) {
        Puppets *puppets = set_off((Walk){{0}, 0, 0, 0}, seed);
        Rng rng = rng_make((uint64_t)seed, 0);
        for (int i = 0; i < 6; i++) {
            int corpse = puppets_add(
                puppets, (Puppet){.at = v3(2.5f + 0.7f * (float)i, i % 2 ? 0.3f : -0.3f, 0),
                                  .facing = rng_range(&rng, -PI, PI)});
            ragdoll_kill(&puppets->bodies[corpse], puppets->physics);
        }
        puppets_run(puppets, 2);
        puppets->drives[0].velocity = v3(2.2f, 0, 0);
        puppets_run(puppets, 12);
        assert_at_least(puppets->bodies[0].center.x, 9);
        puppets_destroy(puppets);
    }
}

static void test_crowds_that_collide_stay_on_the_ground_and_on_their_feet(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(1, 10); seed++) {
        Puppets *puppets = puppets_create(seed, 0);
        for (int i = 0; i < 24; i++) {
            float side = i % 2 ? 1 : -1;
            int rank = i / 8;
            Vec3 at = v3(side * (3 + (float)rank), 0.8f * (float)(i / 2 % 4) + 0.1f * side, 0);
            puppets_add(puppets, (Puppet){.at = at, .facing = i % 2 ? PI : 0});
            puppets->drives[i].velocity = v3(-2.5f * side, 0, 0);
        }
        int falls = 0;
        for (int tick = 0; tick < 300; tick++) {
            puppets_run(puppets, TICK_SECONDS);
            for (int i = 0; i < puppets->count; i++)
                assert_at_most(puppets_head(puppets, i), 1.3);
        }
        for (int i = 0; i < puppets->count; i++)
            falls += puppets->falls[i];
        assert_at_most(falls, 4);
        puppets_destroy(puppets);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_walks_and_runs),
        cmocka_unit_test(test_it_strafes_and_backs_away),
        cmocka_unit_test(test_every_skeleton_with_legs_takes_a_slope_along_grid_lines),
        cmocka_unit_test(test_any_size_and_mass_walks_alike),
        cmocka_unit_test(test_asked_for_too_much_speed_it_keeps_its_feet),
        cmocka_unit_test(test_a_skeleton_that_nobody_tuned_walks),
        cmocka_unit_test(test_the_skeleton_in_the_manual_walks),
        cmocka_unit_test(test_it_follows_sudden_turns_without_falling),
        cmocka_unit_test(test_it_limps_on_a_lame_leg_and_reels_when_weak),
        cmocka_unit_test(test_it_crosses_a_field_of_corpses),
        cmocka_unit_test(test_crowds_that_collide_stay_on_the_ground_and_on_their_feet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
