// What a moving capsule is about to meet. Safe on any thread between steps.
#pragma once

#include "physics/query.h"

// A capsule's motion in the coming tick.
typedef struct Sweep {
    const BodyState *body; // a capsule, which goes on moving as it does now
    float margin;          // m: a miss by less than this is listed too
    unsigned layers;       // but never the terrain
    // Whether it can meet the bodies of an owner, who may be NO_OWNER.
    bool (*meets)(void *context, int owner);
    void *context;
} Sweep;

// Where the capsule first touches one thing, or else comes nearest to it.
typedef struct Approach {
    BodyId body; // none for a solid
    Tag tag;
    float time;         // 0..1 of the tick
    float gap;          // m between them then; 0 or less if they touch
    Vec3 point, normal; // on the thing's surface as it stands now, and out of it
    float along;        // -1..1 along the capsule's axis
} Approach;

// Lists the earliest `most` approaches in order of time, and returns how many. The other bodies
// move too. Near a thing, the motion is cut into slices of at most 5° and the capsule's radius.
int physics_sweep(const Physics *physics, const Sweep *sweep, Approach *approaches, int most);
