// Real pictures, through surfaceless EGL.
#include "render/headless.h"
#include "tests/support/fight.h"
#include "view/staging.h"

#include <glad/gl.h>

enum { WIDTH = 160, HEIGHT = 120 };

typedef struct Easel {
    Headless headless;
    DrawList list;
    Picture picture;
    Fight *fight;
    Assets *assets;
    View *view;
} Easel;

static int open_easel(void **state) {
    Easel *easel = *state = NEW(Easel, 1);
    Errors errors = {0};
    if (!headless_open(&easel->headless, &errors)) fail_msg("%s", errors.messages.items[0]);
    easel->fight = fight_parse("teams: [{name: A, units: [{unit: swordsman, at: [0, 0]}]}]");
    easel->assets = assets_create(easel->fight->def);
    easel->view = view_create(easel->assets);
    return 0;
}

static int close_easel(void **state) {
    Easel *easel = *state;
    view_destroy(easel->view);
    assets_destroy(easel->assets);
    fight_end(easel->fight);
    picture_free(&easel->picture);
    draw_list_free(&easel->list);
    headless_close(&easel->headless);
    free(easel);
    return 0;
}

static void paint(Easel *easel) {
    renderer_draw_picture(easel->headless.renderer, &easel->list, &easel->picture);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static Rgba pixel_at(const Easel *easel, Vec3 point) {
    Vec2 pixel;
    assert_true(camera_project(&easel->list.camera, (Vec2){{WIDTH, HEIGHT}}, point, &pixel));
    return easel->picture.pixels[(int)pixel.y * WIDTH + (int)pixel.x];
}

static void every_quality_shows_sky_turf_teams_and_shadows(void **state) {
    Easel *easel = *state;
    for (int quality = 0; quality < QUALITY_COUNT; quality++) {
        draw_list_begin(&easel->list, camera_orbit(V3_UP, 0, DEGREES(-10), 5), WIDTH, HEIGHT,
                        (Quality)quality);
        view_draw_map(easel->view, &easel->list, 0);
        for (int team = 0; team < 2; team++)
            staging_draw_unit(easel->assets, &easel->list,
                              &(Standing){.team = team, .position = v3(0, team ? -1 : 1, 0)});
        paint(easel);
        Rgba red = pixel_at(easel, v3(-0.15f, 1, 1.25f)),
             blue = pixel_at(easel, v3(-0.15f, -1, 1.25f));
        Rgba turf = pixel_at(easel, V3_ZERO), sky = easel->picture.pixels[2];
        assert_true(red.r > 2 * red.b && blue.b > 2 * blue.r);
        assert_true(turf.g > turf.r && turf.g > turf.b && sky.b > 200);

        Pose roof = {v3(-0.6f, -0.7f, 1), QUAT_IDENTITY};
        draw_shape(&easel->list, PIECE_BOX, roof, v3(0.6f, 0.6f, 0.02f), red, FINISH_MATT);
        paint(easel);
        assert_at_most(pixel_at(easel, V3_ZERO).g, 0.85 * turf.g);
    }
}

static void a_portrait_fills_its_frame_on_a_clear_background(void **state) {
    Easel *easel = *state;
    Camera camera = staging_portrait_camera(easel->assets, 0, false, (float)WIDTH / HEIGHT);
    const Tint tints[] = {TINT_NONE, TINT_GHOST};
    for (int i = 0; i < COUNT_OF(tints); i++) {
        draw_list_begin(&easel->list, camera, WIDTH, HEIGHT, QUALITY_HIGH);
        staging_draw_unit(easel->assets, &easel->list, &(Standing){.tint = tints[i]});
        paint(easel);
        int clear = 0;
        for (int p = 0; p < WIDTH * HEIGHT; p++)
            clear += easel->picture.pixels[p].a == 0;
        assert_between(clear, 0.2 * WIDTH * HEIGHT, 0.85 * WIDTH * HEIGHT);
        Rgba middle = easel->picture.pixels[HEIGHT / 2 * WIDTH + WIDTH / 2];
        assert_near(middle.a, 255 * (1 - tints[i].fade), 2);
    }
}

static void draw_calls_do_not_grow_with_units(void **state) {
    Easel *easel = *state;
    RenderStats stats[2];
    for (int i = 0; i < 2; i++) {
        draw_list_begin(&easel->list, camera_orbit(V3_ZERO, 0, DEGREES(-60), 25), WIDTH, HEIGHT,
                        QUALITY_MEDIUM);
        for (int unit = 0; unit < (i ? 1000 : 10); unit++)
            staging_draw_unit(
                easel->assets, &easel->list,
                &(Standing){.position = v3(0, (float)(unit % 10) - 5, 0), .facing = (float)unit});
        paint(easel);
        stats[i] = renderer_stats(easel->headless.renderer);
    }
    assert_at_least(stats[1].instances, 90 * stats[0].instances);
    assert_int_equal(stats[1].draw_calls, stats[0].draw_calls);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_quality_shows_sky_turf_teams_and_shadows),
        cmocka_unit_test(a_portrait_fills_its_frame_on_a_clear_background),
        cmocka_unit_test(draw_calls_do_not_grow_with_units),
    };
    return cmocka_run_group_tests(tests, open_easel, close_easel);
}
