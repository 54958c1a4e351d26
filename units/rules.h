// Rule sets: which stages of the damage pipeline run, and their constants.
#pragma once

#include "base/schema.h"

typedef struct RulesDef {
    DefInfo info;
    const char *name;
    float damage_scale;
    bool friendly_fire, blade_physics;
} RulesDef;

extern const Schema rules_schema;
