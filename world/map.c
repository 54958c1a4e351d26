#include "world/map.h"

#include "physics/query.h"

static const float SIDE_MARGIN = 10;   // m beyond the map's size that are still in bounds
static const float SAME_LEVEL = 0.02f; // m: tops this close are one floor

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

bool map_has_headroom(const Footprint *prints, int count, Vec3 place, float half_side,
                      float headroom) {
    for (int i = 0; i < count; i++) {
        float top;
        if (prints[i].kind == THING_AREA && !prints[i].shunned) continue;
        if (footprint_covers(&prints[i], place.x, place.y, half_side, &top) &&
            top > place.z + SAME_LEVEL &&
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

int map_floors(const MapDef *map, const Footprint *prints, int count, Vec3 place, float half_side,
               float headroom, float floors[MAP_MAX_FLOORS]) {
    if (fabsf(place.x) > map->size.x / 2 ||
        fabsf(place.y) > (map->planar ? MAP_PLANAR_WIDTH : map->size.y) / 2)
        return 0;
    int found = 0;
    for (int i = -1; i < count; i++) {
        Vec3 top = place;
        if (i >= 0 && (prints[i].kind == THING_AREA ||
                       !footprint_covers(&prints[i], place.x, place.y, half_side, &top.z)))
            continue;
        if (isnan(top.z) || top.z < place.z || is_deep(map, top.z)) continue;
        if (map_has_headroom(prints, count, top, half_side, headroom))
            found = insert_floor(floors, found, top.z);
    }
    return found;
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
