// Scenery and props: the solid things that stand on a map.
#pragma once

#include "base/schema.h"

// All are boxes but the ramp, a wedge that rises along its own +x. Only crates move.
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
    float height;  // m from the ground to its underside
    bool absolute; // `height` counts from z = 0
    Vec3 size;
    float facing;
    bool breakable;
    Vec3 color;
} ThingDef;

// Twins across x = 0, across y = 0, or both. The values are bits.
typedef enum Mirror { MIRROR_NONE, MIRROR_X, MIRROR_Y, MIRROR_XY } Mirror;

extern const char *const mirror_names[];

// Copies of a thing in a line, as a map lists them.
typedef struct ThingRow {
    ThingDef thing;
    int count;
    Vec3 step; // m from each copy to the next
    Mirror mirror;
} ThingRow;

extern const Schema thing_schema, thing_row_schema;

// A thing where it stands, ready for tests against places.
typedef struct Footprint {
    ThingKind kind;
    Vec3 center, half;
    Vec2 forward; // its own +x
} Footprint;

// A kind of thing at (0, 0), with the size and colour that it has when a file gives none.
ThingDef thing_default(ThingKind kind);

// Copy number `index` of a row, before mirroring.
ThingDef thing_row_copy(const ThingRow *row, int index);

// Whether `twin` (a Mirror: the axes to flip) is among those that `mirror` asks for.
bool mirror_includes(Mirror mirror, int twin);

// Flips a place and a facing across the axes of `twin`.
void mirror_flip(int twin, Vec2 *at, float *facing);

// Whether a thing overlaps the square of side 2 × `half_side` about (x, y); if so, its height
// there.
bool footprint_covers(const Footprint *print, float x, float y, float half_side, float *top);

// The level distance from (x, y) to a thing, and the thing's height where it is nearest.
float footprint_distance(const Footprint *print, float x, float y, float *top);
