// Measures a walk, to tell stepping from skating and hovering.
#pragma once

#include "physics/query.h"
#include "ragdoll/ragdoll.h"

enum { STRIDE_MAX_TICKS = 1200 };

// Zero is empty.
typedef struct Stride {
    int ticks, ticks_down;
    int lead, lead_changes;        // between the first two feet
    int first_change, last_change; // their ticks
    Vec3 start, end;
    Vec3 feet[SKELETON_MAX_LEGS];
    float rises[SKELETON_MAX_LEGS];
    int foot_count;
    float slips[STRIDE_MAX_TICKS];
} Stride;

typedef struct StrideFigures {
    Vec3 velocity; // level, m/s
    float cadence; // changes of the leading foot a second
    float contact; // the share of ticks with a foot within 3 cm of the ground, at scale 1
    float slip;    // the median speed of the slowest foot, m/s
    float rise;    // m: how high the foot that rose least came
} StrideFigures;

// Takes in one tick. A NULL terrain is level at z = 0.
void stride_watch(Stride *stride, const Ragdoll *ragdoll, const Physics *physics,
                  const Terrain *terrain);

// What the ticks so far come to.
StrideFigures stride_figures(Stride *stride);

// Fails the running test unless the feet meet the bounds of the scene `walk`, scaled to the body.
void stride_check_steps(Stride *stride, const Ragdoll *ragdoll);

// The same, and the speed too.
void stride_check(Stride *stride, const Ragdoll *ragdoll, float speed);
