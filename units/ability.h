// Abilities: each a trigger, a target and an effect.
#pragma once

#include "base/schema.h"

enum { UNIT_MAX_ABILITIES = 4 };

typedef struct AbilityDef {
    float cooldown; // s
    float range;    // m
} AbilityDef;

extern const Schema ability_schema;

// A unit's abilities, and what others' abilities have done to it.
typedef struct Abilities {
    float rest[UNIT_MAX_ABILITIES]; // s until each is ready
    float burning, frozen;          // s left
} Abilities;
