#include "app/mapmaker/ground/land_files.h"

#include "base/hash.h"
#include "base/library.h"

#include <png.h>
#include <string.h>

enum { QUICKEST_PACKING = 1 }; // zlib's level: a draft is written while the player works

// How a grid is set out in a PNG.
typedef struct Layout {
    const TileGrid *grid;
    float step; // m, of heights; 0 for paint
    bool alpha;
} Layout;

static void put_bytes(png_structp png, png_bytep bytes, size_t size) {
    LandPng *file = png_get_io_ptr(png);
    array_reserve(&file->bytes, file->bytes.count + (int)size);
    memcpy(file->bytes.items + file->bytes.count, bytes, size);
    file->bytes.count += (int)size;
}

static void flush_nothing(png_structp png) {
    (void)png;
}

// Writing a valid picture to memory can fail in one way alone.
static void give_up(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
    memory_exhausted();
}

static void lay_row(const Layout *layout, int y, uint8_t *out) {
    for (int x = 0; x < layout->grid->columns; x++) {
        GridSample sample = tiles_sample(layout->grid, x, y);
        if (layout->step == 0) {
            memcpy(out + sizeof sample * (size_t)x, sample.rgba, sizeof sample);
            continue;
        }
        bool ground = !isnan(sample.height);
        int grey = (ground ? (int)(sample.height / layout->step) : 0) - INT16_MIN;
        *out++ = (uint8_t)(grey >> 8);
        *out++ = (uint8_t)grey;
        for (int i = 0; i < 2 && layout->alpha; i++)
            *out++ = ground ? UINT8_MAX : 0;
    }
}

// It has no chunk about colour: libpng's simple writer would add a gamma, and multiply by alpha.
static void pack(LandPng *file, const Layout *layout) {
    const TileGrid *grid = layout->grid;
    png_structp png =
        memory_require(png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL));
    png_infop info = memory_require(png_create_info_struct(png));
    file->bytes.count = 0;
    png_set_write_fn(png, file, put_bytes, flush_nothing);
    png_set_compression_level(png, QUICKEST_PACKING);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    bool paint = layout->step == 0;
    png_set_IHDR(png, info, (png_uint_32)grid->columns, (png_uint_32)grid->rows, paint ? 8 : 16,
                 (paint ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_GRAY) |
                     (layout->alpha ? PNG_COLOR_MASK_ALPHA : 0),
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    png_write_info(png, info);
    uint8_t *row = memory_alloc((size_t)grid->columns, sizeof(GridSample));
    for (int y = grid->rows - 1; y >= 0; y--) {
        lay_row(layout, y, row);
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    free(row);
}

static bool has_void(const TileGrid *heights) {
    for (int i = 0; i < tiles_count(heights); i++)
        for (int k = 0; heights->tiles[i] && k < TILE_SAMPLES * TILE_SAMPLES; k++)
            if (isnan(heights->tiles[i]->samples[k].height)) return true;
    return false;
}

// Packs a grid unless `file` has it already, and returns whether it did.
static bool keep_up(LandPng *file, const TileGrid *grid, float step) {
    uint64_t hash = hash_bytes(tiles_hash(grid), &step, sizeof step);
    if (file->bytes.count && file->hash == hash) return false;
    pack(file, &(Layout){grid, step, .alpha = step == 0 || has_void(grid)});
    file->hash = hash;
    return true;
}

static const char *add_file(const LandPng *file, const char *name, Written *written, Arena *arena) {
    size_t size = (size_t)file->bytes.count;
    return written_companion(
        written, name, memcpy(arena_alloc(arena, size, 1), file->bytes.items, size), size, arena);
}

void land_write(const Land *land, LandFiles *files, MapDef *map, Written *written, Arena *arena) {
    LandFiles own = {0};
    if (!files) files = &own;
    GroundDef *ground = &map->ground;
    *ground = (GroundDef){0};
    library_defaults(NULL, &ground_schema, ground, arena);
    map->size = land->size;
    ground->cell = land->cell;
    if (tiles_hash(&land->heights)) {
        files->packed += keep_up(&files->heights, &land->heights, land->step);
        ground->image = add_file(&files->heights, "heights.png", written, arena);
        ground->image_low = INT16_MIN * land->step;
        ground->image_height = INT16_MAX * land->step;
    }
    if (tiles_hash(&land->paint)) {
        files->packed += keep_up(&files->paint, &land->paint, 0);
        ground->paint = add_file(&files->paint, "paint.png", written, arena);
    }
    land_files_free(&own);
}

void land_files_free(LandFiles *files) {
    array_free(&files->heights.bytes);
    array_free(&files->paint.bytes);
    *files = (LandFiles){0};
}
