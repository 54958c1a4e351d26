// Rays, overlaps, terrain and the broad phase, against slow and plain answers.
#include "physics/collide/grid.h"
#include "physics/state/kernels.h"
#include "tests/support/sandbox.h"

enum { CORNERS = 21 };

static Capsule random_capsule(Rng *rng) {
    Capsule capsule = {.center = sandbox_vector(rng, 0.6f), .radius = 0.1f};
    int kind = rng_below(rng, 4);
    capsule.half = kind == 0 ? V3_ZERO : kind == 1 ? v3(0, 0, 0.3f) : sandbox_vector(rng, 0.5f);
    return capsule;
}

static float sampled_gap(const Capsule *a, const Capsule *b) {
    float least = INFINITY;
    for (int i = -200; i <= 200; i++) {
        Vec3 point = v3_sub(v3_mad(a->center, a->half, (float)i / 200), b->center);
        float along = clampf(v3_dot(point, b->half) / maxf(v3_dot(b->half, b->half), 1e-9f), -1, 1);
        least = minf(least, v3_distance(point, v3_scale(b->half, along)));
    }
    return least - a->radius - b->radius;
}

static void the_vector_capsule_test_is_right_and_has_the_plain_bits(void **state) {
    (void)state;
    Rng rng = rng_make(1, 0);
    for (int i = 0; i < check_cases(500, 50000); i++) {
        CapsuleBlock block = {.used = (1U << BLOCK_CAPSULES) - 1};
        for (int lane = 0; lane < BLOCK_CAPSULES; lane++) {
            Capsule capsule = random_capsule(&rng);
            capsules_set(&block, lane, &capsule);
        }
        Capsule probe = random_capsule(&rng), other = capsules_get(&block, i % BLOCK_CAPSULES);
        float plain[BLOCK_CAPSULES], wide[BLOCK_CAPSULES];
        unsigned overlaps = kernels_choose(1)->test_capsules(&probe, &block, plain);
        for (int lanes = 4; lanes <= BLOCK_CAPSULES; lanes *= 2) {
            assert_int_equal(kernels_choose(lanes)->test_capsules(&probe, &block, wide), overlaps);
            assert_memory_equal(plain, wide, sizeof plain);
        }
        assert_near(plain[i % BLOCK_CAPSULES], sampled_gap(&probe, &other), 0.003);
    }
}

static void note_visit(void *context, int item) {
    array_push((Indices *)context, item);
}

static Bounds random_bounds(Rng *rng) {
    const float sizes[] = {0.5f, 1, 1, 2, 8, 300};
    Vec3 center = sandbox_vector(rng, rng_below(rng, 20) ? 15 : 9e4f);
    return bounds_around(center, sandbox_vector(rng, sizes[rng_below(rng, COUNT_OF(sizes))]), 0);
}

static void the_grid_finds_each_overlap_once_and_in_order_whatever_its_past(void **state) {
    (void)state;
    enum { ITEMS = 400 };
    Rng rng = rng_make(2, 0);
    Grid grid = {0};
    Bounds placed[ITEMS];
    for (int i = 0; i < 6 * ITEMS; i++) {
        placed[i % ITEMS] = rng_below(&rng, 10) ? random_bounds(&rng) : BOUNDS_EMPTY;
        grid_place(&grid, i % ITEMS, placed[i % ITEMS]);
        grid_tidy(&grid, 30);
        Indices visits = {0}, overlaps = {0};
        Bounds query = random_bounds(&rng);
        grid_visit(&grid, query, note_visit, &visits);
        for (int k = 0; k < ITEMS && k <= i; k++)
            if (bounds_overlap(&placed[k], &query)) array_push(&overlaps, k);
        assert_int_equal(visits.count, overlaps.count);
        assert_memory_equal(visits.items, overlaps.items, sizeof(int) * (size_t)visits.count);
        array_free(&visits);
        array_free(&overlaps);
    }
    state_clear(&grid_state, &grid);
}

static Terrain rough_terrain(float heights[CORNERS * CORNERS]) {
    Rng rng = rng_make(3, 0);
    for (int i = 0; i < CORNERS * CORNERS; i++)
        heights[i] = rng_range(&rng, -0.4f, 0.4f);
    return (Terrain){{{-10, -10}}, 1, CORNERS, CORNERS, heights};
}

static void a_ray_meets_rough_ground_where_it_first_dips_under(void **state) {
    (void)state;
    float heights[CORNERS * CORNERS];
    Terrain terrain = rough_terrain(heights);
    Physics *physics = physics_create(&(PhysicsDef){.terrain = terrain});
    Rng rng = rng_make(4, 0);
    for (int i = 0; i < check_cases(1000, 20000); i++) {
        Vec3 from = sandbox_vector(&rng, 10), to = sandbox_vector(&rng, 10);
        // Along grid lines, along the cells' diagonals, and straight down onto corners.
        if (i % 4 >= 1) to.x = from.x = roundf(from.x);
        if (i % 4 == 2) to.y = from.y = roundf(from.y);
        if (i % 4 == 3) from.x = from.y, to.x = to.y;
        from.z = 0.5f;
        to.z = -0.5f;
        Touch touch;
        assert_true(physics_ray(physics, from, to, EVERYTHING, &touch));
        assert_near(touch.point.z, terrain_height(&terrain, touch.point.x, touch.point.y), 1e-3);
        assert_at_least(touch.normal.z, 0.6);
        for (int k = 0; k < 50; k++) {
            Vec3 before = v3_lerp(from, touch.point, (float)k / 50);
            assert_at_least(before.z - terrain_height(&terrain, before.x, before.y), -1e-3);
        }
    }
    physics_destroy(physics);
}

static void things_dropped_on_rough_ground_rest_on_it(void **state) {
    (void)state;
    float heights[CORNERS * CORNERS];
    Terrain terrain = rough_terrain(heights);
    Physics *physics = physics_create(&(PhysicsDef){.terrain = terrain});
    const Shape shapes[] = {{SHAPE_CAPSULE, 0.1f, V3_ZERO},
                            {SHAPE_CAPSULE, 0.1f, v3(0.6f, 0.2f, 0)},
                            {SHAPE_BOX, 0, v3(0.5f, 0.4f, 0.15f)}};
    Single things[36];
    for (int i = 0; i < 36; i++) {
        int column = i % 6 - 3, row = i / 6 - 3;
        Pose pose = {v3(1.7f * (float)column, 1.5f * (float)row, 1), QUAT_IDENTITY};
        things[i] = sandbox_add(physics, pose, shapes[i % 3], 5, LAYER_LOOSE);
        physics_set_passive(physics, things[i].group, true);
    }
    sandbox_run(physics, 15);
    for (int i = 0; i < 36; i++) {
        Vec3 place = sandbox_place(physics, things[i].body);
        assert_between(place.z - terrain_height(&terrain, place.x, place.y), 0.07, 0.7);
        assert_true(physics_asleep(physics, things[i].group));
    }
    physics_destroy(physics);
}

static void the_void_has_no_ground_and_its_edge_is_a_cliff(void **state) {
    (void)state;
    const float heights[] = {0, 0, NAN, 0, 0, NAN};
    Terrain terrain = {{{-10, -5}}, 10, 3, 2, heights};
    Physics *physics = physics_create(&(PhysicsDef){.terrain = terrain});
    assert_near(terrain_height(&terrain, 0, 5), 0, 0);
    assert_true(isnan(terrain_height(&terrain, 0.01f, 0)));
    assert_true(isnan(terrain_height(&terrain, -5, -5.01f)));
    Touch touch;
    assert_false(physics_ray(physics, v3(1, 0, 5), v3(2, 0, -5), EVERYTHING, &touch));
    assert_true(physics_ray(physics, v3(30, 0, -1), v3(-5, 0, -1), EVERYTHING, &touch));
    assert_near(touch.point.x, 0, 1e-4);
    assert_near(touch.normal.x, 1, 0);
    BodyId ball = sandbox_ball(physics, v3(1, 0, -0.3f), 0.2f, 1).body;
    sandbox_kick(physics, ball, v3(-10, 0, 0));
    sandbox_run(physics, 1);
    assert_at_least(sandbox_place(physics, ball).x, 0.19);
    assert_at_most(sandbox_place(physics, ball).z, -2);
    physics_destroy(physics);
}

static void a_ray_finds_the_nearest_thing_that_its_filter_allows(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    physics_add_solid(physics, &(SolidDef){{v3(50, 0, 1), QUAT_IDENTITY}, v3(1, 9, 9), 0, true, 0});
    sandbox_wall(physics, v3(300, 0, 1), v3(0.01f, 2, 2));
    sandbox_crate(physics, v3(200, 0, 1), 1);
    Dummy dummy = sandbox_dummy(physics, v3(100, 0, 0), 1, 4);
    Vec3 from = v3(0, 0, 1.3f), to = v3(400, 0, 1.3f);
    Touch touch;
    assert_true(physics_ray(physics, from, to, EVERYTHING, &touch));
    assert_int_equal(touch.body.bits, dummy.parts[0].bits);
    assert_near(touch.point.x, 99.84, 1e-3);
    assert_near(touch.normal.x, -1, 1e-3);
    assert_true(physics_ray(physics, from, to, (Filter){~0U, 4}, &touch));
    assert_near(touch.along, 199.5 / 400, 1e-5);
    assert_true(physics_ray(physics, from, to, (Filter){LAYER_SOLID, NO_OWNER}, &touch));
    assert_int_equal(touch.tag.part, 7);
    assert_near(touch.point.x, 299.99, 1e-3);
    for (int x = 100; x <= 300; x += 100) {
        assert_true(physics_ray(physics, v3((float)x, 0, 1.3f), to, EVERYTHING, &touch));
        assert_near(touch.along, 0, 0);
    }
    physics_destroy(physics);
}

static void an_overlap_is_exact_to_a_millimeter(void **state) {
    (void)state;
    Physics *physics = sandbox_create();
    sandbox_ball(physics, v3(0.5f, 0, 2), 0.2f, 1);
    sandbox_wall(physics, v3(-0.5f, 0.19f, 2), v3(0.01f, 0.01f, 1));
    Touch touches[4];
    assert_int_equal(physics_overlap(physics, v3(-1, 0.221f, 2), v3(1, 0.221f, 2), 0.02f,
                                     EVERYTHING, touches, 4),
                     0);
    Vec3 from = v3(-1, 0.219f, 2), to = v3(1, 0.219f, 2);
    assert_int_equal(physics_overlap(physics, from, to, 0.02f, EVERYTHING, touches, 1), 1);
    assert_int_equal(physics_overlap(physics, from, to, 0.02f, EVERYTHING, touches, 4), 2);
    assert_near(touches[0].along, 0.25, 0.01);
    assert_near(touches[1].along, 0.75, 0.01);
    assert_near(touches[1].normal.y, 1, 1e-4);
    physics_destroy(physics);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vector_capsule_test_is_right_and_has_the_plain_bits),
        cmocka_unit_test(the_grid_finds_each_overlap_once_and_in_order_whatever_its_past),
        cmocka_unit_test(a_ray_meets_rough_ground_where_it_first_dips_under),
        cmocka_unit_test(things_dropped_on_rough_ground_rest_on_it),
        cmocka_unit_test(the_void_has_no_ground_and_its_edge_is_a_cliff),
        cmocka_unit_test(a_ray_finds_the_nearest_thing_that_its_filter_allows),
        cmocka_unit_test(an_overlap_is_exact_to_a_millimeter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
