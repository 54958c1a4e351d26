#include "world/map.h"

#include "base/sort.h"
#include "physics/query.h"

#include <string.h>

static const float SIDE_MARGIN = 10;   // m beyond the map's size that are still in bounds
static const float SAME_LEVEL = 0.02f; // m: tops this close are one floor
static const float LEAST_COVER = 4;    // m a side: the ways are surveyed in tiles of this size

Footprint map_footprint(const MapDef *map, const ThingDef *thing) {
    float ground = thing->absolute ? 0 : terrain_height(&map->terrain, thing->at.x, thing->at.y);
    float underside = thing->height + (isnan(ground) ? 0 : ground);
    if (thing->model.def) underside += thing->model.def->height;
    return (Footprint){.kind = thing->kind,
                       .center = v3(thing->at.x, thing->at.y, underside + thing->size.z / 2),
                       .half = v3_scale(thing->size, 0.5f),
                       .forward = {{maths_cos(thing->facing), maths_sin(thing->facing)}}};
}

Pose map_thing_pose(const MapDef *map, const ThingDef *thing) {
    return (Pose){map_footprint(map, thing).center, quat_from_yaw(thing->facing)};
}

static bool is_deep(const MapDef *map, float ground) {
    return ground < map->water - MAP_WADING_DEPTH;
}

static bool is_overhead(const Footprint *print, Vec3 place, float half_side, float *top) {
    return (print->kind != THING_AREA || print->shunned) &&
           footprint_covers(print, place.x, place.y, half_side, top);
}

bool map_has_headroom(const Footprint *prints, int count, Vec3 place, float half_side,
                      float headroom) {
    for (int i = 0; i < count; i++) {
        float top;
        if (is_overhead(&prints[i], place, half_side, &top) && top > place.z + SAME_LEVEL &&
            prints[i].center.z - prints[i].half.z < place.z + headroom)
            return false;
    }
    return true;
}

// Keeps the lowest floors, in order.
static int insert_floor(float floors[MAP_MAX_FLOORS], int count, float z) {
    for (int i = 0; i < count; i++)
        if (fabsf(floors[i] - z) <= SAME_LEVEL) return count;
    int at = count;
    for (; at > 0 && floors[at - 1] > z; at--)
        if (at < MAP_MAX_FLOORS) floors[at] = floors[at - 1];
    if (at < MAP_MAX_FLOORS) floors[at] = z;
    return mini(count + 1, MAP_MAX_FLOORS);
}

// What a thing fills above one place.
typedef struct Slab {
    float bottom, top;
} Slab;

static int by_bottom(const void *a, const void *b) {
    float one = ((const Slab *)a)->bottom, other = ((const Slab *)b)->bottom;
    return (one > other) - (one < other);
}

// Sorts slabs from the lowest, and gives each the highest top so far.
static void stack_slabs(Slab *slabs, int count) {
    sort_items(slabs, count, sizeof *slabs, by_bottom);
    for (int i = 1; i < count; i++)
        slabs[i].top = maxf(slabs[i].top, slabs[i - 1].top);
}

// As map_has_headroom, among those.
static bool is_clear_above(const Slab *stack, int count, float z, float headroom) {
    int lower = 0;
    for (int higher = count; lower < higher;) {
        int middle = (lower + higher) / 2;
        if (stack[middle].bottom < z + headroom)
            lower = middle + 1;
        else
            higher = middle;
    }
    return lower == 0 || stack[lower - 1].top <= z + SAME_LEVEL;
}

int map_floors(const MapDef *map, const Footprint *prints, int count, Vec3 place, float half_side,
               float headroom, float floors[MAP_MAX_FLOORS]) {
    enum { FEW_SLABS = 64 };
    if (fabsf(place.x) > map->size.x / 2 ||
        fabsf(place.y) > (map->planar ? MAP_PLANAR_WIDTH : map->size.y) / 2)
        return 0;
    Slab few[FEW_SLABS], *many = NULL, *slabs = few;
    FREE_ON_FAILURE(many);
    int slab_count = 0, first = 0, end = 0, found = 0;
    for (int i = 0; i < count; i++) {
        float top;
        if (!is_overhead(&prints[i], place, half_side, &top)) continue;
        if (slab_count == FEW_SLABS) slabs = memcpy(many = NEW(Slab, count), few, sizeof few);
        if (slab_count == 0) first = i;
        end = i + 1;
        slabs[slab_count++] = (Slab){prints[i].center.z - prints[i].half.z, top};
    }
    stack_slabs(slabs, slab_count);
    // The ground comes before the first thing.
    for (int i = first - 1; i < end; i++) {
        float top = place.z;
        if (i >= first && (prints[i].kind == THING_AREA ||
                           !footprint_covers(&prints[i], place.x, place.y, half_side, &top)))
            continue;
        if (isnan(top) || top < place.z || is_deep(map, top) ||
            (found == MAP_MAX_FLOORS && top > floors[found - 1]))
            continue;
        if (is_clear_above(slabs, slab_count, top, headroom))
            found = insert_floor(floors, found, top);
    }
    free(many);
    return found;
}

static float area_of(const MapDef *map) {
    return maxf(map->size.x, LEAST_COVER) * maxf(map->size.y, LEAST_COVER);
}

double map_cover(const MapDef *map, const ThingDef *things, int count) {
    float diagonal = maxf(glms_vec2_norm(map->size), LEAST_COVER);
    double cover = 0;
    for (int i = 0; i < count; i++)
        cover += minf(clampf(things[i].size.x, LEAST_COVER, diagonal) *
                          clampf(things[i].size.y, LEAST_COVER, diagonal),
                      area_of(map));
    return cover;
}

int map_most_cover(const MapDef *map) {
    enum { MOST_M2 = 3000000, LARGE_MAP_M2 = 250000, MOST_ON_A_LARGE_MAP_M2 = 1000000 };
    return area_of(map) > LARGE_MAP_M2 ? MOST_ON_A_LARGE_MAP_M2 : MOST_M2;
}

const char *map_cover_fault(const MapDef *map, double cover, Arena *arena) {
    int most = map_most_cover(map);
    if (cover <= most) return NULL;
    return arena_printf(arena,
                        "the things cover %.0f m² in all, with each counted even where they "
                        "overlap; the limit on a map of this size is %d m²",
                        ceil(cover), most);
}

float map_ground(const MapDef *map, float x, float y) {
    float floors[MAP_MAX_FLOORS];
    Vec3 place = v3(x, y, terrain_height(&map->terrain, x, y));
    return map_floors(map, map->footprints, map->things.count, place, 0, MAP_HEADROOM, floors)
               ? floors[0]
               : NAN;
}

Vec3 map_color(const MapDef *map, float x, float y) {
    return ground_paint_over(&map->paint, &map->terrain, map->ground_color, x, y);
}

bool map_fits(const MapDef *map, float half_width) {
    return !map->planar || half_width <= MAP_PLANAR_WIDTH / 2;
}

bool map_covers(const MapDef *map, Vec2 at) {
    return fabsf(at.x) <= map->size.x / 2 && fabsf(at.y) <= map->size.y / 2;
}

bool map_in_zone(const MapDef *map, int team, Vec2 at) {
    if (team >= map->zones.count) return true;
    const Deployment *zone = &map->zones.items[team];
    return fabsf(at.x - zone->at.x) <= zone->size.x / 2 &&
           fabsf(at.y - zone->at.y) <= zone->size.y / 2;
}

const char *map_peril(const MapDef *map, Vec3 position) {
    if (position.z < map->water) {
        float ground = terrain_height(&map->terrain, position.x, position.y);
        if (isnan(ground) || is_deep(map, ground)) return "drowned";
    }
    bool inside = position.z > map->abyss && fabsf(position.x) < map->size.x / 2 + SIDE_MARGIN &&
                  fabsf(position.y) < map->size.y / 2 + SIDE_MARGIN;
    return inside ? NULL : "out_of_bounds";
}
