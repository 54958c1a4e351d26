// What meshes, images, opacity and glow put into real pictures.
#include "base/files.h"
#include "media/inspect.h"
#include "render/headless.h"
#include "tests/support/fight.h"
#include "tests/view/samples.h"
#include "view/figure.h"

#include <glad/gl.h>

enum { SIDE = 96 };

static Headless headless;
static DrawList list;
static Picture picture;

static int open_easel(void **state) {
    (void)state;
    media_start();
    return !headless_open(&headless, &(Errors){0});
}

static int close_easel(void **state) {
    (void)state;
    picture_free(&picture);
    draw_list_free(&list);
    headless_close(&headless);
    return 0;
}

static Assets *bake(const char *unit) {
    Fight *fight = fight_parse("{map: flat, teams: [{units: [{at: [0, 0], unit: {%s}}]}]}", unit);
    Assets *assets = assets_create(fight->def);
    fight_end(fight);
    return assets;
}

// Seen from the front, so that y runs to the right.
static void begin(Vec3 middle, float distance) {
    draw_list_begin(&list, camera_orbit(middle, PI, 0, distance), SIDE, SIDE, QUALITY_LOW);
}

static void paint(void) {
    renderer_draw_picture(headless.renderer, &list, &picture);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

// Paints a unit that is only its look, with the middle of its first part at the origin.
static void paint_look(const char *pieces, int team) {
    Assets *assets =
        bake(arena_printf(scratch_arena(), "opacity: 0, eyes: false, look: [%s]", pieces));
    Pose poses[ASSET_MAX_BODIES];
    for (int i = 0; i < ASSET_MAX_BODIES; i++)
        poses[i] = (Pose){V3_ZERO, QUAT_IDENTITY};
    begin(V3_ZERO, 4);
    figure_draw(assets, &list, &(Figure){.kind = assets->kinds.items, .poses = poses, .team = team},
                30);
    paint();
    assets_destroy(assets);
}

static Rgba pixel_at(Vec3 point) {
    Vec2 pixel;
    assert_true(camera_project(&list.camera, (Vec2){{SIDE, SIDE}}, point, &pixel));
    return picture.pixels[(int)pixel.y * SIDE + (int)pixel.x];
}

// 0xrrggbbaa, with each channel rounded to none or all.
static uint32_t hue_at(float y, float z) {
    Rgba seen = pixel_at(v3(0, y, z));
    return (seen.r > 128 ? 0xff000000 : 0) | (seen.g > 128 ? 0xff0000 : 0) |
           (seen.b > 128 ? 0xff00 : 0) | seen.a;
}

static void assert_shows(float middle, const uint32_t colors[4]) {
    for (int i = 0; i < 4; i++)
        assert_int_equal(hue_at(middle + (i % 2 ? 0.3f : -0.3f), i / 2 ? -0.17f : 0.17f),
                         colors[i]);
}

static void an_image_is_upright_on_a_mesh_and_on_a_primitive(void **state) {
    (void)state;
    sample_image("a.png", 16, SAMPLE_COLORS);
    sample_gltf("a.glb", "", "a.png");
    scratch_write("bare.obj", PANEL_OBJ);
    paint_look("{mesh: a.glb, size: [2, 2, 2]}", 0);
    assert_shows(0, SAMPLE_COLORS);
    assert_int_equal(hue_at(0.5f, 0.75f), 0);
    paint_look("{mesh: a.glb, size: [2, 2, 2], stretch: true}", 0);
    assert_int_equal(hue_at(0.5f, 0.75f), SAMPLE_COLORS[1]);
    const char *pieces[] = {"mesh: bare.obj", "shape: box", "shape: sphere", "shape: cylinder"};
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        paint_look(
            arena_printf(scratch_arena(), "{%s, texture: a.png, size: [0.3, 2, 1]}", pieces[i]), 0);
        assert_shows(0, SAMPLE_COLORS);
    }
    const uint32_t *c = SAMPLE_COLORS;
    paint_look("{mesh: a.glb, at: [0, 0.7, 0], size: [1, 1.2, 1], mirror: true}", 0);
    assert_shows(0.7f, c);
    assert_shows(-0.7f, (uint32_t[]){c[1], c[0], c[3], c[2]});
}

static void a_mesh_takes_its_teams_colour_where_it_asks(void **state) {
    (void)state;
    scratch_write("a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
                           "usemtl team\nf 1 2 3\nusemtl plain\nf 1 3 4\n");
    scratch_write("a.mtl", "newmtl team\nKd 1 1 1\nnewmtl plain\nKd 1 1 1\n");
    for (int team = 0; team < 2; team++) {
        uint32_t own = team ? 0x0000ffff : 0xff0000ff;
        paint_look("{mesh: a.obj, size: [2, 2, 2]}", team);
        assert_int_equal(hue_at(0.5f, -0.5f), own);
        assert_int_equal(hue_at(-0.5f, 0.5f), 0xffffffff);
        paint_look("{mesh: a.obj, size: [2, 2, 2], paint: team}", team);
        assert_int_equal(hue_at(-0.5f, 0.5f), own);
    }
}

static void what_is_behind_shows_through(void **state) {
    (void)state;
    scratch_write("a.obj", PANEL_OBJ);
    sample_image("holed.png", 16, (uint32_t[]){0, 0xffffffff, 0xffffffff, 0});
    sample_image("misty.png", 16, (uint32_t[]){0xffffff40, 0xffffff40, 0xffffff40, 0xffffff40});
    const struct {
        const char *piece;
        int alpha;
    } cases[] = {{"shape: box, opacity: 0.25", 64},
                 {"shape: sphere, opacity: 0.75", 191},
                 {"mesh: a.obj, opacity: 0.75", 191},
                 {"mesh: a.obj, texture: misty.png", 64},
                 {"mesh: a.obj, texture: holed.png", 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        paint_look(arena_printf(scratch_arena(), "{%s, size: [1, 2, 2]}", cases[i].piece), 0);
        assert_near(pixel_at(v3(0, -0.4f, 0.25f)).a, cases[i].alpha, 2);
    }
    paint_look("{shape: sphere, size: [2, 2, 2], opacity: 0.25}, {shape: box, size: [1, 1, 1], "
               "opacity: 0.5}",
               0);
    assert_near(pixel_at(V3_ZERO).a, 255 * (1 - 0.75 * 0.5), 3);
}

static void a_glow_is_bright_and_spills_past_its_edge(void **state) {
    (void)state;
    scratch_write("a.obj", PANEL_OBJ);
    const char *pieces[] = {"shape: sphere", "mesh: a.obj, stretch: true"};
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        Rgba middle[2], beside[2];
        for (int glow = 0; glow < 2; glow++) {
            paint_look(arena_printf(scratch_arena(),
                                    "{%s, size: [1, 1, 1], color: '#008000', glow: %d}", pieces[i],
                                    glow),
                       0);
            middle[glow] = pixel_at(V3_ZERO);
            beside[glow] = pixel_at(v3(0, 0.65f, 0));
        }
        assert_at_least(middle[1].g, 1.3 * middle[0].g);
        assert_int_equal(beside[0].a, 0);
        assert_between(beside[1].a, 30, 200);
    }
}

static void a_body_may_be_a_ghost_or_have_no_eyes(void **state) {
    (void)state;
    const char *units[] = {"skin: '#ff0000'", "skin: '#ff0000', eyes: false, opacity: 0.6"};
    for (int ghost = 0; ghost < 2; ghost++) {
        Assets *assets = bake(units[ghost]);
        begin(v3(0, 0, 1.6f), 1);
        staging_draw_unit(assets, &list, &(Standing){0});
        paint();
        int white = 0;
        for (int i = 0; i < SIDE * SIDE; i++)
            white += picture.pixels[i].b > 200;
        assert_between(white, ghost ? 0 : 20, ghost ? 0 : SIDE * SIDE);
        assert_near(pixel_at(v3(0, 0, 1.6f)).a, ghost ? 153 : 255, 2);
        assets_destroy(assets);
    }
}

static void meshes_cast_shadows_and_share_their_draw_calls(void **state) {
    (void)state;
    scratch_write("a.obj", PANEL_OBJ);
    Assets *assets =
        bake("opacity: 0, eyes: false, look: [{mesh: a.obj, size: [3, 3, 3], turn: [0, 90, 0]}]");
    View *view = view_create(assets);
    const int counts[] = {0, 1, 200};
    int turf[3];
    RenderStats stats[3];
    for (int i = 0; i < COUNT_OF(counts); i++) {
        Vec3 shaded = v3(0.55f, 0.7f, 0);
        draw_list_begin(&list, camera_orbit(shaded, PI, DEGREES(-15), 2.5f), SIDE, SIDE,
                        QUALITY_LOW);
        view_draw_map(view, &list, 0);
        for (int unit = 0; unit < counts[i]; unit++)
            staging_draw_unit(assets, &list,
                              &(Standing){.position = v3(-0.01f * (float)unit, 0, 0)});
        paint();
        turf[i] = pixel_at(shaded).g;
        stats[i] = renderer_stats(headless.renderer);
    }
    assert_at_most(turf[1], 0.85 * turf[0]);
    assert_int_equal(stats[2].instances - stats[1].instances, 199);
    assert_int_equal(stats[2].draw_calls, stats[1].draw_calls);
    view_destroy(view);
    assets_destroy(assets);
}

static void a_changed_image_is_drawn_anew(void **state) {
    (void)state;
    const uint32_t blues[] = {0x0000ffff, 0x0000ffff, 0x0000ffff, 0x0000ffff};
    sample_image("a.png", 16, SAMPLE_COLORS);
    sample_gltf("a.gltf", "'images': [{'uri': 'a.png'}]", NULL);
    media_changed(); // the files of earlier tests are gone
    paint_look("{mesh: a.gltf, size: [2, 2, 2]}", 0);
    assert_false(media_changed());
    sample_image("a.png", 16, blues);
    assert_true(media_changed());
    paint_look("{mesh: a.gltf, size: [2, 2, 2]}", 0);
    assert_shows(0, blues);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(an_image_is_upright_on_a_mesh_and_on_a_primitive),
        scratch_test(a_mesh_takes_its_teams_colour_where_it_asks),
        scratch_test(what_is_behind_shows_through),
        scratch_test(a_glow_is_bright_and_spills_past_its_edge),
        scratch_test(a_body_may_be_a_ghost_or_have_no_eyes),
        scratch_test(meshes_cast_shadows_and_share_their_draw_calls),
        scratch_test(a_changed_image_is_drawn_anew),
    };
    return cmocka_run_group_tests(tests, open_easel, close_easel);
}
