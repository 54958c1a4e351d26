#include "base/files.h"
#include "tests/support/site.h"

#include <png.h>
#include <string.h>

#define SCRATCH BINARY_DIR "/test_map_files"

static const MapDef *shipped(const char *id) {
    const MapDef *map = library_find(site_library(), &map_schema, id);
    assert_non_null(map);
    return map;
}

static void promised_maps_have_their_shapes(void **state) {
    (void)state;
    assert_at_least(library_count(site_library(), &map_schema), 8);
    assert_near(map_ground(shipped("flat"), 199.9f, -199.9f), 0, 0);
    assert_near(map_ground(shipped("arena"), 8, -8), 0, 0);
    assert_near(map_ground(shipped("arena"), 5, 0), 0, 0);
    assert_near(map_ground(shipped("gate"), 0, 1.49f), 0, 0);
    for (int y = 2; y < 40; y++)
        assert_at_least(map_ground(shipped("gate"), 0, (float)y - 0.49f), 3);
    for (int step = -90; step <= 90; step++) {
        float x = (float)step / 2 + 0.01f;
        bool land = fabsf(x) > 5 && fabsf(x) < 40;
        assert_int_equal(!isnan(map_ground(shipped("islands"), x, 0)), land);
        assert_int_equal(!isnan(map_ground(shipped("bridge"), x, 1.51f)), land);
        assert_int_equal(!isnan(map_ground(shipped("bridge"), x, -1.49f)), fabsf(x) < 40);
    }
}

// Saved battles stand among what is solid on the islands, which was once the bridge's scenery.
static void the_islands_look_their_own_but_are_as_solid_as_the_bridge(void **state) {
    (void)state;
    const MapDef *islands = shipped("islands"), *bridge = shipped("bridge");
    assert_true(islands->paint.pixels && !bridge->paint.pixels);
    int planks = bridge->things.count - islands->things.count;
    assert_int_equal(planks, 7);
    for (int i = 0; i < islands->things.count; i++) {
        const Footprint *own = &islands->footprints[i], *other = &bridge->footprints[planks + i];
        assert_near(v3_distance(own->center, other->center) + v3_distance(own->half, other->half),
                    0, 0);
    }
}

static void the_meadow_has_hills_and_an_open_middle(void **state) {
    (void)state;
    const MapDef *map = shipped("meadow");
    for (int i = 0; i < map->things.count; i++)
        assert_at_least(glms_vec2_norm(map->things.items[i].at), 30);
    float low = 0, high = 0;
    for (int i = 0; i < map->terrain.columns * map->terrain.rows; i++) {
        low = minf(low, map->terrain.heights[i]);
        high = maxf(high, map->terrain.heights[i]);
    }
    assert_at_least(high - low, 5);
}

static void written_heights_read_like_a_picture(void **state) {
    (void)state;
    Site *site = site_open("{size: [8, 8], ground: {columns: 2, heights: [1, 2, 3, 4]}}");
    assert_near(map_ground(site->map, -3.999f, 3.999f), 1, 0.01);
    assert_near(map_ground(site->map, 3.999f, 3.999f), 2, 0.01);
    assert_near(map_ground(site->map, -3.999f, -3.999f), 3, 0.01);
    assert_near(map_ground(site->map, 0, 0), 2.5, 0.01);
    site_close(site);
}

// Reads a map whose image is the file `name` beside it.
static const MapDef *read_with_image(const char *name, Arena *arena, Errors *errors) {
    const char *text = arena_printf(arena, "{size: [4, 2], ground: {image: %s}}", name);
    assert_true(file_write(SCRATCH "/map.yaml", text, strlen(text), errors));
    return library_read(NULL, &map_schema, SCRATCH "/map.yaml", arena, errors);
}

static void a_png_gives_heights_and_holes(void **state) {
    (void)state;
    Arena arena = {0};
    Errors errors = {0};
    assert_true(folder_make(SCRATCH, &errors));
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = 3, .height = 2, .format = PNG_FORMAT_GA};
    const png_byte pixels[] = {255, 255, 255, 255, 0, 0, 51, 255, 51, 255, 0, 0};
    assert_true(png_image_write_to_file(&image, SCRATCH "/grey.png", 0, pixels, 0, NULL));
    const MapDef *map = read_with_image("grey.png", &arena, &errors);
    assert_near(map_ground(map, -1, 0.999f), 10, 0.01);
    assert_near(map_ground(map, -1, -0.999f), 2, 0.01);
    assert_true(isnan(map_ground(map, 1, 0)));

    size_t size;
    const char *bytes = file_read(SCRATCH "/grey.png", 1, &size, &arena, &errors);
    assert_true(file_write(SCRATCH "/cut.png", bytes, size - 24, &errors));
    const char *bad[] = {"cut.png", "map.yaml", "missing.png", "../grey.png"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_null(read_with_image(bad[i], &arena, &errors));
        assert_non_null(strstr(errors.messages.items[i], "map.yaml:1:32: image: "));
    }
    errors_free(&errors);
    arena_free(&arena);
}

static void rows_and_models_are_written_out(void **state) {
    (void)state;
    Site *site =
        site_open("things: [{kind: ramp, at: [10, 4], count: 2, step: [0, 5, 0], mirror: x}]\n"
                  "decor:\n"
                  "  - at: [0, -20]\n"
                  "    facing: 90\n"
                  "    scale: 2\n"
                  "    model:\n"
                  "      things: [{kind: box, at: [3, 0], size: [1, 1, 1]}]\n"
                  "      look: [{shape: box, at: [0, 1, 0], size: [1, 1, 1], mirror: true}]\n");
    const MapDef *map = site->map;
    assert_int_equal(map->things.count, 5);
    assert_near(map_ground(map, 11.5f, 9), 1.5, 1e-3);
    assert_near(map_ground(map, -11.5f, 4), 1.5, 1e-3);
    assert_near(map_ground(map, 0, -14), 2, 1e-3);
    assert_int_equal(map->decor.count, 2);
    assert_near(map->decor.items[0].at.x, -2, 1e-3);
    assert_near(map->decor.items[1].at.x, 2, 1e-3);
    site_close(site);
}

static void deep_water_and_the_void_are_deadly(void **state) {
    (void)state;
    const MapDef *ford = shipped("ford"), *islands = shipped("islands");
    assert_string_equal(map_peril(ford, v3(0, 0, -1.5f)), "drowned");
    assert_true(isnan(map_ground(ford, 0, 0)));
    assert_null(map_peril(ford, v3(0, 0, 1)));
    assert_null(map_peril(ford, v3(0, -15, -1.1f)));
    assert_null(map_peril(islands, v3(0, 0, -5)));
    assert_string_equal(map_peril(islands, v3(0, 0, -11)), "out_of_bounds");
    assert_string_equal(map_peril(islands, v3(60, 0, 5)), "out_of_bounds");
    assert_string_equal(map_peril(islands, v3(NAN, 0, 5)), "out_of_bounds");
}

static void zones_bind_only_the_teams_that_have_one(void **state) {
    (void)state;
    const MapDef *map = shipped("gate");
    assert_true(map_in_zone(map, 0, (Vec2){{-20, 0}}));
    assert_false(map_in_zone(map, 1, (Vec2){{-20, 0}}));
    assert_true(map_in_zone(map, 2, (Vec2){{0, 0}}));
}

static void wide_bodies_do_not_fit_a_planar_map(void **state) {
    (void)state;
    assert_true(map_fits(shipped("stacks"), 0.5f));
    assert_false(map_fits(shipped("stacks"), 0.6f));
    assert_true(map_fits(shipped("arena"), 5));
}

static void bad_maps_are_refused_with_their_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"size: [0, 10]", "map:1:8: size: 0 is outside 2..1000 m"},
        {"size: [1000, 1000]\nground: {cell: 0.5}", "map:1:7: size: a grid of 2001 by 2001"},
        {"ground: {heights: [1, 2, 3, 4]}", "heights: needs `columns`"},
        {"ground: {columns: 2, heights: [1, 2, 3]}", "3 heights do not make two or more rows of 2"},
        {"ground: {columns: 2}", "0 heights do not make"},
        {"ground: {empty: true, hills: {}}", "empty ground takes only patches"},
        {"things: [{kind: crat}]", "crate"},
        {"things: [{kind: box, at: [90, 0]}]", "map:1:26: at: [90, 0] is off the map"},
        {"things: [{kind: box, count: 9, step: [10, 0, 0]}]", "[80, 0] is off the map"},
        {"things: [{kind: box, count: 2, step: [0, 0, 0]}]", "every copy in the same place"},
        {"things: [{kind: crate, size: [1, 1, 9]}]", "each side of a crate"},
        {"decor: [{model: pien}]", "pine"},
        {"decor: [{model: pine, count: 3}]", "needs a step or an area"},
        {"decor: [{model: pine, count: 2000, step: [0.01, 0], mirror: xy}]", "more than 4096"},
        {"zones: [{at: [0, 70], size: [5, 5]}]", "[0, 70] is off the map"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        Errors errors = {0};
        assert_null(
            library_parse(site_library(), &map_schema, "map", cases[i][0], &arena, &errors));
        if (!strstr(errors.messages.items[0], cases[i][1]))
            fail_msg("%s gave: %s", cases[i][0], errors.messages.items[0]);
        errors_free(&errors);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(promised_maps_have_their_shapes),
        cmocka_unit_test(the_islands_look_their_own_but_are_as_solid_as_the_bridge),
        cmocka_unit_test(the_meadow_has_hills_and_an_open_middle),
        cmocka_unit_test(written_heights_read_like_a_picture),
        cmocka_unit_test(a_png_gives_heights_and_holes),
        cmocka_unit_test(rows_and_models_are_written_out),
        cmocka_unit_test(deep_water_and_the_void_are_deadly),
        cmocka_unit_test(zones_bind_only_the_teams_that_have_one),
        cmocka_unit_test(wide_bodies_do_not_fit_a_planar_map),
        cmocka_unit_test(bad_maps_are_refused_with_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
