// The pictures that a map names are read as numbers, whatever kind of PNG they are.
#include "base/files.h"
#include "tests/support/scratch.h"
#include "tests/support/site.h"

#include <png.h>
#include <stdio.h>

enum { COLUMNS = 9, ROWS = 10, CLEAR_PIXEL = 31 }; // enough for all seven passes of an interlacing

typedef enum Labelling { UNLABELLED, LINEAR, GAMMA_2_2, SRGB, WIDE_GAMUT, LABELLINGS } Labelling;

typedef struct Kind {
    int type, depth;
    bool keyed; // one colour is transparent
} Kind;

static const Kind KINDS[] = {
    {PNG_COLOR_TYPE_GRAY, 2, false},        {PNG_COLOR_TYPE_GRAY, 8, false},
    {PNG_COLOR_TYPE_GRAY, 16, false},       {PNG_COLOR_TYPE_GRAY, 8, true},
    {PNG_COLOR_TYPE_GRAY, 16, true},        {PNG_COLOR_TYPE_GRAY_ALPHA, 8, false},
    {PNG_COLOR_TYPE_GRAY_ALPHA, 16, false}, {PNG_COLOR_TYPE_RGB, 8, false},
    {PNG_COLOR_TYPE_RGB, 16, true},         {PNG_COLOR_TYPE_RGB_ALPHA, 8, false},
    {PNG_COLOR_TYPE_RGB_ALPHA, 16, false},  {PNG_COLOR_TYPE_PALETTE, 8, false},
    {PNG_COLOR_TYPE_PALETTE, 8, true}};

static int white_of(Kind kind) {
    return (1 << kind.depth) - 1;
}

// At 8 bits and more, no two pixels are alike.
static int grey_of(Kind kind, int pixel) {
    return pixel * (kind.depth == 16 ? 727 : 37) & white_of(kind);
}

static void label(png_structp png, png_infop info, Labelling labelling) {
    if (labelling == LINEAR) png_set_gAMA(png, info, 1);
    if (labelling == GAMMA_2_2 || labelling == WIDE_GAMUT) png_set_gAMA(png, info, 1 / 2.2);
    if (labelling == SRGB) png_set_sRGB_gAMA_and_cHRM(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    if (labelling == WIDE_GAMUT)
        png_set_cHRM(png, info, 0.3127, 0.329, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046);
}

// A palette runs from white to black, so that its indices are not its greys.
static int index_of(Kind kind, int pixel) {
    return kind.type == PNG_COLOR_TYPE_PALETTE ? 255 - grey_of(kind, pixel) : grey_of(kind, pixel);
}

static void describe(png_structp png, png_infop info, Kind kind) {
    png_color palette[256];
    png_byte alphas[256];
    for (int i = 0; i < 256; i++) {
        palette[i] = (png_color){(png_byte)(255 - i), (png_byte)(255 - i), (png_byte)(255 - i)};
        alphas[i] = i == index_of(kind, CLEAR_PIXEL) ? 0 : 200;
    }
    png_uint_16 key = (png_uint_16)grey_of(kind, CLEAR_PIXEL);
    bool indexed = kind.type == PNG_COLOR_TYPE_PALETTE;
    if (indexed) png_set_PLTE(png, info, palette, 256);
    if (kind.keyed && indexed) png_set_tRNS(png, info, alphas, 256, NULL);
    if (kind.keyed && !indexed)
        png_set_tRNS(png, info, NULL, 1, &(png_color_16){0, key, key, key, key});
}

static void write_greys(const char *path, Kind kind, Labelling labelling, bool interlaced) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, COLUMNS, ROWS, kind.depth, kind.type, interlaced, 0, 0);
    describe(png, info, kind);
    label(png, info, labelling);
    int channels = png_get_channels(png, info);
    png_byte bytes[ROWS][8 * COLUMNS], *rows[ROWS];
    for (int y = 0; y < ROWS; y++) {
        png_byte *out = rows[y] = bytes[y];
        for (int i = 0; i < COLUMNS * channels; i++) {
            int pixel = y * COLUMNS + i / channels, value = index_of(kind, pixel);
            if (kind.type & PNG_COLOR_MASK_ALPHA && i % channels == channels - 1)
                value = pixel == CLEAR_PIXEL ? 0 : 1 + pixel; // faint ground is ground
            if (kind.depth == 16) *out++ = (png_byte)(value >> 8);
            *out++ = (png_byte)value;
        }
    }
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

static const MapDef *read_map(const char *ground) {
    scratch_write("map.yaml", "{size: [%d, %d], ground: {cell: 1, %s}}", COLUMNS - 1, ROWS - 1,
                  ground);
    return library_read(NULL, &map_schema, "map.yaml", scratch_arena(), scratch_errors());
}

static void check_kind(Kind kind) {
    const MapDef *map = read_map("image: a.png, image_low: -4, image_height: 12, paint: a.png");
    assert_non_null(map);
    for (int pixel = 0; pixel < COLUMNS * ROWS; pixel++) {
        int corner = (ROWS - 1 - pixel / COLUMNS) * COLUMNS + pixel % COLUMNS;
        double share = (double)grey_of(kind, pixel) / white_of(kind);
        if (pixel == CLEAR_PIXEL && (kind.keyed || kind.type & PNG_COLOR_MASK_ALPHA))
            assert_true(isnan(map->terrain.heights[corner]) && !map->paint.pixels[4 * corner + 3]);
        else
            assert_near(map->terrain.heights[corner], -4 + 16 * share, 2e-6);
        assert_near(map->paint.pixels[4 * corner + 1], 255 * share, 0.5);
    }
}

static void the_same_samples_give_the_same_heights(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        for (int way = 0; way < 2 * LABELLINGS; way++) {
            write_greys("a.png", KINDS[i], (Labelling)(way / 2), way % 2);
            check_kind(KINDS[i]);
        }
}

static void write_colors(const char *path, int columns, int rows, const png_byte *rgba) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)columns,
                       .height = (png_uint_32)rows,
                       .format = PNG_FORMAT_RGBA};
    assert_true(png_image_write_to_file(&image, path, 0, rgba, 0, NULL));
}

static void colours_count_by_fixed_weights(void **state) {
    (void)state;
    const double weights[] = {0.2126, 0.7152, 0.0722};
    for (int i = 0; i < 3; i++) {
        png_byte pixel[4] = {[3] = 255};
        pixel[i] = 102;
        write_colors("a.png", 1, 1, pixel);
        assert_near(map_ground(read_map("image: a.png"), 1, 1), 4 * weights[i], 1e-3);
    }
}

static void the_tarn_is_its_bytes(void **state) {
    (void)state;
    const Terrain *terrain =
        &((const MapDef *)library_find(site_library(), &map_schema, "tarn"))->terrain;
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, SOURCE_DIR "/data/maps/tarn.png"));
    assert_true((int)image.width == terrain->columns && image.format == PNG_FORMAT_GRAY);
    png_byte *greys = ARENA_NEW(scratch_arena(), png_byte, image.width * image.height);
    assert_true(png_image_finish_read(&image, NULL, greys, -terrain->columns, NULL));
    for (int i = 0; i < terrain->columns * terrain->rows; i++)
        assert_near(terrain->heights[i], 16 * (float)greys[i] / 255, 0);
}

static void paint_lies_as_a_picture_does_and_clear_pixels_leave_no_trace(void **state) {
    (void)state;
    write_colors("a.png", 2, 2,
                 (png_byte[]){255, 0, 0, 255, 0, 0, 255, 255, 255, 255, 255, 0, 0, 0, 0, 102});
    const MapDef *map = read_map("paint: a.png");
    Vec3 bare = map->ground_color;
    assert_near(v3_distance(map_color(map, -4, 4.5f), v3(1, 0, 0)), 0, 1e-5);
    assert_near(v3_distance(map_color(map, 4, 4.5f), v3(0, 0, 1)), 0, 1e-5);
    assert_near(v3_distance(map_color(map, 4, -4.5f), v3_scale(bare, 0.6f)), 0, 1e-5);
    assert_near(v3_distance(map_color(map, -4, 0), v3_lerp(bare, v3(1, 0, 0), 0.5f)), 0, 1e-5);
}

static void a_bad_paint_is_refused_by_its_key(void **state) {
    (void)state;
    enum { WIDE = GROUND_PAINT_MOST_SIDE + 1 };
    write_colors("wide.png", WIDE, 1, ARENA_NEW(scratch_arena(), png_byte, 4 * WIDE));
    write_greys("a.png", KINDS[2], UNLABELLED, false);
    size_t size;
    char *bytes = file_read("a.png", 1, &size, scratch_arena(), scratch_errors());
    assert_true(file_write("cut.png", bytes, size - 30, scratch_errors()));
    static const char *const cases[][2] = {
        {"paint: wide.png", "paint: 2050 by 1 pixels is more than 2049"},
        {"paint: cut.png", "cut.png: it is cut short"},
        {"paint: map.yaml", "paint: cannot read"},
        {"paint: missing.png", "paint: "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(read_map(cases[i][0]));
        assert_contains(scratch_take_errors(), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_same_samples_give_the_same_heights),
        scratch_test(colours_count_by_fixed_weights),
        scratch_test(the_tarn_is_its_bytes),
        scratch_test(paint_lies_as_a_picture_does_and_clear_pixels_leave_no_trace),
        scratch_test(a_bad_paint_is_refused_by_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
