// Finds the floors on which a walker has too little room, and the way out of each.
#include "world/nav.h"

// Of its width. The rest of a body may hang over a brink, or over a kerb.
static const float TREAD_SHARE = 0.65f;
static const float LEDGE_SPARE = 0.1f; // m beyond its width, between a wall and a brink

// The things are measured, and not their cells, which would take up to half a metre off a doorway.
static bool clear_of(const Stature *stature, const Footprint *print, Vec3 place) {
    if (print->center.z - print->half.z >= place.z + stature->height) return true;
    float top, distance = footprint_distance(print, place.x, place.y, &top);
    // What rises no faster than a slope may be a stair.
    return distance >= stature->half_width ||
           top - place.z <= stature->step + NAV_STEEPEST * distance;
}

bool nav_has_room(const Nav *nav, const Footprint *prints, int count, Vec3 middle) {
    static const float offsets[] = {0, -NAV_CELL / 2, NAV_CELL / 2};
    for (int i = 0; i < 9; i++) {
        Vec3 place = v3_add(middle, v3(offsets[i % 3], offsets[i / 3], 0));
        int passed = 0;
        while (passed < count && clear_of(&nav->stature, &prints[passed], place))
            passed++;
        if (passed == count) return true;
    }
    return false;
}

typedef ARRAY(Stand) Stands;

typedef void FloorVisitor(Nav *nav, Stand stand, Stands *queue);

static void visit_floors(Nav *nav, FloorVisitor *visit, Stands *queue) {
    for (int t = 0; t < nav->columns * nav->rows; t++) {
        int left = t % nav->columns * NAV_TILE, low = t / nav->columns * NAV_TILE;
        for (int i = 0; nav->tiles[t].kind == TILE_DETAILED && i < NAV_TILE * NAV_TILE; i++) {
            NavCell cell = nav->cells.items[nav->tiles[t].index + i];
            for (int floor = cell.first; floor < cell.first + cell.count; floor++)
                visit(nav, (Stand){left + i % NAV_TILE, low + i / NAV_TILE, floor}, queue);
        }
    }
}

// What ends a straight walk.
typedef struct Limit {
    int cells;  // that are free before it
    float wall; // m high; 0 for a brink, and NAN if nothing was met
} Limit;

static Limit find_limit(const Nav *nav, Stand from, Heading heading, int cells) {
    for (int i = 0; i < cells; i++)
        if (!nav_tread(nav, &from, heading)) return (Limit){i, nav_wall_height(nav, from, heading)};
    return (Limit){cells, NAN};
}

static bool is_near_edge(const Nav *nav, Stand stand, Heading heading) {
    const Stature *stature = &nav->stature;
    int tread = (int)(TREAD_SHARE * stature->half_width / NAV_CELL);
    Limit limit = find_limit(nav, stand, heading, tread + 1);
    // A kerb is too low for nav_has_room to notice.
    if (limit.cells < tread) return limit.wall < stature->step + NAV_STEEPEST * stature->half_width;
    if (limit.wall != 0) return false;
    // On a ledge, the wall leaves it no way to keep back from the brink.
    int ledge = (int)((2 * stature->half_width + LEDGE_SPARE) / NAV_CELL);
    return find_limit(nav, stand, (Heading)(heading ^ 1), ledge - tread).wall > 0;
}

static void mark_edge(Nav *nav, Stand stand, Stands *queue) {
    (void)queue;
    NavFloor *floor = &nav->floors.items[stand.floor];
    for (int side = 0; side < HEADING_COUNT && floor->fit == FIT_ROOMY; side++)
        if (is_near_edge(nav, stand, (Heading)side)) floor->fit = FIT_TIGHT;
}

static void lead_to_refuge(Nav *nav, Stand stand, int refuge, Stands *queue) {
    nav->floors.items[stand.floor].refuge = refuge;
    array_push(queue, stand);
}

static void find_refuge_beside(Nav *nav, Stand stand, Stands *queue) {
    if (nav_fit(nav, stand) == FIT_ROOMY) return;
    for (int side = 0; side < HEADING_COUNT; side++) {
        Stand next = stand;
        if (!nav_adjoin(nav, &next, (Heading)side) || nav_fit(nav, next) != FIT_ROOMY) continue;
        lead_to_refuge(nav, stand, nav->refuges.count, queue);
        array_push(&nav->refuges, next);
        return;
    }
}

// A search outward from all the roomy floors at once, so that no refuge is beyond a wall.
static void find_refuges(Nav *nav) {
    Stands queue = {0};
    FREE_ON_FAILURE(queue.items);
    visit_floors(nav, find_refuge_beside, &queue);
    for (int i = 0; i < queue.count; i++)
        for (int side = 0; side < HEADING_COUNT; side++) {
            Stand next = queue.items[i];
            int refuge = nav->floors.items[next.floor].refuge;
            if (nav_adjoin(nav, &next, (Heading)side) && nav_fit(nav, next) != FIT_ROOMY &&
                nav->floors.items[next.floor].refuge == NAV_NONE)
                lead_to_refuge(nav, next, refuge, &queue);
        }
    array_free(&queue);
}

void nav_fit_walker(Nav *nav) {
    visit_floors(nav, mark_edge, NULL);
    find_refuges(nav);
}

bool nav_take_refuge(const Nav *nav, Stand *stand) {
    if (nav_fit(nav, *stand) == FIT_ROOMY) return true;
    int refuge = nav->floors.items[stand->floor].refuge;
    if (refuge != NAV_NONE) *stand = nav->refuges.items[refuge];
    return refuge != NAV_NONE;
}

bool nav_is_beside(const Nav *nav, Stand stand, Vec3 place) {
    const float arm = 0.75f; // m, beyond the walker's own width
    float distance = v3_length(v3_flat(v3_sub(nav_point(nav, stand), place)));
    return distance <= 2 * nav->stature.half_width + arm;
}
