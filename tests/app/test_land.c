// The map editor's ground: what it is made from, what its brushes do, and how it is saved.
#include "app/mapmaker/ground/brush.h"
#include "app/mapmaker/ground/land_files.h"
#include "base/files.h"
#include "base/rng.h"
#include "base/save.h"
#include "physics/query.h"
#include "tests/app/hills.h"
#include "tests/support/scratch.h"
#include "tests/support/site.h"

#include <string.h>

#define XY(x, y) ((Vec2){{x, y}})

static const MapDef *parse(const char *yaml) {
    const MapDef *map =
        library_parse(site_library(), &map_schema, "map", yaml, scratch_arena(), scratch_errors());
    assert_non_null(map);
    return map;
}

// Holds a brush down for some frames, on its way from one place to another.
static void drag(Land *land, LandBrush brush, Vec3 from, Vec2 to, int frames) {
    LandStroke stroke = {0};
    for (int i = 0; i < frames; i++)
        land_stroke_to(&stroke, land, brush,
                       v3_lerp(from, v3(to.x, to.y, 0), (float)i / (float)maxi(frames - 1, 1)),
                       1.0f / 60, scratch_arena());
    land_stroke_end(&stroke);
}

static void hold(Land *land, LandTool tool, float radius, Vec3 at, int frames) {
    drag(land, (LandBrush){tool, radius, 1, .color = v3(1, 0, 0)}, at, XY(at.x, at.y), frames);
}

static Written write_land(const Land *land, LandFiles *files) {
    Written written = {0};
    MapDef map = *parse("name: Mine");
    land_write(land, files, &map, &written, scratch_arena());
    written.text = save_text(&map_schema, &map, (SaveOptions){0}, scratch_arena());
    return written;
}

static const MapDef *load(Written written) {
    scratch_write("mine.yaml", "%s", written.text);
    for (const ArchiveFile *file = written.companions.items;
         file < written.companions.items + written.companions.count; file++)
        assert_true(file_write(file->name, file->bytes, file->size, scratch_errors()));
    const MapDef *map =
        library_read(NULL, &map_schema, "mine.yaml", scratch_arena(), scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    assert_int_equal(scratch_errors()->warnings.count, 0);
    return map;
}

// All of its heights in one block, as a MapDef has them.
static Terrain land_terrain(const Land *land, Arena *arena) {
    Terrain terrain = ground_grid(land->size, land->cell);
    float *heights = ARENA_NEW(arena, float, terrain.columns *terrain.rows);
    for (int y = 0; y < terrain.rows; y++)
        for (int x = 0; x < terrain.columns; x++)
            heights[y * terrain.columns + x] = tiles_sample(&land->heights, x, y).height;
    terrain.heights = heights;
    return terrain;
}

// The pictures are named by their contents, so the same text means the same bytes.
static void check_round_trip(const Land *land) {
    Written written = write_land(land, NULL);
    const MapDef *map = load(written);
    Terrain own = land_terrain(land, scratch_arena());
    assert_true(own.columns == map->terrain.columns && own.rows == map->terrain.rows);
    assert_memory_equal(own.heights, map->terrain.heights,
                        sizeof(float) * (size_t)(own.columns * own.rows));
    Land again = land_from_map(map, scratch_arena());
    assert_string_equal(write_land(&again, NULL).text, written.text);
}

static void check_baked(const MapDef *map, Rng *rng) {
    Land land = land_from_map(map, scratch_arena());
    Terrain terrain = land_terrain(&land, scratch_arena());
    for (int i = 0; i < 2000; i++) {
        Vec2 at = {{map->size.x * rng_range(rng, -0.5f, 0.5f), 0}};
        at.y = map->size.y * rng_range(rng, -0.5f, 0.5f);
        float was = terrain_height(&map->terrain, at.x, at.y), is = land_height(&land, at);
        assert_int_equal(isnan(was), isnan(is));
        if (isnan(was)) continue;
        assert_near(is, was, land.step / 2 + 1e-3f);
        assert_near(terrain_height(&terrain, at.x, at.y), is, land.step);
    }
    check_round_trip(&land);
}

static void every_map_is_baked_as_it_stands_and_never_drifts(void **state) {
    (void)state;
    Rng rng = rng_make(1, 0);
    for (int i = 0; i < library_count(site_library(), &map_schema); i++)
        check_baked(library_at(site_library(), &map_schema, i), &rng);
    check_baked(parse("{size: [30, 21], ground: {columns: 2, heights: [-200, 200, 0, 7], hills: "
                      "{height: 100}}}"),
                &rng);
    check_baked(parse("{size: [20, 20], ground: {empty: true}}"), &rng);
    check_baked(parse("{size: [2, 2], ground: {cell: 100}}"), &rng);
    check_baked(parse("{size: [9, 7], ground: {cell: 0.3, patches: [{size: [2, 2], hole: true}]}}"),
                &rng);
}

static void random_strokes_spare_earlier_versions_and_are_saved_exactly(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(4, 60); seed++) {
        Rng rng = rng_make((uint64_t)seed, 0);
        Land versions[16] = {land_hills(XY(45, 37), (HillsDef){6, 20, seed}, scratch_arena())};
        const char *texts[COUNT_OF(versions)] = {write_land(versions, NULL).text};
        for (int i = 1; i < COUNT_OF(versions); i++) {
            float v[9];
            for (int k = 0; k < COUNT_OF(v); k++)
                v[k] = rng_range(&rng, 0, 1);
            LandBrush brush = {(LandTool)(i % LAND_TOOL_COUNT), 9 * v[0], v[1],
                               v3(v[2], v[3], v[4]), (Mirror)(seed % 4)};
            versions[i] = versions[i - 1];
            drag(&versions[i], brush, v3(60 * v[5] - 30, 60 * v[6] - 30, -3),
                 XY(60 * v[7] - 30, 60 * v[8] - 30), 6);
            if (i == 11)
                versions[i] =
                    land_resized(&versions[i], XY(2 + 70 * v[0], 2 + 70 * v[1]), scratch_arena());
            texts[i] = write_land(&versions[i], NULL).text;
        }
        for (int i = 0; i < COUNT_OF(versions); i++)
            assert_string_equal(write_land(&versions[i], NULL).text, texts[i]);
        check_round_trip(&versions[10]);
        check_round_trip(&versions[15]);
    }
}

static void raising_and_lowering_reach_as_far_as_the_brush_at_any_frame_rate(void **state) {
    (void)state;
    Land land = land_blank(XY(64, 64), 0, scratch_arena()), slow = land, quick = land;
    drag(&land, (LandBrush){LAND_RAISE, 6, 1, .mirror = MIRROR_X}, v3(10, 3, 0), XY(10, 3), 60);
    assert_near(land_height(&land, XY(10, 3)), 5, 0.01);
    assert_near(land_height(&land, XY(-10, 3)), 5, 0.01);
    assert_between(land_height(&land, XY(15, 3)), 0.1, 1);
    assert_near(land_height(&land, XY(16, 3)), 0, 0);
    hold(&land, LAND_LOWER, 6, v3(10, 3, 0), 120);
    assert_near(land_height(&land, XY(10, 3)), -5, 0.01);

    // Each of the quick frames adds less than a stored height can show.
    LandStroke stroke = {0};
    LandBrush faint = {LAND_RAISE, 6, 0.05f, .mirror = MIRROR_NONE};
    for (int i = 0; i < 500; i++)
        land_stroke_to(&stroke, &quick, faint, V3_ZERO, 1.0f / 500, scratch_arena());
    land_stroke_end(&stroke);
    drag(&slow, faint, V3_ZERO, XY(0, 0), 60);
    assert_near(land_height(&quick, XY(0, 0)), 0.25, 0.005);
    assert_near(land_height(&quick, XY(4, 0)), land_height(&slow, XY(4, 0)), 0.005);

    hold(&land, LAND_RAISE, 900, V3_ZERO, 40);
    assert_near(land_height(&land, XY(0, 0)), 128, 0.01);
    check_round_trip(&land);
}

static float roughness(const Land *land) {
    float sum = 0;
    for (int x = -4; x < 4; x++)
        sum += fabsf(land_height(land, XY((float)x, 0)) - land_height(land, XY((float)x + 1, 0)));
    return sum;
}

static void smoothing_and_flattening_settle_the_ground_and_leave_the_void(void **state) {
    (void)state;
    Land rough = land_hills(XY(64, 64), (HillsDef){3, 2, 5}, scratch_arena());
    hold(&rough, LAND_CUT, 1, v3(0, 4, 0), 1);
    Land smooth = rough, flat = rough;
    hold(&smooth, LAND_SMOOTH, 10, V3_ZERO, 30);
    assert_at_most(roughness(&smooth), roughness(&rough) / 5);
    assert_true(isnan(land_height(&smooth, XY(0, 4))) && !isnan(land_height(&smooth, XY(1, 4))));
    assert_near(land_height(&smooth, XY(10, 0)), land_height(&rough, XY(10, 0)), 0);
    drag(&flat, (LandBrush){LAND_FLATTEN, 10, 1, .mirror = MIRROR_NONE}, v3(-1, 0, 2.5f), XY(1, 0),
         40);
    assert_near(roughness(&flat), 0, 0);
    assert_near(land_height(&flat, XY(0, 0)), 2.5, 0);
    assert_true(isnan(land_height(&flat, XY(0, 4))));
}

static void a_quick_cut_has_no_gaps_and_filling_meets_both_banks(void **state) {
    (void)state;
    Land land = land_from_map(
        parse("{size: [40, 40], ground: {columns: 2, heights: [0, 8, 0, 8]}}"), scratch_arena());
    drag(&land, (LandBrush){LAND_CUT, 2.5f, .strength = 0}, v3(0, -30, 0), XY(0, 30), 2);
    for (int y = -20; y <= 20; y++)
        assert_true(isnan(land_height(&land, XY(2.9f, (float)y))) &&
                    !isnan(land_height(&land, XY(3, (float)y))));
    hold(&land, LAND_FILL, 5, v3(0, 0, -50), 1);
    for (int x = -4; x <= 4; x++)
        assert_near(land_height(&land, XY((float)x, 0)), 4 + 0.2 * x, 0.45);
    assert_true(isnan(land_height(&land, XY(0, 6))));
    hold(&land, LAND_CUT, 100, V3_ZERO, 1);
    hold(&land, LAND_FILL, 0, v3(7.5f, 7.5f, -2), 1);
    assert_near(land_height(&land, XY(7.5f, 7.5f)), -2, 0);
}

static void paint_is_saved_where_it_was_put_and_rubs_out(void **state) {
    (void)state;
    Land land = land_blank(XY(40, 30), 0, scratch_arena());
    const char *blank = write_land(&land, NULL).text;
    assert_int_equal(write_land(&land, NULL).companions.count, 0);
    hold(&land, LAND_PAINT, 3, v3(10, 5, 0), 1);
    drag(&land, (LandBrush){LAND_PAINT, 3, 0.5f, .color = v3(0, 0, 1)}, v3(9, 5, 0), XY(9, 5), 1);
    const MapDef *map = load(write_land(&land, NULL));
    assert_near(v3_distance(map_color(map, 10, 5), v3(0.5f, 0, 0.5f)), 0, 0.01);
    assert_near(v3_distance(map_color(map, 10, -5), map->ground_color), 0, 0);
    assert_near(v3_distance(map_color(map, 13.3f, 5), map->ground_color), 0, 0);
    hold(&land, LAND_UNPAINT, 9, v3(10, 5, 0), 1);
    assert_string_equal(write_land(&land, NULL).text, blank);
}

static void resizing_keeps_the_middle_and_carries_the_edge_on(void **state) {
    (void)state;
    Land land = land_hills(XY(60, 40), (HillsDef){5, 15, 2}, scratch_arena());
    assert_near(
        land_height(&land, XY(7, 3)),
        map_ground(
            parse("{size: [60, 40], ground: {cell: 1, hills: {height: 5, width: 15, seed: 2}}}"), 7,
            3),
        land.step);
    hold(&land, LAND_PAINT, 6, v3(8, 8, 0), 1);
    hold(&land, LAND_CUT, 3, v3(-8, 0, 0), 1);
    Land wide = land_resized(&land, XY(100, 20), scratch_arena());
    assert_near(land_height(&wide, XY(7, 3)), land_height(&land, XY(7, 3)), 0);
    assert_near(land_height(&wide, XY(49, 3)), land_height(&land, XY(30, 3)), 0);
    assert_true(isnan(land_height(&wide, XY(0, 11))) && isnan(land_height(&wide, XY(-8, 0))));

    Land grown = land;
    for (int more = 1; more <= 4; more++)
        grown =
            land_resized(&grown, XY(60 + 1.3f * (float)more, 40 + (float)more), scratch_arena());
    grown = land_resized(&grown, land.size, scratch_arena());
    assert_string_equal(write_land(&grown, NULL).text, write_land(&land, NULL).text);

    Land vast = land_resized(&land, XY(5000, 30), scratch_arena());
    assert_true(vast.size.x == LAND_MOST_SIDE && vast.heights.columns <= 257);
    assert_near(land_height(&vast, XY(8, 4)), land_height(&land, XY(8, 4)), 0);
    assert_near(map_color(load(write_land(&vast, NULL)), 8, 8).x, 1, 0.01);
    check_round_trip(&vast);
}

static void a_ray_meets_the_first_ground_or_else_a_level(void **state) {
    (void)state;
    Land land = land_blank(XY(64, 64), 0, scratch_arena());
    hold(&land, LAND_RAISE, 6, V3_ZERO, 120);
    hold(&land, LAND_CUT, 4, v3(0, 20, 0), 1);
    Vec3 point, slant = glms_vec3_normalize(v3(1, 0, -0.1f)), down = v3(0, 0, -1);
    assert_int_equal(land_pick(&land, (Ray){v3(-300, 0, 32), slant}, 0, &point), LAND_GROUND);
    assert_between(point.x, -6, -3);
    assert_near(point.z, land_height(&land, XY(point.x, point.y)), 1e-3);
    assert_int_equal(land_pick(&land, (Ray){v3(0, 20, 900), down}, -1, &point), LAND_VOID);
    assert_near(v3_distance(point, v3(0, 20, -1)), 0, 1e-3);
    assert_int_equal(land_pick(&land, (Ray){v3(-40, 0, -1), slant}, 0, &point), LAND_MISSED);
    assert_int_equal(land_pick(&land, (Ray){v3(9, 9, 5), V3_X}, 0, &point), LAND_MISSED);
}

static void a_long_stroke_copies_each_tile_once_and_a_draft_packs_what_changed(void **state) {
    (void)state;
    Land land = land_blank(XY(200, 200), 0, scratch_arena());
    size_t before = scratch_arena()->bytes;
    hold(&land, LAND_RAISE, 8, V3_ZERO, 300);
    assert_at_most(scratch_arena()->bytes - before, 5 * sizeof(GridTile));
    hold(&land, LAND_PAINT, 8, V3_ZERO, 1);
    LandFiles files = {0};
    write_land(&land, &files);
    write_land(&land, &files);
    assert_int_equal(files.packed, 2);
    hold(&land, LAND_LOWER, 3, V3_ZERO, 1);
    assert_string_equal(write_land(&land, &files).text, write_land(&land, NULL).text);
    assert_int_equal(files.packed, 3);
    land_files_free(&files);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_map_is_baked_as_it_stands_and_never_drifts),
        scratch_test(random_strokes_spare_earlier_versions_and_are_saved_exactly),
        scratch_test(raising_and_lowering_reach_as_far_as_the_brush_at_any_frame_rate),
        scratch_test(smoothing_and_flattening_settle_the_ground_and_leave_the_void),
        scratch_test(a_quick_cut_has_no_gaps_and_filling_meets_both_banks),
        scratch_test(paint_is_saved_where_it_was_put_and_rubs_out),
        scratch_test(resizing_keeps_the_middle_and_carries_the_edge_on),
        scratch_test(a_ray_meets_the_first_ground_or_else_a_level),
        scratch_test(a_long_stroke_copies_each_tile_once_and_a_draft_packs_what_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
