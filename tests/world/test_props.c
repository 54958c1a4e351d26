#include "physics/query.h"
#include "tests/support/site.h"

#define TOWER "things: [{kind: crate, count: 10}]\n"

static Vec3 thing_at(const Site *site, int index) {
    Pose pose;
    assert_true(world_thing_pose(site->world, site->physics, index, &pose));
    return pose.position;
}

static void assert_crates_stand(Site *site) {
    site_run(site, (float)check_cases(20, 600));
    for (int i = 0; i < world_thing_count(site->world); i++) {
        if (world_thing(site->world, i)->moves) continue;
        Vec3 drift = v3_sub(thing_at(site, i), site->map->footprints[i].center);
        if (!(v3_length(drift) < 0.01f))
            fail_msg("%s: thing %d moved by %g, %g, %g m", site->map->name, i, (double)drift.x,
                     (double)drift.y, (double)drift.z);
    }
    site_close(site);
}

static void towers_of_ten_stand_still(void **state) {
    (void)state;
    assert_crates_stand(site_open(TOWER));
    assert_crates_stand(site_open(TOWER "planar: true"));
}

static void crates_stand_on_every_map(void **state) {
    (void)state;
    for (int i = 0; i < library_count(site_library(), &map_schema); i++)
        assert_crates_stand(site_build(library_at(site_library(), &map_schema, i)));
}

// Strikes the fourth crate of a tower, along x and y.
static Site *topple(const char *map) {
    Site *site = site_open(map);
    site_run(site, 3);
    Touch touch;
    Filter props = {LAYER_PROP, NO_OWNER};
    assert_true(physics_ray(site->physics, v3(-2, 0, 2.8f), v3(2, 0, 2.8f), props, &touch));
    physics_apply_force(site->physics, touch.body, v3_scale(v3(300, 200, 0), TICKS_PER_SECOND));
    site_run(site, 8);
    assert_at_most(thing_at(site, 9).z, 4);
    return site;
}

static void a_struck_tower_topples(void **state) {
    (void)state;
    site_close(topple(TOWER));
}

static void a_planar_tower_topples_in_its_plane(void **state) {
    (void)state;
    Site *site = topple(TOWER "planar: true");
    for (int i = 0; i < 10; i++)
        assert_near(thing_at(site, i).y, 0, 0.15);
    site_close(site);
}

static void crates_fall_when_their_platform_breaks_and_are_lost_in_the_void(void **state) {
    (void)state;
    Site *site = site_open("ground: {empty: true}\n"
                           "things:\n"
                           "  - {kind: platform, breakable: true}\n"
                           "  - {kind: crate, height: 0.3, count: 2}\n");
    site_run(site, 5);
    assert_near(thing_at(site, 1).z, 0.7, 0.01);
    world_smash(site->world, site->physics, 0, (Smash){0});
    site_run(site, 3);
    Pose pose;
    for (int i = 0; i < 3; i++)
        assert_false(world_thing_pose(site->world, site->physics, i, &pose));
    site_close(site);
}

static void a_ramp_is_as_high_as_the_map_says(void **state) {
    (void)state;
    Site *site = site_open("things: [{kind: ramp, facing: 90, size: [6, 3, 2]}]");
    for (int step = -29; step < 30; step++) {
        float y = (float)step / 10;
        Touch touch;
        Filter solids = {LAYER_SOLID, NO_OWNER};
        assert_true(physics_ray(site->physics, v3(1, y, 5), v3(1, y, -1), solids, &touch));
        assert_near(touch.point.z, 1 + y / 3, 1e-3);
        assert_near(map_ground(site->map, 1, y), 1 + y / 3, 0.021);
    }
    site_close(site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(towers_of_ten_stand_still),
        cmocka_unit_test(crates_stand_on_every_map),
        cmocka_unit_test(a_struck_tower_topples),
        cmocka_unit_test(a_planar_tower_topples_in_its_plane),
        cmocka_unit_test(crates_fall_when_their_platform_breaks_and_are_lost_in_the_void),
        cmocka_unit_test(a_ramp_is_as_high_as_the_map_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
