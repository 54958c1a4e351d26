// Rays, sweeps and overlaps against the state that the last step left. Safe on any thread.
#pragma once

#include "physics/physics.h"

typedef struct Filter {
    unsigned layers;
    int skip_owner; // NO_OWNER skips nothing
} Filter;

typedef struct Touch {
    BodyId body; // none for terrain and solids
    Tag tag;
    Vec3 point, normal; // on the surface of what was touched, and out of it
    float along;        // 0..1 along the ray, or along the capsule's axis
} Touch;

// Finds the nearest thing on a line. A line that starts inside a shape touches it at once.
bool physics_ray(const Physics *physics, Vec3 from, Vec3 to, Filter filter, Touch *touch);

// Lists up to `most` things that a capsule overlaps, in an order that depends on the state alone,
// and returns how many.
int physics_overlap(const Physics *physics, Vec3 from, Vec3 to, float radius, Filter filter,
                    Touch *touches, int most);

// The terrain's height at a place; NAN where there is none.
float terrain_height(const Terrain *terrain, float x, float y);
