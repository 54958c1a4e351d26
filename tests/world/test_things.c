// Things in files, and things that move with nobody near.
#include "base/save.h"
#include "tests/support/site.h"

#include <string.h>

static Pose pose_of(const Site *site, int index) {
    Pose pose;
    assert_true(world_thing_pose(site->world, site->physics, index, &pose));
    return pose;
}

static float yaw_of(const Site *site, int index) {
    return v3_yaw(quat_rotate(pose_of(site, index).rotation, V3_X));
}

static void a_slide_goes_waits_and_comes_back(void **state) {
    (void)state;
    Site *site = site_open("things: [{kind: box, at: [5, 0], height: 1, mirror: x,\n"
                           "          moves: {slide: [4, 2, 0], seconds: 2, pause: 1, delay: 1}}]");
    const float times[] = {0.9f, 2, 3.5f, 6.5f}, shares[] = {0, 0.5f, 1, 0};
    for (int i = 0; i < COUNT_OF(times); i++) {
        site_run(site, times[i] - (i ? times[i - 1] : 0));
        for (int twin = 0; twin < 2; twin++) {
            Vec3 wanted = v3((5 + 4 * shares[i]) * (twin ? -1.0f : 1), 2 * shares[i], 2);
            assert_at_most(v3_distance(pose_of(site, twin).position, wanted), i == 1 ? 0.15 : 0.02);
        }
    }
    site_close(site);
}

static void a_door_turns_on_its_hinge_at_each_start_and_the_ways_follow(void **state) {
    (void)state;
    Site *site =
        site_open("things: [{kind: wall, size: [0.2, 4, 3], height: 0.05, stopped: true,\n"
                  "          moves: {turn: 90, pivot: [0, 2, 0], once: true, seconds: 2}}]");
    for (int open = 0; open < 3; open++) {
        site_run(site, 4);
        assert_near(yaw_of(site, 0), (open % 2 ? PI / 2 : 0), 0.02);
        assert_at_most(
            v3_distance(pose_of(site, 0).position, open % 2 ? v3(2, 2, 1.55f) : v3(0, 0, 1.55f)),
            0.03);
        assert_int_equal(world_walkable(site->world, v3(-5, 0, 0), v3(5, 0, 0)), open % 2);
        world_run(site->world, 0, true);
    }
    site_close(site);
}

static void a_spin_keeps_its_rate_and_its_twin_turns_the_other_way(void **state) {
    (void)state;
    Site *site = site_open("things: [{thing: sweep, at: [10, 0], mirror: x}]");
    site_run(site, 12);
    float before[] = {yaw_of(site, 0), yaw_of(site, 1)};
    site_run(site, 1);
    assert_near(angle_wrap(yaw_of(site, 0) - before[0]), DEGREES(80), 0.03);
    assert_near(angle_wrap(yaw_of(site, 1) - before[1]), DEGREES(-80), 0.03);
    assert_at_most(v3_distance(pose_of(site, 0).position, v3(10, 0, 0.95f)), 0.01);
    world_run(site->world, 0, false);
    site_run(site, 2);
    before[0] = yaw_of(site, 0);
    site_run(site, 1);
    assert_near(yaw_of(site, 0), before[0], 0.01);
    site_close(site);
}

static void a_pendulum_reaches_its_swing_in_its_own_time(void **state) {
    (void)state;
    Site *site = site_open("things: [{thing: pendulum}]");
    site_run(site, 10);
    const Vec3 pivot = v3(0, 0, 7.25f);
    float widest = 0, last = pose_of(site, 0).position.y;
    int crossings = 0;
    for (int i = 0; i < 26 * 10; i++) {
        site_run(site, 0.1f);
        Vec3 at = pose_of(site, 0).position;
        assert_near(v3_distance(at, pivot), 6.2, 0.03);
        widest = maxf(widest, fabsf(at.y));
        crossings += at.y * last < 0;
        last = at.y;
    }
    assert_near(asinf(widest / 6.2f), DEGREES(52), DEGREES(3));
    assert_between(crossings, 9, 11); // a period of 5.3 s
    site_close(site);
}

static void a_motor_is_only_as_strong_as_its_force(void **state) {
    (void)state;
    const char *lift = "things:\n"
                       "- {kind: platform, height: 0.05, size: [2, 2, 0.3], moves: {slide: [0, 0, "
                       "3], once: true, force: %d}}\n"
                       "- {kind: crate, height: 0.35, mass: 200}\n";
    for (int force = 1500; force <= 3000; force *= 2) {
        Arena arena = {0};
        Site *site = site_open(arena_printf(&arena, lift, force));
        site_run(site, 6);
        assert_near(pose_of(site, 1).position.z, (float)force > 200 * GRAVITY ? 3.75 : 0.7, 0.1);
        site_close(site);
        arena_free(&arena);
    }
}

static void pieces_are_bounded_in_number_and_in_time(void **state) {
    (void)state;
    Site *site = site_open("things: [{kind: wall, at: [-20, 0], count: 10, step: [4, 0, 0], "
                           "pieces: 24, breakable: true}]");
    int count;
    world_smash(site->world, site->physics, 0, (Smash){0});
    const Shard *shards = world_shards(site->world, &count);
    assert_between(count, 16, 24);
    site_run(site, 3);
    for (int i = 0; i < count; i++)
        assert_between(physics_body(site->physics, shards[i].body)->pose.position.z, 0.05, 2);
    for (int i = 1; i < 10; i++)
        world_smash(site->world, site->physics, i, (Smash){0});
    world_shards(site->world, &count);
    assert_int_equal(count, WORLD_MAX_SHARDS);
    site_run(site, 10);
    world_shards(site->world, &count);
    assert_int_equal(count, 0);
    site_close(site);
}

static void keys_beside_an_id_replace_its_own_and_survive_saving(void **state) {
    (void)state;
    Arena arena = {0};
    Errors errors = {0};
    const char *text = "things:\n"
                       "- {thing: keg}\n"
                       "- {thing: keg, explodes: none, name: dud}\n"
                       "- {thing: fence, breakable: false, size: [0.2, 6, 1.5], color: '#b98a52'}\n"
                       "- {thing: portcullis, stopped: false, height: 1}\n"
                       "- {thing: {extends: keg, explodes: {radius: 9}}}\n"
                       "- {kind: box, breakable: true}\n";
    for (int pass = 0; pass < 2; pass++) {
        const MapDef *map =
            library_parse(site_library(), &map_schema, "map", text, &arena, &errors);
        if (errors.messages.count || errors.warnings.count)
            fail_msg("%s\n%s",
                     errors.messages.count ? errors.messages.items[0] : errors.warnings.items[0],
                     text);
        const ThingDef *things = map->things.items;
        assert_true(things[0].explodes && things[0].breakable && things[0].look.count);
        assert_string_equal(things[0].name, "keg");
        assert_true(!things[1].explodes && !things[1].breakable);
        assert_string_equal(things[1].name, "dud");
        assert_false(things[2].breakable);
        assert_near(things[2].look_scale.y, 2, 1e-6);
        assert_false(things[3].stopped);
        assert_near(map->footprints[3].center.z, 1 + 0.03 + 1.6, 1e-5);
        assert_true(things[4].explodes->radius == 9 && things[4].explodes->speed == 11);
        assert_true(things[5].kind == THING_BOX && things[5].breakable);
        text = save_text(&map_schema, map, (SaveOptions){0}, &arena);
    }
    arena_free(&arena);
}

static void idle_keys_are_warned_of_and_impossible_ones_refused(void **state) {
    (void)state;
    const struct {
        const char *yaml, *said;
        bool refused;
    } cases[] = {
        {"things: [{kind: wall, mass: 5}]", "mass means nothing", false},
        {"things: [{kind: wall, pieces: 5}]", "pieces means nothing", false},
        {"things: [{kind: wall, breakable: false, strength: 5}]", "strength means nothing", false},
        {"things: [{kind: wall, stopped: true}]", "stopped means nothing", false},
        {"things: [{kind: area, explodes: {}}]", "explodes means nothing", false},
        {"things: [{kind: area, hurts: {impact: 2}}]", "hurts.impact means nothing", false},
        {"things: [{kind: box, hurts: {}}]", "hurts does nothing", false},
        {"things: [{kind: crate, hurts: {impact: 2, hidden: true}}]", "hurts.hidden means", false},
        {"things: [{thing: sweep, color: '#ff0000'}]", "color means nothing", false},
        {"things: [{kind: box, moves: {spin: 9, pause: 1}}]", "pause means nothing to a spin",
         false},
        {"things: [{kind: box, moves: {slide: [1, 0, 0], axis: x}}]", "axis means nothing", false},
        {"things: [{kind: box, look: [{shape: box, size: [1, 1, 1], on: head}]}]", "on means",
         false},
        {"things: [{kind: box, step: [1, 0, 0]}]", "step means nothing", false},
        {"things: [{kind: box, mirror: x}]", "mirror puts a twin", false},
        {"water_color: '#102030'", "water_color means nothing", false},
        {"ground: {image_height: 4}", "image_height means nothing", false},
        {"ground: {patches: [{size: [4, 4], hole: true, height: 2}]}", "height means nothing",
         false},
        {"decor: [{model: pine, clear: 4}]", "clear means nothing", false},
        {"decor: [{model: pine, area: [9, 9], facing: 4}]", "facing means nothing", false},
        {"things: [{at: [1, 1]}]", "kind: is missing", true},
        {"things: [{thing: kegg}]", "keg", true},
        {"things: [{kind: box, moves: {}}]", "give one of slide", true},
        {"things: [{kind: box, moves: {spin: 9, turn: 9}}]", "give one of slide", true},
        {"things: [{kind: box, moves: {swing: 30}}]", "needs one above it", true},
        {"things: [{kind: ramp, moves: {spin: 9}}]", "a ramp cannot move", true},
        {"things: [{kind: ball, size: [1, 2, 1]}]", "as wide every way", true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        Errors errors = {0};
        bool loaded =
            library_parse(site_library(), &map_schema, "map", cases[i].yaml, &arena, &errors);
        const char *said = errors.messages.count   ? errors.messages.items[0]
                           : errors.warnings.count ? errors.warnings.items[0]
                                                   : "nothing";
        if (loaded == cases[i].refused || !strstr(said, cases[i].said))
            fail_msg("%s: %s", cases[i].yaml, said);
        errors_free(&errors);
        arena_free(&arena);
    }
}

static void a_gate_in_mirrored_decor_opens_outward_too(void **state) {
    (void)state;
    Site *site =
        site_open("decor: [{at: [9, 0], mirror: x, model: {things: [{kind: box, at: [0, 3],"
                  " height: 1, moves: {slide: [0, 2, 0], once: true, seconds: 1}}]}}]");
    site_run(site, 3);
    for (int twin = 0; twin < 2; twin++)
        assert_near(fabsf(pose_of(site, twin).position.y), 5, 0.05);
    site_close(site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slide_goes_waits_and_comes_back),
        cmocka_unit_test(a_door_turns_on_its_hinge_at_each_start_and_the_ways_follow),
        cmocka_unit_test(a_spin_keeps_its_rate_and_its_twin_turns_the_other_way),
        cmocka_unit_test(a_pendulum_reaches_its_swing_in_its_own_time),
        cmocka_unit_test(a_motor_is_only_as_strong_as_its_force),
        cmocka_unit_test(pieces_are_bounded_in_number_and_in_time),
        cmocka_unit_test(keys_beside_an_id_replace_its_own_and_survive_saving),
        cmocka_unit_test(idle_keys_are_warned_of_and_impossible_ones_refused),
        cmocka_unit_test(a_gate_in_mirrored_decor_opens_outward_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
