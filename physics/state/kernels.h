// The code that works in lanes. There is a set for each width, and all give the same bits.
#pragma once

#include "physics/collide/capsules.h"
#include "physics/state/sieve.h"

typedef struct Physics Physics;
typedef struct Group Group;
typedef struct Crowd Crowd;
typedef struct System System;

typedef struct Kernels {
    int width;
    // Fills `gaps` with the distance between the surfaces of `probe` and each capsule of the block
    // that is in use, and returns a bit for each that overlaps.
    unsigned (*test_capsules)(const Capsule *probe, const CapsuleBlock *block,
                              float gaps[BLOCK_CAPSULES]);
    // Brings a group's capsules, bounds, mass and speed up to date with its bodies.
    void (*measure_group)(const Physics *physics, Group *group);
    // The widest gap in a group's joints, in metres.
    float (*widest_gap)(const Physics *physics, const Group *group);
    // A bit for each capsule of the block that is in use, and whose bounds overlap these.
    unsigned (*capsules_within)(const CapsuleBlock *block, const Bounds *bounds);
    // Fills the sieve's parts from its pairs.
    void (*sift_pairs)(const Physics *physics, Sieve *sieve);
    // Steps a system with the crowd solver.
    void (*step_crowd)(Crowd *crowd, System *system);
} Kernels;

// The widest set that this processor runs, of at most `most_lanes`; 0 sets no limit.
const Kernels *kernels_choose(int most_lanes);
