// Contacts and rays against the height grid. The ground is solid all the way down, so its edges at
// the void are cliffs.
#pragma once

#include "physics/collide/collide.h"

// The ground under some bounds.
typedef struct Patch {
    float top;  // -INFINITY where there is none
    bool level; // whole, and all at the height of `top`
} Patch;

Patch terrain_patch(const Terrain *terrain, Bounds bounds);

// Each adds the places where a shape meets the ground; `patch` must cover the shape and its reach.
void terrain_collide_capsule(const Terrain *terrain, Patch patch, const Capsule *capsule,
                             Manifold *manifold);
void terrain_collide_box(const Terrain *terrain, Patch patch, const Box *box, Manifold *manifold);

// Shortens the cast and returns true if the ground is hit sooner.
bool terrain_cast(const Terrain *terrain, RayCast *cast);
