// Capsules, alone and in blocks for physics/kernels/ to test several at a time.
#pragma once

#include "physics/collide/bounds.h"

// Keeps the divisions finite for spheres and for parallel axes, in place of a branch.
#define CAPSULES_TINY 1e-12f

enum { BLOCK_CAPSULES = 16 };

// In the world: the line centre ± half, thickened by the radius.
typedef struct Capsule {
    Vec3 center, half;
    float radius;
} Capsule;

typedef struct CapsuleBlock {
    float center[3][BLOCK_CAPSULES], half[3][BLOCK_CAPSULES], radius[BLOCK_CAPSULES];
    unsigned used, solid; // bits: the lanes that hold a body, and one that makes contacts
} CapsuleBlock;

// Where the axes of two capsules come nearest, from -1 to 1 along each.
typedef struct Nearest {
    float on_a, on_b;
} Nearest;

Nearest capsules_nearest(const Capsule *a, const Capsule *b);

static inline Capsule capsules_get(const CapsuleBlock *block, int lane) {
    return (Capsule){v3(block->center[0][lane], block->center[1][lane], block->center[2][lane]),
                     v3(block->half[0][lane], block->half[1][lane], block->half[2][lane]),
                     block->radius[lane]};
}

static inline void capsules_set(CapsuleBlock *block, int lane, const Capsule *capsule) {
    for (int k = 0; k < 3; k++) {
        block->center[k][lane] = capsule->center.raw[k];
        block->half[k][lane] = capsule->half.raw[k];
    }
    block->radius[lane] = capsule->radius;
}
