// Keyframed camera paths, in memory and through `fracas render`.
#include "tests/support/scratch.h"

#include "base/rng.h"
#include "view/director/path.h"

#include <string.h>

#define SAMPLE "fracas render $SOURCE/tests/sim/version1.replay --quality low --size 48x32"
#define FRAMES                                                                                     \
    "ffprobe -v error -select_streams v -count_frames -show_entries stream=nb_read_frames "        \
    "-of csv=p=0"

static Keyframe any_key(Rng *rng) {
    Keyframe key = {.orbit.fov = CAMERA_FOV};
    key.time = rng_range(rng, 0, 20);
    key.orbit.focus.x = rng_range(rng, -30, 30);
    key.orbit.yaw = rng_range(rng, -9, 9);
    key.orbit.distance = rng_range(rng, 1, 90);
    key.speed = rng_range(rng, 0.1f, 4);
    return key;
}

static void assert_among(float value, float a, float b) {
    assert_between(value, minf(a, b) - 1e-3f, maxf(a, b) + 1e-3f);
}

static void a_path_meets_each_keyframe_and_overshoots_none(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(20, 500); seed++) {
        Rng rng = rng_make((uint64_t)seed, 0);
        CameraPath path = {0};
        for (int i = 0; i < 6; i++)
            assert_true(camera_path_set(&path, any_key(&rng)));
        for (const Keyframe *key = path.keys.items; key + 1 < path.keys.items + path.keys.count;
             key++) {
            assert_true(key[0].time < key[1].time);
            assert_near(camera_path_at(&path, key->time).orbit.focus.x, key->orbit.focus.x, 1e-3);
            Keyframe at = camera_path_at(&path, rng_range(&rng, key[0].time, key[1].time));
            assert_among(at.orbit.focus.x, key[0].orbit.focus.x, key[1].orbit.focus.x);
            assert_among(at.orbit.distance, key[0].orbit.distance, key[1].orbit.distance);
            assert_among(at.speed, key[0].speed, key[1].speed);
            assert_among(angle_wrap(at.orbit.yaw - key->orbit.yaw), 0,
                         angle_wrap(key[1].orbit.yaw - key->orbit.yaw));
        }
        camera_path_free(&path);
    }
}

static void render_follows_a_path_at_its_speed(void **state) {
    (void)state;
    scratch_run(0, SAMPLE " --path $SOURCE/tests/formats/4/sample.path.yaml --strict -o a.png");
    scratch_write("slow.yaml", "keys:\n- {time: 0.2, focus: [0, 0, 1], speed: 0.25}\n"
                               "- {time: 0.7, focus: [0, 0, 1], yaw: 0, speed: 0.25}\n");
    assert_string_equal(
        scratch_run(0, SAMPLE " --path slow.yaml --fps 10 -o a.mp4 && " FRAMES " a.mp4").out,
        "20\n");
    scratch_run(1, SAMPLE " --path slow.yaml --at 0.2 -o a.png && " SAMPLE
                          " --at 0.2 -o b.png || exit 2; cmp a.png b.png");
    scratch_run(1, SAMPLE " --director --at 1 -o a.png && " SAMPLE
                          " --at 1 -o b.png || exit 2; cmp a.png b.png");
    scratch_run(1, SAMPLE " --fov 20 --distance 9 -o a.png && " SAMPLE
                          " --distance 9 -o b.png || exit 2; cmp a.png b.png");
}

static void a_bad_path_or_a_second_camera_is_refused(void **state) {
    (void)state;
    static const char *const rows[][3] = {
        {"keys: []", "", "at least one keyframe"},
        {"keys: [{time: 2, focus: [0, 0, 0]}, {time: 1, focus: [0, 0, 0]}]", "", "a tick after"},
        {"keys: [{time: 0, focus: [0, 0, 0], speed: 0}]", "", "speed"},
        {"keys: [{time: 0, focus: [0, 0, 0]}]", "--follow 1", "cannot go with --follow"},
        {"keys: [{time: 0, focus: [0, 0, 0]}]", "--director", "cannot go with --path"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        scratch_write("bad.yaml", "%s", rows[i][0]);
        const char *said = scratch_run(2, SAMPLE " --path bad.yaml %s -o a.png", rows[i][1]).err;
        if (!strstr(said, rows[i][2])) fail_msg("%s", said);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_meets_each_keyframe_and_overshoots_none),
        scratch_test(render_follows_a_path_at_its_speed),
        scratch_test(a_bad_path_or_a_second_camera_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
