// Map files.
#pragma once

#include "world/decor.h"
#include "world/ground.h"
#include "world/ground_paint.h"

enum { MAP_MAX_THINGS = 4096, MAP_MAX_PIECES = 30000, MAP_MAX_ZONES = 8, MAP_MAX_FLOORS = 4 };
enum { MAP_MAX_MODELS = 100000 }; // that the plantings ask for, whether or not they find room

#define MAP_PLANAR_WIDTH 1.0f // m between the panes of a planar map
#define MAP_HEADROOM 1.9f     // m above a floor on which units are placed
#define MAP_WADING_DEPTH 0.5f // m: deeper water drowns

// Where one team may be deployed.
typedef struct Deployment {
    Vec2 at, size;
} Deployment;

typedef struct MapDef {
    DefInfo info;
    const char *name, *about;
    Vec2 size;   // m, centred on the origin
    bool planar; // bodies stay within MAP_PLANAR_WIDTH about y = 0
    GroundDef ground;
    float water; // the height of its surface; NAN if there is none
    Vec3 ground_color, cliff_color, water_color, sky_color, haze_color;
    LIST(ThingRow) rows;      // `things` in the file
    LIST(Planting) plantings; // `decor` in the file
    LIST(Deployment) zones;   // by team

    // Derived.
    Terrain terrain;
    GroundPaint paint;
    LIST(ThingDef) things; // every copy and twin, and those of the decor
    Footprint *footprints; // one for each thing
    Look decor;            // in the world, with twins written out
    float abyss;           // m: whatever falls below this height is lost
} MapDef;

extern const Schema map_schema;

// Where a thing stands on a map.
Footprint map_footprint(const MapDef *map, const ThingDef *thing);

// The pose of the centre of a thing's box.
Pose map_thing_pose(const MapDef *map, const ThingDef *thing);

// The heights, lowest first, at which there is dry footing and headroom among `prints` in the
// square of side 2 × `half_side` about `place`, whose z is the terrain's. Returns how many.
int map_floors(const MapDef *map, const Footprint *prints, int count, Vec3 place, float half_side,
               float headroom, float floors[MAP_MAX_FLOORS]);

// Whether that square is free of `prints` for `headroom` metres above `place`.
bool map_has_headroom(const Footprint *prints, int count, Vec3 place, float half_side,
                      float headroom);

// The m² of a map that some things cover, with each counted: what finding its ways costs.
double map_cover(const MapDef *map, const ThingDef *things, int count);

// The most that all the things of a map and a battle may cover.
int map_most_cover(const MapDef *map);

// Why their cover is too much; NULL if it is not.
const char *map_cover_fault(const MapDef *map, double cover, Arena *arena);

// The colour of gentle ground at a place, with its paint.
Vec3 map_color(const MapDef *map, float x, float y);

// The height at which a unit placed at (x, y) stands; NAN over the void, water or off the map.
float map_ground(const MapDef *map, float x, float y);

// Whether there is room for a body that reaches this far to each side: a planar map is narrow.
bool map_fits(const MapDef *map, float half_width);

// Whether a place is within its edges.
bool map_covers(const MapDef *map, Vec2 at);

// Whether a place is in a team's deployment zone. A team that has none may go anywhere.
bool map_in_zone(const MapDef *map, int team, Vec2 at);

// NULL while `position` is in bounds; else the cause of death: "out_of_bounds" or "drowned".
const char *map_peril(const MapDef *map, Vec3 position);
