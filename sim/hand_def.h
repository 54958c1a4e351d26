// The cues by which a player's hand reaches into a battle: `grab` and `smite`.
#pragma once

#include "base/schema.h"

typedef struct GrabDef {
    Vec3 to;        // the hand, in the world
    int part;       // of a unit's skeleton; without one, its torso
    int thing;      // in place of a unit
    Vec3 at;        // where a thing is held, in its own frame
    float strength; // m/s²
    bool has_part, has_thing;
} GrabDef;

typedef struct SmiteDef {
    Vec3 at;
    float radius; // m
    float speed;  // m/s
    float multiplier;
} SmiteDef;

extern const Schema grab_schema, smite_schema;

// With the defaults of a file.
GrabDef grab_to(Vec3 to);
SmiteDef smite_at(Vec3 at);
