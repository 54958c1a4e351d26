// Keeps walkers off edges and walls, one axis at a time.
#include "world/nav.h"

static const float WALL_MARGIN = 0.05f;   // m kept from a wall, beyond the walker's radius
static const float BRINK_MARGIN = 0.6f;   // m kept from a fall: room for a stumble
static const float REACTION_TIME = 0.35f; // s that a ragdoll coasts before its feet can turn it
static const float NIMBLE_RADIUS = 0.35f; // m: a larger one has slower steps, and coasts longer
static const float BRAKING_TIME = 0.5f;   // s in which a walker would use up the room that is left
static const float MOST_RETREAT = 1.5f;   // m/s, out of the margin
static const float CORNER_DEPTH = 1.25f;  // m more room before one shoulder than the other
enum { PROBE_CELLS = 14 };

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
        if (nav_tread(nav, &stand, heading)) continue;
        Stand below = stand;
        if (nav_drop(nav, &below, heading)) break;
        float margin = nav_wall_height(nav, stand, heading) > 0 ? WALL_MARGIN : BRINK_MARGIN;
        return walker->to_side[heading] + (float)i * NAV_CELL - walker->radius - margin;
    }
    return INFINITY;
}

// The room ahead of the walker's shoulder on one side.
static float shoulder_room(const Walker *walker, Heading heading, Heading side) {
    Stand stand = walker->stand;
    float width = walker->radius + BRINK_MARGIN / 2 - walker->to_side[side];
    for (int i = 0; (float)i * NAV_CELL < width && i < PROBE_CELLS; i++)
        if (!nav_tread(walker->nav, &stand, side)) break;
    return room(walker, stand, heading);
}

// A corner or a post before one shoulder turns speed along `axis` into a sidestep.
static void sidestep(const Walker *walker, int axis, Vec3 wanted, Vec3 *velocity) {
    float speed = fabsf(wanted.raw[axis]);
    Heading heading = (Heading)(2 * axis + (wanted.raw[axis] < 0));
    Heading plus = axis ? EAST : NORTH, minus = axis ? WEST : SOUTH;
    float on_plus = shoulder_room(walker, heading, plus);
    float on_minus = shoulder_room(walker, heading, minus);
    if (!(fabsf(on_plus - on_minus) > CORNER_DEPTH)) return;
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

Vec3 nav_steer(const Nav *nav, Vec3 from, float radius, Vec3 momentum, Vec3 velocity) {
    Walker walker = {.nav = nav, .radius = radius};
    if (!nav_find(nav, from, &walker.stand) ||
        nav_tile(nav, walker.stand.x, walker.stand.y)->kind == TILE_QUIET)
        return velocity;
    float coasting = REACTION_TIME * sqrtf(maxf(radius / NIMBLE_RADIUS, 1));
    from = nav_advance(nav, &walker.stand, from, v3_scale(v3_flat(momentum), coasting));
    Vec3 off = v3_sub(from, nav_point(nav, walker.stand));
    for (int side = 0; side < HEADING_COUNT; side++)
        walker.to_side[side] = NAV_CELL / 2 + (side % 2 ? off.raw[side / 2] : -off.raw[side / 2]);

    Vec3 steered = velocity;
    for (int axis = 0; axis < 2; axis++)
        sidestep(&walker, axis, velocity, &steered);
    for (int axis = 0; axis < 2; axis++)
        keep_margins(&walker, axis, &steered);
    return v3_limit(steered, maxf(v3_length(velocity), v3_length(v3_flat(momentum))));
}
