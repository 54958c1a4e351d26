// What a thing may do besides stand there: move, hurt and explode.
#pragma once

#include "base/schema.h"

typedef enum Travel { TRAVEL_SLIDE, TRAVEL_TURN, TRAVEL_SPIN, TRAVEL_SWING } Travel;
typedef enum Axle { AXLE_Z, AXLE_X, AXLE_Y } Axle;

// In the thing's own frame. One of the first four is given.
typedef struct ThingMoves {
    Vec3 slide;        // m
    float turn, swing; // radians
    float spin;        // rad/s
    Axle axis;
    Vec3 pivot; // m from its centre
    float seconds, pause, delay;
    bool once;
    float force;   // N; NAN to go by its weight
    Travel travel; // derived
} ThingMoves;

typedef struct ThingHurts {
    float impact; // multiplies the damage of a collision
    float per_second;
    float ignites; // s for which its victims go on burning
    bool flames, hidden;
} ThingHurts;

typedef struct ThingExplodes {
    float radius; // m
    float speed;  // m/s given to a body at the centre
    float multiplier;
    float fuse; // s
} ThingExplodes;

extern const Schema thing_moves_schema, thing_hurts_schema, thing_explodes_schema;
