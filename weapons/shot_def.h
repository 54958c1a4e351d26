// What a ranged weapon shoots or throws.
#pragma once

#include "base/look.h"

typedef struct BlastDef {
    float radius; // m
    float speed;  // m/s given to a body at the centre
    float multiplier;
} BlastDef;

// How a projectile gets its speed.
typedef enum Release {
    RELEASE_LOOSE, // from a weapon that is pointed and drawn
    RELEASE_THROW, // from the hand, at the peak of a swing
    RELEASE_HURL,  // from the cup of a hinged arm
} Release;

typedef struct ShotDef {
    Release release;
    float speed;  // m/s, at most
    float range;  // m
    float spread; // radians, one deviation
    float draw;   // s of aiming before it is loosed
    float mass;   // kg
    float radius; // m: above 0 it is a rigid body
    float recoil; // N·s
    bool sticks;
    bool bowls;
    float fuse; // s from first touching something until the blast
    const BlastDef *blast;
    Look look; // along +z, from the point; a body's from its centre
} ShotDef;

extern const Schema shot_schema, blast_schema;
