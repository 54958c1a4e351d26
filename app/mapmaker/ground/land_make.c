// Where a Land comes from: nothing, a map, or one of another size.
#include "app/mapmaker/ground/land.h"

#include "app/mapmaker/ground/surface.h"
#include "view/lattice.h"

#include <string.h>

static const float FINEST_CELL = 1;      // m, unless a map has its own
static const float LEAST_CELL = 0.25f;   // m, as the format has it
static const float FINEST_PIXEL = 0.25f; // m
static const float FINEST_STEP = 1.0f / 256, COARSEST_STEP = 1.0f / 64; // m
static const float UNBRUSHABLE = 4; // times the cell that suits it, past which a grid has to go
enum { PAINT_MOST_GAPS = 1024 };    // between pixels, along a side

static float longer_side(Vec2 size) {
    return maxf(size.x, size.y);
}

// The finest with which every corner is drawn.
static float suitable_cell(Vec2 size) {
    float cell = FINEST_CELL;
    while (longer_side(size) > cell * LATTICE_MOST_CELLS)
        cell *= 2;
    return cell;
}

static Vec2 allowed_size(Vec2 size) {
    return glms_vec2_clamp(size, LAND_LEAST_SIDE, LAND_MOST_SIDE);
}

// Its grids have their sizes, and no tiles yet.
static Land outline(Vec2 size, float cell, float step) {
    Terrain grid = ground_grid(size, cell);
    int cells = maxi(grid.columns, grid.rows) - 1;
    int pixels = maxi(mini(PAINT_MOST_GAPS / cells, (int)(cell / FINEST_PIXEL)), 1); // to a cell
    return (Land){size, cell, step, .heights = {grid.columns, grid.rows, NULL},
                  .paint = {(grid.columns - 1) * pixels + 1, (grid.rows - 1) * pixels + 1, NULL}};
}

static void fill(TileGrid *grid, GridSource *source, const void *context, Arena *arena) {
    *grid = tiles_make(grid->columns, grid->rows, source, context, arena);
}

Land land_blank(Vec2 size, float cell, Arena *arena) {
    size = allowed_size(size);
    float least = maxf(LEAST_CELL, longer_side(size) / (GROUND_MOST_SIDE - 1));
    Land land =
        outline(size, cell > 0 ? clampf(cell, least, suitable_cell(size)) : suitable_cell(size),
                FINEST_STEP);
    fill(&land.heights, NULL, NULL, arena);
    fill(&land.paint, NULL, NULL, arena);
    return land;
}

// How one land is laid over another: a corner of `to` is at `shift` + `scale` times its own column
// or row in `from`.
typedef struct Transfer {
    const Land *from, *to;
    double scale, shift[2];
} Transfer;

static int side_of(const TileGrid *grid, int axis) {
    return axis ? grid->rows : grid->columns;
}

static double corner_in_source(const Transfer *transfer, int axis, double corner) {
    return fmin(fmax(transfer->shift[axis] + transfer->scale * corner, 0),
                side_of(&transfer->from->heights, axis) - 1);
}

static double pixels_to_a_cell(const Land *land, int axis) {
    return (side_of(&land->paint, axis) - 1.0) / (side_of(&land->heights, axis) - 1);
}

static GridSample transferred_height(const void *context, int x, int y) {
    const Transfer *transfer = context;
    float height = surface_height(&transfer->from->heights, corner_in_source(transfer, 0, x),
                                  corner_in_source(transfer, 1, y));
    return (GridSample){.height = land_round(transfer->to, height)};
}

static GridSample transferred_paint(const void *context, int x, int y) {
    const Transfer *transfer = context;
    double at[] = {x, y};
    for (int axis = 0; axis < 2; axis++)
        at[axis] =
            corner_in_source(transfer, axis, at[axis] / pixels_to_a_cell(transfer->to, axis)) *
            pixels_to_a_cell(transfer->from, axis);
    return surface_paint(&transfer->from->paint, at[0], at[1]);
}

// With `whole_corners` the ground may move by half a cell, where it would otherwise be blurred.
static void transfer_land(const Land *from, Land *to, bool whole_corners, Arena *arena) {
    Transfer transfer = {from, to, .scale = (double)to->cell / from->cell};
    for (int axis = 0; axis < 2; axis++) {
        double old_middle = (side_of(&from->heights, axis) - 1) / 2.0;
        double middle = (side_of(&to->heights, axis) - 1) / 2.0;
        transfer.shift[axis] = whole_corners ? floor(old_middle) - transfer.scale * floor(middle)
                                             : old_middle - transfer.scale * middle;
    }
    fill(&to->heights, transferred_height, &transfer, arena);
    fill(&to->paint, tiles_hash(&from->paint) ? transferred_paint : NULL, &transfer, arena);
}

static GridSample terrain_corner(const void *context, int x, int y) {
    const Terrain *terrain = context;
    return (GridSample){.height = terrain->heights[y * terrain->columns + x]};
}

static GridSample paint_pixel(const void *context, int x, int y) {
    const GroundPaint *paint = context;
    GridSample pixel;
    memcpy(pixel.rgba, paint->pixels + sizeof pixel * (size_t)(y * paint->columns + x),
           sizeof pixel);
    return pixel.rgba[3] ? pixel : (GridSample){0};
}

static float step_for(const Terrain *terrain) {
    float step = FINEST_STEP;
    for (int i = 0; i < terrain->columns * terrain->rows; i++)
        while (step < COARSEST_STEP &&
               (terrain->heights[i] < INT16_MIN * step || terrain->heights[i] > INT16_MAX * step))
            step *= 2;
    return step;
}

// A whole number of cells in each old one gives the same triangles, if they cover the same ground.
static float divided_cell(const MapDef *map) {
    const Terrain *old = &map->terrain;
    float suitable = suitable_cell(map->size);
    int parts = maxi((int)(old->cell / suitable), 1);
    Terrain fine = ground_grid(map->size, old->cell / (float)parts);
    bool same =
        fine.columns - 1 == parts * (old->columns - 1) && fine.rows - 1 == parts * (old->rows - 1);
    return same || old->cell > UNBRUSHABLE * suitable ? fine.cell : old->cell;
}

Land land_from_map(const MapDef *map, Arena *arena) {
    const Terrain *terrain = &map->terrain;
    const GroundPaint *paint = &map->paint;
    Arena scratch = {0};
    Land old = {map->size, terrain->cell,
                .heights =
                    tiles_make(terrain->columns, terrain->rows, terrain_corner, terrain, &scratch),
                .paint = tiles_make(paint->columns, paint->rows, paint_pixel, paint, &scratch)};
    Land land = outline(map->size, divided_cell(map), step_for(terrain));
    land.paint.columns = maxi(land.paint.columns, paint->columns);
    land.paint.rows = maxi(land.paint.rows, paint->rows);
    transfer_land(&old, &land, false, arena);
    arena_free(&scratch);
    return land;
}

Land land_resized(const Land *land, Vec2 size, Arena *arena) {
    size = allowed_size(size);
    if (glms_vec2_eqv(size, land->size)) return *land;
    // A grid that was finer than is drawn may stay so, up to the format's limit.
    bool fine = maxi(land->heights.columns, land->heights.rows) - 1 > LATTICE_MOST_CELLS;
    float most_cells = fine ? GROUND_MOST_SIDE - 1 : LATTICE_MOST_CELLS, cell = land->cell;
    while (cell >= 2 * suitable_cell(size))
        cell /= 2;
    while (longer_side(size) > cell * most_cells)
        cell *= 2;
    Land resized = outline(size, cell, land->step);
    transfer_land(land, &resized, true, arena);
    return resized;
}
