// The map editor's picture of the ground, and of where units can walk on it.
#include "app/mapmaker/ground/brush.h"
#include "app/mapmaker/ground/land_view.h"
#include "app/mapmaker/ground/walk_map.h"
#include "base/rng.h"
#include "render/headless.h"
#include "system/clock.h"
#include "tests/app/hills.h"
#include "tests/support/fight.h"
#include "units/guide.h"
#include "view/view.h"

#include <glad/gl.h>
#include <string.h>

enum { WIDTH = 128, HEIGHT = 96 };

typedef struct Easel {
    Headless headless;
    DrawList list;
    Picture picture;
    Arena arena;
    LandView *view;
} Easel;

static int open_easel(void **state) {
    Easel *easel = *state = NEW(Easel, 1);
    Errors errors = {0};
    if (!headless_open(&easel->headless, &errors)) fail_msg("%s", errors.messages.items[0]);
    easel->view = land_view_create();
    return 0;
}

static int close_easel(void **state) {
    Easel *easel = *state;
    land_view_destroy(easel->view);
    arena_free(&easel->arena);
    picture_free(&easel->picture);
    draw_list_free(&easel->list);
    headless_close(&easel->headless);
    free(easel);
    return 0;
}

static MapDef parse(Easel *easel, const char *yaml) {
    Errors errors = {0};
    const MapDef *map = library_parse(catalog_library(fight_catalog()), &map_schema, "map", yaml,
                                      &easel->arena, &errors);
    if (!map) fail_msg("%s", errors.messages.items[0]);
    errors_free(&errors);
    return *map;
}

static void begin(Easel *easel, Vec3 target, float distance) {
    draw_list_begin(&easel->list, camera_orbit(target, 1, DEGREES(-55), distance), WIDTH, HEIGHT,
                    QUALITY_LOW);
}

// Returns the bytes of ground that it had to send.
static long long finish(Easel *easel) {
    renderer_draw_picture(easel->headless.renderer, &easel->list, &easel->picture);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return renderer_stats(easel->headless.renderer).ground_bytes;
}

static long long show(Easel *easel, const LandView *view, Vec3 target, float distance) {
    begin(easel, target, distance);
    land_view_draw(view, &easel->list, 0);
    return finish(easel);
}

static Rgba pixel_at(const Easel *easel, Vec3 point) {
    Vec2 pixel;
    assert_true(camera_project(&easel->list.camera, (Vec2){{WIDTH, HEIGHT}}, point, &pixel));
    return easel->picture.pixels[(int)pixel.y * WIDTH + (int)pixel.x];
}

static void dab(Easel *easel, Land *land, LandBrush brush, Vec3 at) {
    LandStroke stroke = {0};
    land_stroke_to(&stroke, land, brush, at, 0.25f, &easel->arena);
    land_stroke_end(&stroke);
}

static const Landscape *landscape_of(Easel *easel, const LandView *view) {
    begin(easel, V3_ZERO, 10);
    land_view_draw(view, &easel->list, 0);
    return easel->list.landscape;
}

static void check_same_mesh(const Landscape *one, const Landscape *other) {
    assert_int_equal(one->blocks.count, other->blocks.count);
    for (int i = 0; i < one->blocks.count * GROUND_KIND_COUNT; i++) {
        const GroundPatch *a =
            &one->blocks.items[i / GROUND_KIND_COUNT].patches[i % GROUND_KIND_COUNT];
        const GroundPatch *b =
            &other->blocks.items[i / GROUND_KIND_COUNT].patches[i % GROUND_KIND_COUNT];
        assert_int_equal(a->count, b->count);
        assert_true(!a->count ||
                    !memcmp(one->triangles.items + a->first, other->triangles.items + b->first,
                            (size_t)a->count * sizeof(GroundVertex)));
    }
}

static void change(Easel *easel, Land *land, MapDef *map, Rng *rng) {
    float v[6];
    for (int k = 0; k < COUNT_OF(v); k++)
        v[k] = rng_range(rng, 0, 1);
    int what = (int)rng_below(rng, LAND_TOOL_COUNT + 3);
    Vec3 at = v3(land->size.x * (v[0] - 0.5f), land->size.y * (v[1] - 0.5f), 25 * v[2] - 5);
    if (what < LAND_TOOL_COUNT)
        dab(easel, land, (LandBrush){(LandTool)what, 9 * v[3], 1, .color = v3(v[2], v[4], v[5])},
            at);
    else if (what == LAND_TOOL_COUNT)
        map->water = v[0] < 0.5f ? NAN : v[1];
    else
        *(what % 2 ? &map->sky_color : &map->ground_color) = v3(v[0], v[1], v[2]);
}

// The finer grid is drawn at every second corner.
static void after_any_edits_and_undos_it_is_as_if_made_anew(void **state) {
    Easel *easel = *state;
    for (int seed = 1; seed <= check_cases(2, 20); seed++) {
        Rng rng = rng_make((uint64_t)seed, 0);
        MapDef map = parse(easel, "{}");
        Land lands[31] = {seed % 2
                              ? land_hills((Vec2){{51, 45}}, (HillsDef){4, 12, seed}, &easel->arena)
                              : land_blank((Vec2){{66.25f, 12}}, 0.25f, &easel->arena)};
        for (int i = 1; i < COUNT_OF(lands); i++) {
            lands[i] = lands[i % 7 ? i - 1 : i - 3];
            if (i % 10 == 2) // the top of a cliff takes the paint
                dab(easel, &lands[i], (LandBrush){LAND_PAINT, 3, 1, .color = V3_X},
                    v3((float)i, lands[i].size.y / 2, 0));
            else
                change(easel, &lands[i], &map, &rng);
            land_view_update(easel->view, &lands[i], &map);
            LandView *fresh = land_view_create();
            land_view_update(fresh, &lands[i], &map);
            const Landscape *kept = landscape_of(easel, easel->view);
            check_same_mesh(kept, landscape_of(easel, fresh));
            if (i % 3 == 0) show(easel, easel->view, V3_ZERO, 70);
            if (i % 15 == 0) {
                Rgba seen[WIDTH * HEIGHT];
                memcpy(seen, easel->picture.pixels, sizeof seen);
                show(easel, fresh, V3_ZERO, 70);
                for (int k = 0; k < COUNT_OF(seen); k++)
                    assert_near(seen[k].r + seen[k].g,
                                easel->picture.pixels[k].r + easel->picture.pixels[k].g, 6);
            }
            land_view_destroy(fresh);
        }
    }
}

static void its_mesh_is_the_games(void **state) {
    Easel *easel = *state;
    Fight *fight =
        fight_parse("{map: {size: [40, 30], water: 0.5, ground: {cell: 1, patches: ["
                    "{size: [6, 6], height: 4}, {at: [9, 0], size: [4, 4], hole: true}]}},"
                    " teams: [{units: [{unit: clubman, at: [0, 0]}]}]}");
    Assets *assets = assets_create(fight->def);
    View *game = view_create(assets);
    Land land = land_from_map(fight->def->map.def, &easel->arena);
    land_view_update(easel->view, &land, fight->def->map.def);
    const Landscape *own = landscape_of(easel, easel->view);
    view_draw_map(game, &easel->list, 0);
    assert_true(own != easel->list.landscape);
    check_same_mesh(own, easel->list.landscape);
    view_destroy(game);
    assets_destroy(assets);
    fight_end(fight);
}

static void on_the_largest_map_a_dab_and_its_undo_redo_only_what_it_touched(void **state) {
    Easel *easel = *state;
    MapDef map = parse(easel, "{}");
    Land land = land_blank((Vec2){{1000, 1000}}, 1000.0f / 1024, &easel->arena);
    assert_int_equal(land.heights.columns, GROUND_MOST_SIDE);
    int blocks = land_view_update(easel->view, &land, &map).blocks;
    Vec3 at = v3(100, -60, 0);
    long long whole = show(easel, easel->view, at, 60);
    assert_at_least(blocks, 1024);
    static const LandTool tools[] = {LAND_RAISE, LAND_PAINT, LAND_CUT};
    for (int i = 0; i < COUNT_OF(tools); i++) {
        Land edited = land;
        dab(easel, &edited, (LandBrush){tools[i], 10, 1, .color = v3(1, 0, 0)}, at);
        const Land *steps[] = {&edited, &land};
        for (int step = 0; step < 2; step++) {
            LandRedone redone = land_view_update(easel->view, steps[step], &map);
            assert_between(redone.height_tiles + redone.paint_tiles, 1, 4);
            assert_at_most(redone.blocks, tools[i] == LAND_PAINT ? 0 : 6);
            assert_between(show(easel, easel->view, at, 60), 1, (double)whole / 100);
            Rgba seen = pixel_at(easel, at);
            assert_int_equal(seen.r > 2 * seen.g, tools[i] == LAND_PAINT && step == 0);
        }
    }
    LandRedone idle = land_view_update(easel->view, &land, &map);
    assert_int_equal(idle.height_tiles + idle.paint_tiles + idle.blocks, 0);
    assert_int_equal(show(easel, easel->view, at, 60), 0);
}

static void await(WalkMap *walk, const MapDef *map, WalkerSize walker, int revision) {
    for (int i = 0; i < 60000; i++) {
        walk_map_update(walk, map, walker, revision);
        if (walk_map_is_current(walk)) return;
        clock_sleep(0.002);
    }
    fail_msg("no answer came");
}

static void the_overlay_follows_the_walker_and_the_version(void **state) {
    Easel *easel = *state;
    MapDef map = parse(
        easel, "{size: [24, 24], zones: [{at: [-8, 0], size: [6, 6]}, {at: [8, 0], size: [6, 6]}],"
               " things: [{kind: wall, at: [0, 6.5], size: [3, 12, 2], mirror: y}]}");
    Land land = land_from_map(&map, &easel->arena);
    land_view_update(easel->view, &land, &map);
    map.terrain = land_view_terrain(easel->view);
    WalkMap *walk = walk_map_create();
    for (WalkerSize walker = 0; walker < WALKER_COUNT; walker++) {
        walk_map_update(walk, &map, walker, 0);
        assert_false(walk_map_is_current(walk)); // it did not wait
        await(walk, &map, walker, 0);
        assert_int_equal(walk_map_zone(walk, 1),
                         walker == WALKER_GIANT ? ACCESS_CUT_OFF : ACCESS_OPEN);
        begin(easel, V3_ZERO, 30);
        land_view_draw(easel->view, &easel->list, 0);
        walk_map_draw(walk, &easel->list);
        finish(easel);
        Rgba near = pixel_at(easel, v3(-7, 0, 0)), far = pixel_at(easel, v3(7, 0, 0));
        assert_true(near.b > 1.2 * near.r && (far.b > far.r) == (walker != WALKER_GIANT));
        assert_at_least(easel->list.sheets.count, 6); // the tops of the walls
    }

    // The heights change under it while it works, and it is let go of before it is done.
    walk_map_update(walk, &map, WALKER_NORMAL, 1);
    dab(easel, &land, (LandBrush){LAND_CUT, 2, .strength = 1}, V3_ZERO);
    land_view_update(easel->view, &land, &map);
    await(walk, &map, WALKER_NORMAL, 1);
    assert_int_equal(walk_map_zone(walk, 1), ACCESS_OPEN);
    await(walk, &map, WALKER_NORMAL, 2);
    assert_int_equal(walk_map_zone(walk, 1), ACCESS_CUT_OFF);
    walk_map_update(walk, &map, WALKER_SMALL, 2);
    walk_map_destroy(walk);
}

static void the_three_walkers_are_the_size_of_real_units(void **state) {
    (void)state;
    static const char *const ids[WALKER_COUNT] = {"gnome", "clubman", "giant"};
    for (WalkerSize walker = 0; walker < WALKER_COUNT; walker++) {
        Stature real = guide_stature(catalog_find(fight_catalog(), &unit_schema, ids[walker]));
        Stature own = walk_map_stature(walker);
        assert_near(own.half_width / real.half_width, 1, 0.02);
        assert_near(own.height / real.height, 1, 0.02);
        assert_near(own.step / real.step, 1, 0.02);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_any_edits_and_undos_it_is_as_if_made_anew),
        cmocka_unit_test(its_mesh_is_the_games),
        cmocka_unit_test(on_the_largest_map_a_dab_and_its_undo_redo_only_what_it_touched),
        cmocka_unit_test(the_overlay_follows_the_walker_and_the_version),
        cmocka_unit_test(the_three_walkers_are_the_size_of_real_units),
    };
    return cmocka_run_group_tests(tests, open_easel, close_easel);
}
