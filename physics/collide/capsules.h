// One capsule against eight at a time.
#pragma once

#include "physics/collide/bounds.h"

enum { LANES = 8 };

// In the world: the line centre ± half, thickened by the radius.
typedef struct Capsule {
    Vec3 center, half;
    float radius;
} Capsule;

typedef struct CapsuleBlock {
    float center[3][LANES], half[3][LANES], radius[LANES];
    unsigned used, solid; // bits: the lanes that hold a body, and one that makes contacts
} CapsuleBlock;

// Where the axes of two capsules come nearest, from -1 to 1 along each.
typedef struct Nearest {
    float on_a, on_b;
} Nearest;

// Fills `gaps` with the distance between the surfaces of `probe` and each capsule of the block,
// and returns a bit for each that overlaps. All versions give the same bits.
typedef unsigned CapsuleTest(const Capsule *probe, const CapsuleBlock *block, float gaps[LANES]);

// The version that runs on any processor.
CapsuleTest capsules_test_plain;

// The fastest version that this processor runs.
CapsuleTest *capsules_best_test(void);

Nearest capsules_nearest(const Capsule *a, const Capsule *b);

// A bit for each capsule of the block whose own bounds overlap these.
unsigned capsules_within(const CapsuleBlock *block, const Bounds *bounds);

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
