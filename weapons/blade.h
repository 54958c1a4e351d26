// The geometry and arithmetic of a blade's stroke.
#pragma once

#include "physics/query.h"
#include "weapons/weapon.h"

#define BLADE_PUSH_CAP 60.0f // N·s, for a wielder of ordinary mass

// One tick's motion of a capsule.
typedef struct Sweep {
    Segment from, to;
    float radius;
    Filter filter;
    // Whether a touch could matter. Motion that comes near no such thing is not sliced.
    bool (*matters)(void *context, const Touch *touch);
    // Takes each such touch, earliest first, and says whether the blade goes on.
    bool (*meet)(void *context, const Touch *touch);
    void *context;
} Sweep;

// Cuts the motion into slices of at most 5° and one blade's width, and tests each. Within a slice,
// scenery, shields and weapons come before flesh.
void blade_sweep(const Physics *physics, const Sweep *sweep);

// The edge term for a blade that meets its target at `angle`: 0 is a slap, π/2 a clean cut.
float blade_edge(float angle);

// The quality of a hit at `speed` by a swing of `peak`, `along` 0..1 from hilt to tip, after
// `earlier` victims.
float blade_quality(float speed, float peak, float along, float edge, int earlier);

// The impulse of a hit, in N·s.
float blade_push(float mass, float speed, float edge, float cap);
