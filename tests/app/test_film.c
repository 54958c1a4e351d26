// Films as the game makes them, in which the battle runs at any speed.
#include "app/film/film.h"
#include "app/film/soundtrack.h"
#include "render/headless.h"
#include "tests/support/scratch.h"
#include "view/view.h"

static const Volumes NO_MUSIC = {1, 1, 1, 0};
static const Camera AT_ORIGIN = {.fov = CAMERA_FOV};

// One that has a block at its last tick.
static Snapshot block_at(int tick, Vec3 point) {
    Snapshot snapshot = {.tick = tick};
    array_push(&snapshot.events,
               (Event){EVENT_BLOCK, tick, NO_OWNER, NO_OWNER, .point = point, .size = 10});
    return snapshot;
}

static int peak_of(Stereo sound) {
    int peak = 0;
    for (int i = 0; i < 2 * sound.frames; i++)
        peak = maxi(peak, abs(sound.samples[i]));
    return peak;
}

static void in_slow_motion_a_sound_waits_for_its_frame(void **state) {
    (void)state;
    enum { FRAMES = 20 };
    Assets assets = {0};
    Snapshot from = {.tick = 98}, to = block_at(100, V3_X);
    Soundtrack *track = soundtrack_create(NO_MUSIC, 30);
    soundtrack_hear(track, &assets, &to, 0.05f);
    for (int frame = 1; frame <= FRAMES; frame++) {
        Moment moment = {&from, &to, (float)frame / FRAMES};
        assert_int_equal(peak_of(soundtrack_mix(track, &AT_ORIGIN, &assets, moment)) > 0,
                         frame == FRAMES);
    }
    soundtrack_destroy(track);
    snapshot_free(&to);
}

static void after_a_cut_the_ears_are_at_the_new_camera(void **state) {
    (void)state;
    Assets assets = {0};
    Snapshot snapshot = block_at(1, v3(500, 0, 0));
    for (int i = 0; i < 20; i++) // these would crowd it out at the old one
        array_push(&snapshot.events,
                   (Event){EVENT_BLOCK, 1, NO_OWNER, NO_OWNER, .point = V3_X, .size = 10});
    Soundtrack *track = soundtrack_create(NO_MUSIC, 30);
    soundtrack_hear(track, &assets, &snapshot, 1);
    Camera close = {v3(498, 0, 0), .fov = CAMERA_FOV};
    Stereo heard = soundtrack_mix(track, &close, &assets, moment_of(&snapshot));
    // Past the start, in which a sound's gain glides from where the ears were.
    assert_at_least(peak_of((Stereo){heard.samples + heard.frames / 2, heard.frames / 2}), 1500);
    soundtrack_destroy(track);
    snapshot_free(&snapshot);
}

static void sound_never_drifts_from_the_frames(void **state) {
    (void)state;
    enum { FPS = 144, SECONDS = 20 };
    Soundtrack *track = soundtrack_create(NO_MUSIC, FPS);
    int frames = 0;
    for (int frame = 0; frame < FPS * SECONDS; frame++)
        frames += soundtrack_mix(track, &AT_ORIGIN, NULL, (Moment){0}).frames;
    assert_int_equal(frames, SECONDS * SOUND_RATE);
    soundtrack_destroy(track);
}

static Film *film_a_frame(Renderer *renderer, int width, bool *added) {
    Film *film =
        film_open("a.mp4", (FilmOptions){48, 32, 30, "No battle", true, true, .volumes = NO_MUSIC},
                  scratch_errors());
    DrawList list = {0};
    draw_list_begin(&list, AT_ORIGIN, width, 32, QUALITY_LOW);
    *added = film_add(film, renderer, &list, NULL, (Moment){0});
    draw_list_free(&list);
    return film;
}

static void a_film_is_saved_whole_or_not_at_all(void **state) {
    (void)state;
    Headless headless;
    assert_true(headless_open(&headless, scratch_errors()));
    bool added;
    film_abandon(film_a_frame(headless.renderer, 48, &added));
    assert_true(added);
    assert_false(film_close(film_a_frame(headless.renderer, 64, &added), scratch_errors()));
    assert_false(added);
    assert_contains(scratch_take_errors(), "64x32 does not fit a film of 48x32");
    assert_string_equal(scratch_run(0, "ls -A | grep -c mp4; true").out, "0\n");
    Video *rest = film_end(film_a_frame(headless.renderer, 48, &added), scratch_errors());
    headless_close(&headless);
    assert_true(video_close(rest, scratch_errors()));
    assert_string_equal(scratch_run(0, "ls -A | grep mp4").out, "a.mp4\n");
}

static int pixels_like(const Picture *picture, Vec3 color) {
    int count = 0;
    for (int i = 0; i < picture->width * picture->height; i++) {
        Rgba pixel = picture->pixels[i];
        count += v3_distance(v3_scale(v3(pixel.r, pixel.g, pixel.b), 1.0f / 255), color) < 0.15f;
    }
    return count;
}

static void the_counter_wears_each_sides_color_until_it_is_beaten(void **state) {
    (void)state;
    Headless headless;
    assert_true(headless_open(&headless, scratch_errors()));
    Canvas *canvas = canvas_create();
    DrawList list = {0};
    Picture picture = {0};
    Assets assets = {.team_count = 4, .neutral_count = 1};
    Snapshot snapshot = {.result.teams = {{9, 9, 0, 900}, {9, 0, 0, 0}, {9, 2, 0, 200}}};
    draw_list_begin(&list, AT_ORIGIN, 320, 180, QUALITY_LOW);
    renderer_draw_offscreen(headless.renderer, &list);
    titles_draw(canvas, &(Titles){NULL, true, &(Events){0}, PALETTE_CLASSIC}, 320, 180, &assets,
                moment_of(&snapshot));
    picture_read(&picture, 320, 180);
    assert_at_least(pixels_like(&picture, view_palette_color(PALETTE_CLASSIC, 0)), 200);
    assert_int_equal(pixels_like(&picture, view_palette_color(PALETTE_CLASSIC, 1)), 0);
    assert_at_least(pixels_like(&picture, view_palette_color(PALETTE_CLASSIC, 2)), 200);
    picture_free(&picture);
    draw_list_free(&list);
    canvas_destroy(canvas);
    headless_close(&headless);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_slow_motion_a_sound_waits_for_its_frame),
        cmocka_unit_test(after_a_cut_the_ears_are_at_the_new_camera),
        cmocka_unit_test(sound_never_drifts_from_the_frames),
        scratch_test(a_film_is_saved_whole_or_not_at_all),
        scratch_test(the_counter_wears_each_sides_color_until_it_is_beaten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
