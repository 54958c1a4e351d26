// Finds the floors of a map.
#include "world/nav.h"

#include "physics/query.h"

static const float STEEPEST_RAMP = 0.72f; // rise over run
static const float HEADROOM = 1.05f;      // of a walker's height
static const float CRAWL_SPACE = 1.0f;    // m under a roof, where a smaller enemy may be
// m: a little under half a cell, so that a wall that ends on a cell's edge stays out of the next
static const float CELL_REACH = NAV_CELL / 2 - 0.005f;
static const float TILE_SIDE = NAV_CELL * NAV_TILE;

typedef enum Going { GOING_GOOD = 1, GOING_BAD = 2, GOING_MIXED = 3 } Going;

static bool is_gentle(float rise_x, float rise_y, float run) {
    return rise_x * rise_x + rise_y * rise_y <= NAV_STEEPEST * NAV_STEEPEST * run * run;
}

static Going grid_cell_footing(const MapDef *map, int column, int row) {
    const Terrain *grid = &map->terrain;
    const float *near = grid->heights + row * grid->columns + column, *far = near + grid->columns;
    if (!is_gentle(near[1] - near[0], far[1] - near[1], grid->cell) ||
        !is_gentle(far[1] - far[0], far[0] - near[0], grid->cell))
        return GOING_BAD;
    float shore = map->water - MAP_WADING_DEPTH;
    int deep = (near[0] < shore) + (near[1] < shore) + (far[0] < shore) + (far[1] < shore);
    return deep == 0 ? GOING_GOOD : deep == 4 ? GOING_BAD : GOING_MIXED;
}

static int grid_index(float place, float origin, float cell, int corners) {
    return (int)clampf((place - origin) / cell, 0, (float)(corners - 2));
}

// The terrain's footing in the square that reaches `reach` from a place.
static Going footing_about(const MapDef *map, Vec2 at, float reach) {
    const Terrain *grid = &map->terrain;
    int left = grid_index(at.x - reach, grid->origin.x, grid->cell, grid->columns);
    int right = grid_index(at.x + reach, grid->origin.x, grid->cell, grid->columns);
    int low = grid_index(at.y - reach, grid->origin.y, grid->cell, grid->rows);
    int high = grid_index(at.y + reach, grid->origin.y, grid->cell, grid->rows);
    Going footing = 0;
    for (int row = low; row <= high && footing != GOING_MIXED; row++)
        for (int column = left; column <= right; column++)
            footing |= grid_cell_footing(map, column, row);
    return footing;
}

// Notes the slope of the ramp whose top a floor is, if any.
static void feel_ramp(const Nav *nav, const Footprint *prints, int count, Vec2 at,
                      NavFloor *floor) {
    for (const Footprint *print = prints; print < prints + count; print++) {
        float top, grade = print->half.z / print->half.x;
        if (print->kind != THING_RAMP || !footprint_covers(print, at.x, at.y, CELL_REACH, &top) ||
            top != floor->z)
            continue;
        floor->rise = minf(grade, STEEPEST_RAMP) * NAV_CELL;
        if (grade > STEEPEST_RAMP && 2 * print->half.z > nav->stature.step) floor->fit = FIT_BARRED;
    }
}

static void add_cell(Nav *nav, const Footprint *prints, int count, Vec2 at) {
    float floors[MAP_MAX_FLOORS], headroom = HEADROOM * nav->stature.height;
    Vec3 place = v3(at.x, at.y, terrain_height(&nav->map->terrain, at.x, at.y));
    int found =
        map_floors(nav->map, prints, count, place, CELL_REACH, minf(headroom, CRAWL_SPACE), floors);
    bool slippery = found && floors[0] == place.z && footing_about(nav->map, at, 0) == GOING_BAD;
    array_push(&nav->cells, (NavCell){nav->floors.count, found - slippery});
    for (int i = slippery; i < found; i++) {
        NavFloor floor = {.z = floors[i], .node = NAV_NONE, .ground = floors[i] == place.z};
        Vec3 middle = v3(at.x, at.y, floor.z);
        if (!map_has_headroom(prints, count, middle, CELL_REACH, headroom))
            floor.fit = FIT_BARRED;
        else if (!nav_has_room(nav, prints, count, middle))
            floor.fit = FIT_TIGHT;
        if (!floor.ground) feel_ramp(nav, prints, count, at, &floor);
        array_push(&nav->floors, floor);
    }
}

// From the middle of a tile to the farthest thing that could leave a cell beside it short of room.
static float tile_reach(const Nav *nav) {
    return TILE_SIDE / 2 + NAV_CELL + nav->stature.half_width;
}

// Copies the footprints that may reach into the row of tiles at `y`.
static int gather_row(const Nav *nav, const Footprint *prints, int count, float y,
                      Footprint *near) {
    int found = 0;
    for (const Footprint *print = prints; print < prints + count; print++) {
        float extent =
            fabsf(print->forward.y) * print->half.x + fabsf(print->forward.x) * print->half.y;
        // A turned thing's margin is up to twice the reach.
        if (fabsf(print->center.y - y) <= extent + 2 * tile_reach(nav) + NAV_CELL)
            near[found++] = *print;
    }
    return found;
}

// Copies the footprints that reach into a tile or the cells around it.
static int gather(const Nav *nav, const Footprint *prints, int count, Vec2 center,
                  Footprint *near) {
    int found = 0;
    float top;
    for (int i = 0; i < count; i++)
        if (footprint_covers(&prints[i], center.x, center.y, tile_reach(nav), &top))
            near[found++] = prints[i];
    return found;
}

static NavTile make_tile(Nav *nav, const Footprint *prints, int count, Vec2 center) {
    const MapDef *map = nav->map;
    Going footing = footing_about(map, center, tile_reach(nav));
    bool inside = !map->planar && fabsf(center.x) + TILE_SIDE / 2 <= map->size.x / 2 &&
                  fabsf(center.y) + TILE_SIDE / 2 <= map->size.y / 2;
    if (!count && footing == GOING_GOOD && inside) return (NavTile){TILE_PLAIN, NAV_NONE};
    if (!count && footing == GOING_BAD) return (NavTile){TILE_BARREN, NAV_NONE};

    NavTile tile = {TILE_DETAILED, nav->cells.count};
    const float first = (NAV_CELL - TILE_SIDE) / 2;
    for (int y = 0; y < NAV_TILE; y++)
        for (int x = 0; x < NAV_TILE; x++)
            add_cell(nav, prints, count,
                     (Vec2){{center.x + first + (float)x * NAV_CELL,
                             center.y + first + (float)y * NAV_CELL}});
    return tile;
}

static void mark_quiet(Nav *nav) {
    for (int row = 1; row < nav->rows - 1; row++)
        for (int column = 1; column < nav->columns - 1; column++) {
            NavTile *tile = &nav->tiles[row * nav->columns + column];
            bool quiet = true;
            for (int i = 0; i < 9; i++)
                quiet &= tile[(i / 3 - 1) * nav->columns + i % 3 - 1].kind >= TILE_PLAIN;
            if (quiet) tile->kind = TILE_QUIET;
        }
}

bool nav_build_unless(Nav *nav, const MapDef *map, const Footprint *prints, int count,
                      Stature stature, const atomic_bool *stop) {
    // An even count puts the origin on a corner, so a mirrored map has mirrored ways.
    int columns = 2 * (int)ceilf(map->size.x / 2 / TILE_SIDE);
    int rows = map->planar ? 2 : 2 * (int)ceilf(map->size.y / 2 / TILE_SIDE);
    *nav = (Nav){.map = map,
                 .stature = stature,
                 .origin = {{(float)-columns * TILE_SIDE / 2, (float)-rows * TILE_SIDE / 2}},
                 .columns = columns,
                 .rows = rows,
                 .tile_count = columns * rows,
                 .tiles = NEW(NavTile, columns * rows),
                 .open = true};
    Footprint *near = NEW(Footprint, 2 * count + 1), *in_row = near + count;
    FREE_ON_FAILURE(near);
    for (int row = 0; row < rows && !*stop; row++) {
        float y = nav->origin.y + ((float)row + 0.5f) * TILE_SIDE;
        int row_count = gather_row(nav, prints, count, y, in_row);
        for (int column = 0; column < columns; column++) {
            Vec2 center = {{nav->origin.x + ((float)column + 0.5f) * TILE_SIDE, y}};
            NavTile tile =
                make_tile(nav, near, gather(nav, in_row, row_count, center, near), center);
            nav->tiles[row * columns + column] = tile;
            nav->open &= tile.kind == TILE_PLAIN;
        }
    }
    mark_quiet(nav);
    if (!*stop) nav_fit_walker(nav);
    if (!*stop) nav_connect(nav);
    free(near);
    return !*stop;
}

void nav_build(Nav *nav, const MapDef *map, const Footprint *prints, int count, Stature stature) {
    const atomic_bool never = false;
    nav_build_unless(nav, map, prints, count, stature, &never);
}
