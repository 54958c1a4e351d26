// Map files.
#pragma once

#include "base/look.h"
#include "physics/physics.h"

typedef enum ThingKind {
    THING_BOX,
    THING_WALL,
    THING_POST,
    THING_PLATFORM,
    THING_RAMP,
    THING_CRATE
} ThingKind;

// Scenery or a prop, in a map or in a battle file.
typedef struct ThingDef {
    ThingKind kind;
    Vec2 at;
    float height; // m from the ground to its underside
    Vec3 size;
    float facing;
    bool breakable;
    Vec3 color;
} ThingDef;

typedef struct MapDef {
    DefInfo info;
    const char *name;
    Vec2 size; // m, centred on the origin
    bool planar;
    LIST(ThingDef) things;
    Terrain terrain; // derived
} MapDef;

extern const Schema map_schema, thing_schema;

// The height at which a unit placed at (x, y) stands; NAN over the void, water or off the map.
float map_ground(const MapDef *map, float x, float y);

// NULL while `position` is in bounds; else the cause of death: "out_of_bounds" or "drowned".
const char *map_peril(const MapDef *map, Vec3 position);
