// Steps and straight walks over the floors.
#include "world/nav.h"

#include "physics/query.h"

static const float SAFE_DROP = 6.5f; // m
static const float SUNKEN = 0.6f;    // m that a place may be below its own floor
static const float LEDGE = 1.5f;     // m above a floor at which a place is not on it
enum { FIND_CELLS = 16 };

static bool on_grid(const Nav *nav, int x, int y) {
    return x >= 0 && y >= 0 && x < nav->columns * NAV_TILE && y < nav->rows * NAV_TILE;
}

static Stand shifted(Stand stand, Heading heading) {
    static const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
    return (Stand){stand.x + dx[heading], stand.y + dy[heading], NAV_NONE};
}

// Takes the highest floor of the stand's cell that is not above `z`.
static bool settle(const Nav *nav, Stand *stand, float z) {
    if (!on_grid(nav, stand->x, stand->y)) return false;
    const NavTile *tile = nav_tile(nav, stand->x, stand->y);
    stand->floor = NAV_NONE;
    if (tile->kind != TILE_DETAILED) return tile->kind != TILE_BARREN;
    const NavCell *cell = nav_cell(nav, tile, stand->x, stand->y);
    for (int i = cell->first; i < cell->first + cell->count && nav->floors.items[i].z <= z; i++)
        stand->floor = i;
    return stand->floor != NAV_NONE;
}

static float floor_z(const Nav *nav, Stand stand) {
    return nav->floors.items[stand.floor].z;
}

Vec3 nav_point(const Nav *nav, Stand stand) {
    float x = nav->origin.x + ((float)stand.x + 0.5f) * NAV_CELL;
    float y = nav->origin.y + ((float)stand.y + 0.5f) * NAV_CELL;
    bool plain = stand.floor == NAV_NONE;
    return v3(x, y, plain ? terrain_height(&nav->map->terrain, x, y) : floor_z(nav, stand));
}

static Stand cell_at(const Nav *nav, Vec3 place) {
    float x = clampf((place.x - nav->origin.x) / NAV_CELL, -1e6f, 1e6f);
    float y = clampf((place.y - nav->origin.y) / NAV_CELL, -1e6f, 1e6f);
    return (Stand){(int)floorf(x), (int)floorf(y), NAV_NONE};
}

// The nearest floor in the square ring `ring` cells out from a place.
static bool find_in_ring(const Nav *nav, Vec3 place, int ring, float ceiling, Stand *stand) {
    Stand own = cell_at(nav, place);
    float best = INFINITY;
    for (int dy = -ring; dy <= ring; dy++)
        for (int dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
            Stand near = {own.x + dx, own.y + dy, NAV_NONE};
            if (!settle(nav, &near, ceiling)) continue;
            float distance = v3_distance(nav_point(nav, near), place);
            if (distance >= best) continue;
            best = distance;
            *stand = near;
        }
    return best < INFINITY;
}

bool nav_find(const Nav *nav, Vec3 place, Stand *stand) {
    *stand = cell_at(nav, place);
    if (settle(nav, stand, place.z + SUNKEN)) {
        // Just past a ledge, a walker still has a foot on it.
        Stand ledge;
        if (stand->floor != NAV_NONE && floor_z(nav, *stand) < place.z - LEDGE &&
            find_in_ring(nav, place, 1, place.z + SUNKEN, &ledge) &&
            nav_point(nav, ledge).z > place.z - SUNKEN)
            *stand = ledge;
        return true;
    }
    // Beside a wall, the cell's only floor is the wall's top, and a neighbour's is the true one.
    for (int ring = 1; ring <= FIND_CELLS; ring++)
        if (find_in_ring(nav, place, ring, place.z + SUNKEN + (float)ring * NAV_CELL / 2, stand))
            return true;
    *stand = cell_at(nav, place);
    return settle(nav, stand, INFINITY);
}

// The most by which two floors side by side may differ. A slope is no step.
static float climb(const Nav *nav, const NavFloor *a, const NavFloor *b) {
    return nav->stature.step +
           (a->ground && b->ground ? NAV_STEEPEST * NAV_CELL : maxf(a->rise, b->rise));
}

bool nav_adjoin(const Nav *nav, Stand *stand, Heading heading) {
    Stand next = shifted(*stand, heading);
    if (!settle(nav, &next, INFINITY)) return false;
    // The cells around a plain tile have one floor, and it is within a step.
    if (stand->floor != NAV_NONE && next.floor != NAV_NONE) {
        const NavFloor *floors = nav->floors.items, *own = &floors[stand->floor];
        int lowest = nav_cell(nav, nav_tile(nav, next.x, next.y), next.x, next.y)->first;
        while (fabsf(floors[next.floor].z - own->z) > climb(nav, own, &floors[next.floor]))
            if (--next.floor < lowest) return false;
    }
    *stand = next;
    return true;
}

bool nav_tread(const Nav *nav, Stand *stand, Heading heading) {
    Stand next = *stand;
    if (!nav_adjoin(nav, &next, heading)) return false;
    // What has been pushed under a roof may still get out.
    if (nav_fit(nav, next) == FIT_BARRED && nav_fit(nav, *stand) != FIT_BARRED) return false;
    *stand = next;
    return true;
}

bool nav_step(const Nav *nav, Stand *stand, Heading heading) {
    Stand next = *stand;
    if (!nav_adjoin(nav, &next, heading) || nav_fit(nav, next) != FIT_ROOMY) return false;
    *stand = next;
    return true;
}

float nav_wall_height(const Nav *nav, Stand stand, Heading heading) {
    Stand next = shifted(stand, heading), below = next;
    if (stand.floor == NAV_NONE || !settle(nav, &next, INFINITY) || next.floor == NAV_NONE)
        return 0;
    float z = floor_z(nav, stand);
    if (!settle(nav, &below, z)) return floor_z(nav, next) - z;
    return nav_adjoin(nav, &stand, heading) ? INFINITY : 0; // a floor that is barred
}

static int region_of(const Nav *nav, Stand stand) {
    return nav_take_refuge(nav, &stand) ? nav->nodes.items[nav_node(nav, stand)].region : NAV_NONE;
}

bool nav_drop(const Nav *nav, Stand *stand, Heading heading) {
    if (stand->floor == NAV_NONE || nav->stature.wheeled) return false;
    Stand next = shifted(*stand, heading);
    float z = floor_z(nav, *stand);
    if (!settle(nav, &next, z + nav->stature.step) || nav_fit(nav, next) == FIT_BARRED)
        return false;
    float fall = z - nav_point(nav, next).z;
    int region = region_of(nav, next);
    if (fall <= nav->stature.step || fall > SAFE_DROP || region == NAV_NONE ||
        region == region_of(nav, *stand))
        return false;
    *stand = next;
    return true;
}

// Walks to a cell that is close by, along x and then y, and also the other way round.
static bool walk_to(const Nav *nav, NavMove *move, Stand *stand, Stand goal) {
    while (stand->x != goal.x || stand->y != goal.y) {
        Heading across = goal.x > stand->x ? EAST : WEST, up = goal.y > stand->y ? NORTH : SOUTH;
        Stand other = *stand;
        if (stand->x != goal.x && stand->y != goal.y && !move(nav, &other, up)) return false;
        if (stand->x != goal.x && !move(nav, stand, across)) return false;
        if (stand->y != goal.y && !move(nav, stand, up)) return false;
    }
    return true;
}

Vec3 nav_advance(const Nav *nav, Stand *stand, Vec3 place, Vec3 shift) {
    int steps = (int)(minf(v3_length(shift), NAV_CELL * NAV_TILE) / (NAV_CELL / 2)) + 1;
    Vec3 stride = v3_scale(v3_limit(shift, NAV_CELL * NAV_TILE), 1 / (float)steps);
    for (int i = 0; i < steps; i++) {
        Stand next = *stand;
        if (!walk_to(nav, nav_tread, &next, cell_at(nav, v3_add(place, stride)))) break;
        *stand = next;
        place = v3_add(place, stride);
    }
    return place;
}

// `place`, or the middle of the stand if that is in another cell.
static Vec3 point_on(const Nav *nav, Stand stand, Vec3 place) {
    Stand own = cell_at(nav, place);
    return own.x == stand.x && own.y == stand.y ? place : nav_point(nav, stand);
}

bool nav_line(const Nav *nav, NavMove *move, Stand from, Vec3 start, Stand to, Vec3 end) {
    start = point_on(nav, from, start);
    end = point_on(nav, to, end);
    int steps = maxi(abs(to.x - from.x), abs(to.y - from.y)) + 1;
    Vec3 stride = v3_scale(v3_sub(end, start), 1 / (float)steps);
    for (int i = 0; i < steps;) {
        bool quiet = nav_tile(nav, from.x, from.y)->kind == TILE_QUIET;
        i += quiet ? NAV_TILE - 1 : 1;
        Stand next = i >= steps ? to : cell_at(nav, v3_mad(start, stride, (float)i));
        if (quiet)
            from = (Stand){next.x, next.y, NAV_NONE};
        else if (!walk_to(nav, move, &from, next))
            return false;
    }
    return from.floor == to.floor;
}
