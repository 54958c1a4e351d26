// Steps, straight walks and steering over the floors.
#include "world/nav.h"

#include "physics/query.h"

static const float STEP_HEIGHT = 0.36f; // m between neighbouring floors
static const float SAFE_DROP = 6.5f;    // m
static const float SUNKEN = 0.6f;       // m that a place may be below its own floor
static const float LEDGE = 1.5f;        // m above a floor at which a place is not on it
static const float WALL_MARGIN = 0.05f; // m kept from a wall, beyond the walker's radius
static const float BRINK_MARGIN = 0.5f; // m kept from a fall: room for a stumble
static const float BRAKING_TIME = 0.5f; // s in which a walker would use up the room that is left
static const float MOST_RETREAT = 1;    // m/s, out of the margin
enum { FIND_CELLS = 8, PROBE_CELLS = 7 };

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

bool nav_step(const Nav *nav, Stand *stand, Heading heading) {
    Stand next = shifted(*stand, heading);
    // The cells around a plain tile have one floor, and it is within a step.
    bool plain = stand->floor == NAV_NONE;
    if (!settle(nav, &next, plain ? INFINITY : floor_z(nav, *stand) + STEP_HEIGHT)) return false;
    if (!plain && next.floor != NAV_NONE && floor_z(nav, *stand) > floor_z(nav, next) + STEP_HEIGHT)
        return false;
    *stand = next;
    return true;
}

// Whether what stops a step from `stand` to `next` is a wall, and not a fall.
static bool is_wall(const Nav *nav, Stand stand, Stand next) {
    if (stand.floor == NAV_NONE || !settle(nav, &next, INFINITY) || next.floor == NAV_NONE)
        return false;
    Stand below = next;
    float z = floor_z(nav, stand);
    return floor_z(nav, next) > z && !settle(nav, &below, z);
}

bool nav_drop(const Nav *nav, Stand *stand, Heading heading) {
    if (stand->floor == NAV_NONE) return false;
    Stand next = shifted(*stand, heading);
    float z = floor_z(nav, *stand);
    if (!settle(nav, &next, z + STEP_HEIGHT) || nav_point(nav, next).z < z - SAFE_DROP)
        return false;
    const NavNode *nodes = nav->nodes.items;
    if (nodes[nav_node(nav, next)].region == nodes[nav_node(nav, *stand)].region) return false;
    *stand = next;
    return true;
}

// Walks to a cell that is close by, along x and then y, and also the other way round.
static bool walk_to(const Nav *nav, Stand *stand, Stand goal) {
    while (stand->x != goal.x || stand->y != goal.y) {
        Heading across = goal.x > stand->x ? EAST : WEST, up = goal.y > stand->y ? NORTH : SOUTH;
        Stand other = *stand;
        if (stand->x != goal.x && stand->y != goal.y && !nav_step(nav, &other, up)) return false;
        if (stand->x != goal.x && !nav_step(nav, stand, across)) return false;
        if (stand->y != goal.y && !nav_step(nav, stand, up)) return false;
    }
    return true;
}

// `place`, or the middle of the stand if that is in another cell.
static Vec3 point_on(const Nav *nav, Stand stand, Vec3 place) {
    Stand own = cell_at(nav, place);
    return own.x == stand.x && own.y == stand.y ? place : nav_point(nav, stand);
}

bool nav_line(const Nav *nav, Stand from, Vec3 start, Stand to, Vec3 end) {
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
        else if (!walk_to(nav, &from, next))
            return false;
    }
    return from.floor == to.floor;
}

// How a walker stands to the four sides of its cell.
typedef struct Walker {
    const Nav *nav;
    Stand stand;
    float to_side[HEADING_COUNT]; // m
    float radius;
} Walker;

// How far the walker could go from `stand`, its own cell or one beside it, and keep its margin.
static float room(const Walker *walker, Stand stand, Heading heading) {
    const Nav *nav = walker->nav;
    for (int i = 0; i < PROBE_CELLS; i++) {
        if (nav_step(nav, &stand, heading)) continue;
        Stand below = stand;
        if (nav_drop(nav, &below, heading)) break;
        float margin = is_wall(nav, stand, shifted(stand, heading)) ? WALL_MARGIN : BRINK_MARGIN;
        return walker->to_side[heading] + (float)i * NAV_CELL - walker->radius - margin;
    }
    return INFINITY;
}

// The room ahead of the walker's shoulder on one side.
static float shoulder_room(const Walker *walker, Heading heading, Heading side) {
    Stand stand = walker->stand;
    float width = walker->radius + BRINK_MARGIN / 2 - walker->to_side[side];
    for (int i = 0; (float)i * NAV_CELL < width && i < PROBE_CELLS; i++)
        if (!nav_step(walker->nav, &stand, side)) break;
    return room(walker, stand, heading);
}

// A corner or a post before one shoulder turns speed along `axis` into a sidestep.
static void sidestep(const Walker *walker, int axis, Vec3 wanted, Vec3 *velocity) {
    float speed = fabsf(wanted.raw[axis]);
    Heading heading = (Heading)(2 * axis + (wanted.raw[axis] < 0));
    Heading plus = axis ? EAST : NORTH, minus = axis ? WEST : SOUTH;
    float on_plus = shoulder_room(walker, heading, plus);
    float on_minus = shoulder_room(walker, heading, minus);
    if (!(fabsf(on_plus - on_minus) > 2.5f * NAV_CELL)) return;
    float lost = speed - clampf(minf(on_plus, on_minus) / BRAKING_TIME, speed / 3, speed);
    float away = on_plus < on_minus ? -1 : 1;
    // One that is heading round the corner's other side is left to slide along it.
    if (wanted.raw[!axis] * away < -speed) return;
    velocity->raw[axis] -= copysignf(lost, wanted.raw[axis]);
    velocity->raw[!axis] += away * lost * 1.5f;
}

static void keep_margins(const Walker *walker, int axis, Vec3 *velocity) {
    float ahead = room(walker, walker->stand, (Heading)(2 * axis));
    float behind = room(walker, walker->stand, (Heading)(2 * axis + 1));
    if (ahead + behind < 0) {
        ahead = (ahead - behind) / 2; // too narrow for both margins: keep to the middle
        behind = -ahead;
    }
    velocity->raw[axis] = clampf(velocity->raw[axis], minf(-behind / BRAKING_TIME, MOST_RETREAT),
                                 maxf(ahead / BRAKING_TIME, -MOST_RETREAT));
}

Vec3 nav_steer(const Nav *nav, Vec3 from, float radius, Vec3 velocity) {
    Walker walker = {.nav = nav, .radius = radius};
    if (!nav_find(nav, from, &walker.stand) ||
        nav_tile(nav, walker.stand.x, walker.stand.y)->kind == TILE_QUIET)
        return velocity;
    Vec3 off = v3_sub(from, nav_point(nav, walker.stand));
    for (int side = 0; side < HEADING_COUNT; side++)
        walker.to_side[side] = NAV_CELL / 2 + (side % 2 ? off.raw[side / 2] : -off.raw[side / 2]);

    Vec3 steered = velocity;
    for (int axis = 0; axis < 2; axis++)
        sidestep(&walker, axis, velocity, &steered);
    for (int axis = 0; axis < 2; axis++)
        keep_margins(&walker, axis, &steered);
    return v3_limit(steered, v3_length(velocity));
}
