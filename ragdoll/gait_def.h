// Gait files. The figures are a human's, and are scaled to any other body: see Build.
#pragma once

#include "base/rng.h"
#include "ragdoll/gesture_def.h"

typedef struct GaitDef {
    DefInfo info;
    float cadence;                                      // steps a second at 2 m/s
    float stride, bob, knee_lift, kick, stance, crouch; // m
    float stamp, limp;
    float sway, twist, waggle, lean, peck, nod, splay; // radians
    float arm_swing, arm_spread, elbow;                // radians
    float looseness, variety;
    GestureRef carriage;
} GaitDef;

extern const Schema gait_schema;

// One walker's own version of a gait.
GaitDef gait_def_vary(const GaitDef *def, Rng rng);
