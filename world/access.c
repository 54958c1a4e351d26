#include "world/access.h"

#include "world/world_state.h"

#include <string.h>

// Of the zone's largest region. A smaller one, such as a tower's top, is no place to start from.
static const float LEAST_START_SHARE = 0.1f;
static const float SAME_FLOOR = 0.01f; // m

// The ways, and by region whether the first team gets there.
typedef struct Ways {
    Nav nav;
    bool *reached;
} Ways;

static void *copy_of(Arena *arena, const void *items, int count, size_t size) {
    void *copy = arena_alloc(arena, (size_t)count, size);
    return count ? memcpy(copy, items, (size_t)count * size) : copy;
}

void access_ask(AccessMap *access, const MapDef *map, Stature stature) {
    const Terrain *terrain = &map->terrain;
    access->map = (MapDef){
        .size = map->size, .planar = map->planar, .water = map->water, .terrain = *terrain};
    access->map.terrain.heights =
        copy_of(&access->arena, terrain->heights, terrain->columns * terrain->rows, sizeof(float));
    access->map.zones.count = mini(map->zones.count, MAP_MAX_ZONES);
    access->map.zones.items =
        copy_of(&access->arena, map->zones.items, map->zones.count, sizeof(Deployment));
    access->stature = ways_rounded(stature);
    for (int barriers = 0; barriers <= 1; barriers++)
        for (int i = 0; i < map->things.count; i++) {
            Thing thing = world_thing_at_start(map, &map->things.items[i]);
            Footprint print = map_footprint(map, &thing.def);
            if (!ways_print(&thing, &print) || ways_is_breached(&thing.def) != barriers) continue;
            array_push(&access->prints, print);
            access->barriers += barriers;
        }
}

// The m² of a node that lie in a zone.
static float area_in_zone(const MapDef *map, int team, const NavNode *node) {
    float half = (float)node->side * NAV_CELL / 2, area = 1;
    if (team >= map->zones.count) return 4 * half * half;
    const Deployment *zone = &map->zones.items[team];
    for (int axis = 0; axis < 2; axis++) {
        float off = node->center.raw[axis] - zone->at.raw[axis], reach = zone->size.raw[axis] / 2;
        area *= maxf(minf(off + half, reach) - maxf(off - half, -reach), 0);
    }
    return area;
}

static void mark_starts(Ways *ways) {
    const Nav *nav = &ways->nav;
    float *areas = NEW(float, nav->nodes.count + 1), most = 0;
    for (const NavNode *node = nav->nodes.items; node < nav->nodes.items + nav->nodes.count;
         node++) {
        areas[node->region] += area_in_zone(nav->map, 0, node);
        most = maxf(most, areas[node->region]);
    }
    float least = nav->map->zones.count ? LEAST_START_SHARE * most : most;
    for (int region = 0; region < nav->nodes.count; region++)
        ways->reached[region] = areas[region] > 0 && areas[region] >= least;
    free(areas);
}

// Only a jump down leads from one region to another.
static void follow_drops(Ways *ways) {
    const Nav *nav = &ways->nav;
    for (bool spread = true; spread;) {
        spread = false;
        for (int to = 0; to < nav->nodes.count; to++) {
            const NavNode *node = &nav->nodes.items[to];
            for (int i = 0; i < node->link_count && !ways->reached[node->region]; i++) {
                int from = nav->links.items[node->first_link + i].from;
                if (ways->reached[nav->nodes.items[from].region])
                    spread = ways->reached[node->region] = true;
            }
        }
    }
}

static bool find_ways(Ways *ways, const AccessMap *access, int print_count) {
    if (!nav_build_unless(&ways->nav, &access->map, access->prints.items, print_count,
                          access->stature, &access->stop))
        return false;
    ways->reached = NEW(bool, ways->nav.nodes.count + 1);
    mark_starts(ways);
    follow_drops(ways);
    return true;
}

static void ways_free(void *context) {
    Ways *ways = context;
    state_clear(&nav_state, &ways->nav);
    free(ways->reached);
}

static bool is_reached(const Ways *ways, int node) {
    return ways->reached[ways->nav.nodes.items[node].region];
}

// `breached` has no nodes if nothing can be broken.
static Access access_of(const Ways *ways, const Ways *breached, Stand stand) {
    if (is_reached(ways, nav_node(&ways->nav, stand))) return ACCESS_OPEN;
    if (!breached->reached) return ACCESS_CUT_OFF;
    const Nav *nav = &breached->nav;
    Vec3 point = nav_point(&ways->nav, stand);
    bool there = nav_find(nav, point, &stand) && nav_fit(nav, stand) == FIT_ROOMY &&
                 v3_distance(nav_point(nav, stand), point) < SAME_FLOOR;
    return there && is_reached(breached, nav_node(nav, stand)) ? ACCESS_BREACH : ACCESS_CUT_OFF;
}

static void note_ground(AccessMap *access, Stand stand, int cells, Access found) {
    int stride = (int)lroundf(access->side / NAV_CELL);
    for (int y = stand.y / stride; y <= (stand.y + cells - 1) / stride; y++)
        for (int x = stand.x / stride; x <= (stand.x + cells - 1) / stride; x++) {
            uint8_t *square = &access->ground[y * access->columns + x];
            *square = (uint8_t)maxi(*square, (int)found);
        }
}

static void note_top(AccessMap *access, Vec3 middle, Access found) {
    Vec3 corner = v3_sub(middle, v3(NAV_CELL / 2, NAV_CELL / 2, 0));
    // A cell's floors come together, so the strip that it may continue is among the last few.
    for (int i = access->strips.count - 1; i >= maxi(access->strips.count - MAP_MAX_FLOORS, 0);
         i--) {
        AccessStrip *strip = &access->strips.items[i];
        if (strip->access != found ||
            v3_distance(v3_mad(strip->corner, V3_X, strip->size.x), corner) > SAME_FLOOR)
            continue;
        strip->size.x += NAV_CELL;
        return;
    }
    array_push(&access->strips, (AccessStrip){corner, {{NAV_CELL, NAV_CELL}}, found});
}

// Notes the roomy floors of a tile. With no `breached`, these are the ways without barriers, which
// add only the ground that a barrier keeps a walker from.
static void note_tile(AccessMap *access, const Ways *ways, const Ways *breached, int index) {
    const Nav *nav = &ways->nav;
    const NavTile *tile = &nav->tiles[index];
    int left = index % nav->columns * NAV_TILE, low = index / nav->columns * NAV_TILE;
    bool plain = tile->kind >= TILE_PLAIN;
    int cells = plain ? 1 : tile->kind == TILE_DETAILED ? NAV_TILE * NAV_TILE : 0;
    for (int i = 0; i < cells; i++) {
        NavCell cell = plain ? (NavCell){NAV_NONE, 1} : nav->cells.items[tile->index + i];
        for (int floor = cell.first; floor < cell.first + cell.count; floor++) {
            Stand stand = {left + i % NAV_TILE, low + i / NAV_TILE, floor};
            if (nav_fit(nav, stand) != FIT_ROOMY) continue;
            Access found = ACCESS_BREACH;
            if (breached)
                found = access_of(ways, breached, stand);
            else if (!is_reached(ways, nav_node(nav, stand)))
                continue;
            if (plain || nav->floors.items[floor].ground)
                note_ground(access, stand, plain ? NAV_TILE : 1, found);
            else if (breached)
                note_top(access, nav_point(nav, stand), found);
        }
    }
}

static void note_all(AccessMap *access, const Ways *ways, const Ways *breached) {
    const Nav *nav = &ways->nav;
    int stride = 1;
    while (maxi(nav->columns, nav->rows) * NAV_TILE > stride * ACCESS_MOST_SIDE)
        stride *= 2;
    access->origin = nav->origin;
    access->side = (float)stride * NAV_CELL;
    access->columns = nav->columns * NAV_TILE / stride;
    access->rows = nav->rows * NAV_TILE / stride;
    access->ground = ARENA_NEW(&access->arena, uint8_t, access->columns * access->rows);
    for (int tile = 0; tile < nav->tile_count; tile++) {
        note_tile(access, ways, breached, tile);
        if (breached->reached) note_tile(access, breached, NULL, tile);
    }
    for (int team = 0; team < access->map.zones.count; team++)
        for (const NavNode *node = nav->nodes.items; node < nav->nodes.items + nav->nodes.count;
             node++) {
            if (area_in_zone(&access->map, team, node) == 0) continue;
            Access found = access_of(ways, breached, node->corner);
            if (found > access->zones[team]) access->zones[team] = found;
        }
}

void access_find(AccessMap *access) {
    Ways ways = {0}, breached = {0};
    ON_FAILURE(ways_free, &ways);
    ON_FAILURE(ways_free, &breached);
    int count = access->prints.count;
    if (find_ways(&ways, access, count) &&
        (!access->barriers || find_ways(&breached, access, count - access->barriers)))
        note_all(access, &ways, &breached);
    ways_free(&ways);
    ways_free(&breached);
}

Access access_at(const AccessMap *access, Vec2 at) {
    float x = (at.x - access->origin.x) / access->side,
          y = (at.y - access->origin.y) / access->side;
    if (!(x >= 0 && y >= 0 && x < (float)access->columns && y < (float)access->rows))
        return ACCESS_NONE;
    return (Access)access->ground[(int)y * access->columns + (int)x];
}

void access_free(AccessMap *access) {
    array_free(&access->prints);
    array_free(&access->strips);
    arena_free(&access->arena);
}
