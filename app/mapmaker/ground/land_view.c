#include "app/mapmaker/ground/land_view.h"

#include "view/landscape.h"
#include "view/nature.h"

#include <string.h>

static const float RING_PIXELS = 2.5f;
enum { RING_SIDES = 64 };

// A TileGrid in one block, as the game has its heights and its paint.
typedef struct FlatGrid {
    int columns, rows;
    uint8_t *samples;
    uint64_t *hashes; // of the tiles that those came from
} FlatGrid;

struct LandView {
    Assets assets;
    FlatGrid heights, paint;
    Landscaper landscaper;
};

typedef void Noter(Landscaper *landscaper, GridBox changed);

static void flat_free(FlatGrid *flat) {
    free(flat->samples);
    free(flat->hashes);
}

// Makes it all zeros, and as large as a grid.
static void flat_start(FlatGrid *flat, const TileGrid *grid) {
    flat_free(flat);
    *flat = (FlatGrid){grid->columns, grid->rows,
                       memory_alloc((size_t)grid->columns * (size_t)grid->rows, sizeof(GridSample)),
                       NEW(uint64_t, tiles_count(grid))};
}

static bool flat_fits(const FlatGrid *flat, const TileGrid *grid) {
    return flat->columns == grid->columns && flat->rows == grid->rows;
}

// Returns the box of the samples that were different, which is inside out if none was.
static GridBox copy_tile(FlatGrid *flat, const TileGrid *grid, int index) {
    int left = index % tiles_along(grid->columns) * TILE_SAMPLES;
    int low = index / tiles_along(grid->columns) * TILE_SAMPLES;
    GridBox box = {{grid->columns, grid->rows}, {-1, -1}};
    for (int y = low; y < mini(low + TILE_SAMPLES, grid->rows); y++)
        for (int x = left; x < mini(left + TILE_SAMPLES, grid->columns); x++) {
            GridSample sample = tiles_sample(grid, x, y);
            uint8_t *own = flat->samples + sizeof sample * (size_t)(y * grid->columns + x);
            if (!memcmp(own, sample.rgba, sizeof sample)) continue;
            memcpy(own, sample.rgba, sizeof sample);
            box = (GridBox){{mini(box.first[0], x), mini(box.first[1], y)},
                            {maxi(box.last[0], x), y}};
        }
    return box;
}

// Copies the tiles that differ, tells `note` of each if there is one, and returns how many.
static int flat_follow(FlatGrid *flat, const TileGrid *grid, Noter *note, Landscaper *landscaper) {
    int copied = 0;
    for (int i = 0; i < tiles_count(grid); i++) {
        uint64_t hash = grid->tiles[i] ? grid->tiles[i]->hash : 0;
        if (hash == flat->hashes[i]) continue;
        flat->hashes[i] = hash;
        GridBox box = copy_tile(flat, grid, i);
        if (note && box.last[0] >= 0) note(landscaper, box);
        copied++;
    }
    return copied;
}

LandView *land_view_create(void) {
    LandView *view = NEW(LandView, 1);
    view->assets.map.water = NAN;
    landscape_start(&view->landscaper, lattice_for_editing(&view->assets));
    return view;
}

void land_view_destroy(LandView *view) {
    if (!view) return;
    landscape_free(&view->landscaper);
    flat_free(&view->heights);
    flat_free(&view->paint);
    free(view);
}

// Takes the map's water and colours, and notes what they change.
static void follow_style(LandView *view, const MapDef *map) {
    MapAsset *own = &view->assets.map;
    bool same_water = own->water == map->water || (isnan(own->water) && isnan(map->water));
    bool terrain = !same_water || !glms_vec3_eqv(own->ground_color, map->ground_color) ||
                   !glms_vec3_eqv(own->cliff_color, map->cliff_color);
    if (!terrain && glms_vec3_eqv(own->water_color, map->water_color) &&
        glms_vec3_eqv(own->sky_color, map->sky_color) &&
        glms_vec3_eqv(own->haze_color, map->haze_color))
        return;
    own->water = map->water;
    own->ground_color = map->ground_color;
    own->cliff_color = map->cliff_color;
    own->water_color = map->water_color;
    own->sky_color = map->sky_color;
    own->haze_color = map->haze_color;
    landscape_restyle(&view->landscaper, terrain);
}

// Ground with no paint is drawn by quicker shaders, so the assets have none until there is some.
static void offer_paint(LandView *view, const Land *land) {
    if (tiles_hash(&land->paint))
        view->assets.map.paint =
            (GroundPaint){land->paint.columns, land->paint.rows, view->paint.samples};
}

static LandRedone start_anew(LandView *view, const Land *land) {
    Assets *assets = &view->assets;
    flat_start(&view->heights, &land->heights);
    flat_start(&view->paint, &land->paint);
    LandRedone redone = {flat_follow(&view->heights, &land->heights, NULL, NULL),
                         flat_follow(&view->paint, &land->paint, NULL, NULL), 0};
    assets->map.size = land->size;
    assets->map.terrain = ground_grid(land->size, land->cell);
    assets->map.terrain.heights = assets->heights.items = (void *)view->heights.samples;
    assets->heights.count = land->heights.columns * land->heights.rows;
    assets->map.paint = (GroundPaint){0};
    offer_paint(view, land);
    landscape_start(&view->landscaper, lattice_for_editing(assets));
    view->landscaper.landscape.changing = true;
    redone.blocks = view->landscaper.landscape.blocks.count;
    return redone;
}

LandRedone land_view_update(LandView *view, const Land *land, const MapDef *map) {
    const MapAsset *own = &view->assets.map;
    follow_style(view, map);
    if (!glms_vec2_eqv(own->size, land->size) || own->terrain.cell != land->cell ||
        !flat_fits(&view->paint, &land->paint))
        return start_anew(view, land);
    Landscaper *landscaper = &view->landscaper;
    offer_paint(view, land);
    LandRedone redone = {flat_follow(&view->heights, &land->heights, landscape_reshape, landscaper),
                         flat_follow(&view->paint, &land->paint, landscape_repaint, landscaper), 0};
    redone.blocks = landscape_catch_up(landscaper);
    return redone;
}

void land_view_draw(const LandView *view, DrawList *list, float seconds) {
    landscape_draw(&view->landscaper, list, seconds);
    nature_draw(&view->assets, &(Scorches){0}, list);
}

void land_view_draw_ring(const LandView *view, DrawList *list, Vec3 center, float radius,
                         Rgba color) {
    Vec3 last = center;
    for (int i = 0; i <= RING_SIDES; i++) {
        Vec3 at = v3_mad(center, v3_from_yaw(2 * PI * (float)i / RING_SIDES), radius);
        float ground = assets_ground(&view->assets, at.x, at.y);
        if (!isnan(ground)) at.z = ground;
        if (i) draw_line(list, last, at, RING_PIXELS, color);
        last = at;
    }
}

Terrain land_view_terrain(const LandView *view) {
    return view->assets.map.terrain;
}

const Assets *land_view_assets(const LandView *view) {
    return &view->assets;
}
