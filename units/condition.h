// The state of a unit's body: health, wounds, armour wear and incapacitation.
#pragma once

#include "ragdoll/ragdoll.h"
#include "units/armor.h"

// A unit's skills and constitution.
typedef struct TraitsDef {
    float strength, melee, dodge, block;
} TraitsDef;

extern const Schema traits_schema;

typedef enum Factor {
    FACTOR_IMBALANCE,
    FACTOR_EXHAUSTION,
    FACTOR_PAIN,
    FACTOR_BLOOD_LOSS,
    FACTOR_FEAR,
    FACTOR_FATIGUE,
    FACTOR_COUNT
} Factor;

typedef struct Condition {
    float health;
    float damage_taken;
    float factors[FACTOR_COUNT];        // 1 is 100%
    float function[SKELETON_MAX_PARTS]; // 1 is sound, 0 useless
    float durability[UNIT_MAX_ARMOR];   // of each piece; at 0 it has fallen off
    const char *doom;                   // set when it must die this tick: the cause
} Condition;

// What the condition allows for one tick.
typedef struct Fitness {
    float pace;    // scales speed
    float vigor;   // scales forces
    float lame[2]; // by Side
    bool helpless; // stunned or knocked down: no lift, no action
    bool fleeing;
} Fitness;
