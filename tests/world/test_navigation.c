// The ways and the steering, tried with a walker that is only a moving point.
#include "base/rng.h"
#include "physics/query.h"
#include "tests/support/site.h"

static const float RADIUS = 0.3f, SPEED = 2, STEP_SECONDS = 0.05f;

// One step, which must end on a floor and clear of every wall at chest height.
static Vec3 stride(const Site *site, Vec3 at, Vec3 direction) {
    Vec3 velocity =
        world_steer(site->world, WORLD_MAN_SIZE, at, RADIUS, V3_ZERO, v3_scale(direction, SPEED));
    Vec3 next = v3_mad(at, velocity, STEP_SECONDS), chest = v3_add(next, V3_UP);
    Filter filter = {LAYER_TERRAIN | LAYER_SOLID, NO_OWNER};
    Touch touch;
    if (!physics_ray(site->physics, chest, v3_mad(next, V3_UP, -7), filter, &touch) ||
        touch.along == 0 || map_peril(site->map, touch.point))
        fail_msg("%s: came to grief at %g, %g", site->map->name, (double)next.x, (double)next.y);
    return touch.point;
}

// Follows a field to its goal, and returns how long that took.
static float walk(const Site *site, Vec3 from, Vec3 goal) {
    Flow *flow = flow_create(site->world, WORLD_MAN_SIZE);
    flow_aim(flow, &goal, 1);
    float promised = flow_way(flow, from).distance, seconds = 0;
    assert_between(promised, v3_length(v3_flat(v3_sub(from, goal))) - 0.01f, 1000);
    Vec3 at = from;
    while (v3_distance(at, goal) > 1.2f) {
        at = stride(site, at, flow_way(flow, at).direction);
        seconds += STEP_SECONDS;
        if (seconds > 1.4f * promised / SPEED + 3)
            fail_msg("%s: from %g, %g to %g, %g, stuck at %g, %g", site->map->name, (double)from.x,
                     (double)from.y, (double)goal.x, (double)goal.y, (double)at.x, (double)at.y);
    }
    flow_destroy(flow);
    return seconds;
}

static float path_length(const Site *site, Vec3 from, Vec3 goal) {
    Flow *flow = flow_create(site->world, WORLD_MAN_SIZE);
    flow_aim(flow, &goal, 1);
    float distance = flow_way(flow, from).distance;
    flow_destroy(flow);
    return distance;
}

// A place with room to stand on the terrain of a team's zone.
static Vec3 place_in_zone(const Site *site, int team, Rng *rng) {
    const Deployment *zone = &site->map->zones.items[team];
    for (;;) {
        Vec3 at = v3(zone->at.x + zone->size.x * rng_range(rng, -0.5f, 0.5f),
                     zone->at.y + zone->size.y * rng_range(rng, -0.45f, 0.45f), 0);
        at.z = map_ground(site->map, at.x, at.y);
        if (at.z == terrain_height(&site->map->terrain, at.x, at.y)) return at;
    }
}

static void every_map_can_be_crossed_from_zone_to_zone(void **state) {
    (void)state;
    for (int i = 0; i < library_count(site_library(), &map_schema); i++) {
        const MapDef *map = library_at(site_library(), &map_schema, i);
        // Nobody crosses the first, and the second is crossed by barge: see test_every_map.
        if (map->zones.count < 2 || map == library_find(site_library(), &map_schema, "islands") ||
            map == library_find(site_library(), &map_schema, "cinder-ferry"))
            continue;
        Site *site = site_build(map);
        // This one's wall has to be broken, and one gap must do.
        if (map == library_find(site_library(), &map_schema, "cold-shoulder")) {
            world_smash(site->world, site->physics, 0, (Smash){0});
            world_update(site->world, site->physics);
        }
        Rng rng = rng_make(1, 0);
        for (int trip = 0; trip < check_cases(40, 1000); trip++) {
            Vec3 from = place_in_zone(site, trip % 2, &rng);
            walk(site, from, place_in_zone(site, 1 - trip % 2, &rng));
        }
        site_close(site);
    }
}

static void the_way_through_the_gate_is_nearly_the_shortest(void **state) {
    (void)state;
    Site *site = site_open("extends: gate");
    Vec3 from = v3(-15, 10, 0), goal = v3(15, 10, 0);
    float shortest = 2 * hypotf(13, 8.5f) + 4;
    assert_false(world_is_open(site->world));
    assert_false(world_walkable(site->world, from, goal));
    assert_true(world_walkable(site->world, v3(-15, 0, 0), v3(15, 0, 0)));
    assert_between(path_length(site, from, goal), shortest, 1.15f * shortest);
    assert_at_most(walk(site, from, goal), 1.2f * shortest / SPEED);
    site_close(site);
}

static void a_field_leads_to_the_nearest_goal_by_path(void **state) {
    (void)state;
    Site *site = site_open("extends: gate");
    Flow *flow = flow_create(site->world, WORLD_MAN_SIZE);
    assert_true(isinf(flow_way(flow, V3_ZERO).distance));
    flow_aim(flow, (Vec3[]){v3(3, 18, 0), v3(-20, 18, 0)}, 2);
    Way way = flow_way(flow, v3(-3, 18, 0));
    assert_near(way.distance, 17, 0.1);
    assert_near(way.direction.x, -1, 0.01);
    flow_destroy(flow);
    site_close(site);
}

static void there_is_no_way_over_the_void_or_through_a_thin_wall(void **state) {
    (void)state;
    static const char *const maps[] = {
        "extends: islands", "things: [{kind: wall, size: [0.02, 150, 3], facing: 30}]",
        "{water: -1, ground: {patches: [{size: [2, 200], height: -2, edge: 8}]}}",
        "ground: {patches: [{size: [2, 200], height: 4}]}"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Site *site = site_open(maps[i]);
        assert_true(isinf(path_length(site, v3(-12, 0, 0), v3(12, 0, 0))));
        assert_false(world_walkable(site->world, v3(-12, 0, 0), v3(12, 0, 0)));
        site_close(site);
    }
}

static void nobody_is_steered_off_an_edge(void **state) {
    (void)state;
    static const char *const maps[] = {"extends: bridge", "extends: arena", "extends: stacks",
                                       "size: [20, 20]", "extends: tarn"};
    Rng rng = rng_make(2, 0);
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Site *site = site_open(maps[i]);
        for (int trip = 0; trip < check_cases(30, 500); trip++) {
            Vec3 at = site->map->zones.count ? place_in_zone(site, 0, &rng) : V3_ZERO;
            Vec3 direction = v3_from_yaw(rng_range(&rng, -PI, PI));
            for (int step = 0; step < 500; step++)
                at = stride(site, at, direction);
        }
        site_close(site);
    }
}

static void ways_go_under_and_over_a_deck(void **state) {
    (void)state;
    Site *site = site_open("things:\n"
                           "  - {kind: platform, height: 2.7, size: [6, 6, 0.3]}\n"
                           "  - {kind: ramp, at: [-8, 0], size: [10, 3, 3]}\n");
    assert_near(walk(site, v3(0, -10, 0), v3(0, 10, 0)), 9.4, 0.3);
    assert_false(world_walkable(site->world, V3_ZERO, v3(0, 0, 3)));
    assert_at_least(walk(site, V3_ZERO, v3(0, 0, 3)) * SPEED, 22);
    assert_at_least(walk(site, v3(0, 0, 3), V3_ZERO) * SPEED, 22);
    site_close(site);
}

static void the_marooned_jump_down(void **state) {
    (void)state;
    Site *site = site_open("extends: arena");
    assert_at_most(walk(site, v3(5.5f, 0, 3.25f), v3(-5, 0, 0)), 8);
    assert_at_most(walk(site, v3(5.5f, 0, 3.25f), v3(5.5f, 0, 0)), 8);
    assert_true(isinf(path_length(site, V3_ZERO, v3(5.5f, 0, 3.25f))));
    site_close(site);
}

static void a_broken_bridge_is_no_way(void **state) {
    (void)state;
    Site *site = site_open("extends: islands\n"
                           "things: [{kind: platform, height: -0.3, size: [10, 3, 0.3], "
                           "breakable: true}]");
    assert_near(path_length(site, v3(-12, 0, 0), v3(12, 0, 0)), 24, 0.1);
    world_smash(site->world, site->physics, 0, (Smash){0});
    world_update(site->world, site->physics);
    assert_true(isinf(path_length(site, v3(-12, 0, 0), v3(12, 0, 0))));
    site_close(site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_map_can_be_crossed_from_zone_to_zone),
        cmocka_unit_test(the_way_through_the_gate_is_nearly_the_shortest),
        cmocka_unit_test(a_field_leads_to_the_nearest_goal_by_path),
        cmocka_unit_test(there_is_no_way_over_the_void_or_through_a_thin_wall),
        cmocka_unit_test(nobody_is_steered_off_an_edge),
        cmocka_unit_test(ways_go_under_and_over_a_deck),
        cmocka_unit_test(the_marooned_jump_down),
        cmocka_unit_test(a_broken_bridge_is_no_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
