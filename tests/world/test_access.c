// Where the map editor says that a walker can go, against where a battle would lead it.
#include "base/rng.h"
#include "physics/query.h"
#include "tests/support/site.h"
#include "world/access.h"

#define ZONES "size: [40, 20]\nzones: [{at: [-15, 0], size: [8, 8]}, {at: [15, 0], size: [8, 8]}]\n"

static const Stature GIANT = {.half_width = 0.9f, .height = 5.1f, .step = 1};

static void find(AccessMap *access, const MapDef *map, Stature stature) {
    *access = (AccessMap){0};
    access_ask(access, map, stature);
    access_find(access);
}

static void what_parts_two_zones_decides_their_access(void **state) {
    (void)state;
    static const struct {
        const char *between;
        Access man, giant, middle; // the last is a man's
    } cases[] = {
        {"", ACCESS_OPEN, ACCESS_OPEN, ACCESS_OPEN},
        {"things: [{kind: wall, size: [1, 20, 3]}]", ACCESS_CUT_OFF, ACCESS_CUT_OFF, ACCESS_NONE},
        {"things: [{kind: wall, size: [1, 20, 3], breakable: true}]", ACCESS_BREACH, ACCESS_BREACH,
         ACCESS_BREACH},
        {"things: [{kind: wall, size: [3, 20, 0.8]}]", ACCESS_CUT_OFF, ACCESS_OPEN, ACCESS_NONE},
        {"things: [{kind: box, size: [3, 20, 1], height: 2.5}]", ACCESS_OPEN, ACCESS_CUT_OFF,
         ACCESS_OPEN},
        {"things: [{kind: crate, at: [0, -8], size: [1, 4, 3], count: 5, step: [0, 4, 0]}]",
         ACCESS_OPEN, ACCESS_OPEN, ACCESS_OPEN},
        {"things: [{kind: wall, size: [1, 20, 3], height: 0.05, stopped: true, moves: {slide: [0, "
         "0, 6]}}]",
         ACCESS_CUT_OFF, ACCESS_CUT_OFF, ACCESS_NONE},
        {"things: [{kind: area, size: [2, 20, 2], hurts: {per_second: 9}}]", ACCESS_CUT_OFF,
         ACCESS_CUT_OFF, ACCESS_NONE},
        {"water: -0.1\nground: {patches: [{size: [4, 20], height: -1, edge: 4}]}", ACCESS_CUT_OFF,
         ACCESS_CUT_OFF, ACCESS_NONE},
        // A jump goes only down.
        {"things: [{kind: box, at: [-12, 0], size: [16, 20, 3]}]", ACCESS_OPEN, ACCESS_OPEN,
         ACCESS_OPEN},
        {"things: [{kind: box, at: [12, 0], size: [16, 20, 3]}]", ACCESS_CUT_OFF, ACCESS_CUT_OFF,
         ACCESS_OPEN},
        {"ground: {patches: [{at: [15, 0], size: [20, 30], hole: true}]}", ACCESS_NONE, ACCESS_NONE,
         ACCESS_OPEN},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        Site *site = site_open(arena_printf(&arena, ZONES "%s", cases[i].between));
        AccessMap man, giant;
        find(&man, site->map, STATURE_OF_A_MAN);
        find(&giant, site->map, GIANT);
        if (man.zones[0] != ACCESS_OPEN || man.zones[1] != cases[i].man ||
            giant.zones[1] != cases[i].giant ||
            access_at(&man, (Vec2){{0.1f, 0.1f}}) != cases[i].middle)
            fail_msg("%s: %d, %d, %d", cases[i].between, man.zones[1], giant.zones[1],
                     access_at(&man, (Vec2){{0.1f, 0.1f}}));
        access_free(&man);
        access_free(&giant);
        site_close(site);
        arena_free(&arena);
    }
}

// There a walker has room only once the barrier is broken, but a field leads it as near as it can
// get.
static bool is_against_a_barrier(const AccessMap *access, Vec2 at) {
    for (int i = access->prints.count - access->barriers; i < access->prints.count; i++)
        if (footprint_distance(&access->prints.items[i], at.x, at.y, &(float){0}) <
            access->stature.half_width + access->side)
            return true;
    return false;
}

// Counts the places of each kind that it tried.
static void check_against_flows(const Site *site, Stature stature, int tried[ACCESS_COUNT]) {
    const MapDef *map = site->map;
    AccessMap access;
    find(&access, map, stature);
    Flow *flow = flow_create(site->world, world_admit(site->world, stature));
    Vec2 home = map->zones.items[0].at;
    Rng rng = rng_make(3, 0);
    for (int i = 0; i < check_cases(12, 150) && access_at(&access, home) == ACCESS_OPEN; i++) {
        Vec2 at = {{map->size.x * rng_range(&rng, -0.5f, 0.5f), 0}};
        at.y = map->size.y * rng_range(&rng, -0.5f, 0.5f);
        Access said = access_at(&access, at);
        if (said == ACCESS_NONE || isnan(terrain_height(&map->terrain, at.x, at.y))) continue;
        if (said == ACCESS_BREACH && is_against_a_barrier(&access, at)) continue;
        Vec3 goal = v3(at.x, at.y, terrain_height(&map->terrain, at.x, at.y));
        flow_aim(flow, &goal, 1);
        Way way = flow_way(flow, v3(home.x, home.y, map_ground(map, home.x, home.y)));
        if (isfinite(way.distance) != (said == ACCESS_OPEN))
            fail_msg("%s: [%g, %g] is %d", map->info.id, (double)at.x, (double)at.y, said);
        tried[said]++;
    }
    flow_destroy(flow);
    access_free(&access);
}

static void on_the_shipped_maps_it_agrees_with_the_flow_fields(void **state) {
    (void)state;
    int tried[ACCESS_COUNT] = {0};
    for (int i = 0; i < library_count(site_library(), &map_schema); i++) {
        const MapDef *map = library_at(site_library(), &map_schema, i);
        if (!map->zones.count) continue;
        Site *site = site_build(map);
        check_against_flows(site, i % 2 ? GIANT : STATURE_OF_A_MAN, tried);
        site_close(site);
    }
    assert_true(tried[ACCESS_OPEN] > 50 && tried[ACCESS_CUT_OFF] > 5 && tried[ACCESS_BREACH] > 0);
}

static void a_bridge_is_shown_by_strips_and_a_stopped_search_by_nothing(void **state) {
    (void)state;
    const MapDef *map = library_find(site_library(), &map_schema, "bridge");
    AccessMap access, stopped = {.stop = true};
    find(&access, map, STATURE_OF_A_MAN);
    float area = 0;
    for (const AccessStrip *strip = access.strips.items;
         strip < access.strips.items + access.strips.count; strip++)
        if (strip->access == ACCESS_OPEN && fabsf(strip->corner.x + strip->size.x / 2) < 5)
            area += strip->size.x * strip->size.y;
    assert_near(area, 10 * 3, 2);
    assert_int_equal(access_at(&access, (Vec2){{0, 0}}), ACCESS_NONE);
    access_ask(&stopped, map, STATURE_OF_A_MAN);
    access_find(&stopped);
    assert_null(stopped.ground);
    access_free(&access);
    access_free(&stopped);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_parts_two_zones_decides_their_access),
        cmocka_unit_test(on_the_shipped_maps_it_agrees_with_the_flow_fields),
        cmocka_unit_test(a_bridge_is_shown_by_strips_and_a_stopped_search_by_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
