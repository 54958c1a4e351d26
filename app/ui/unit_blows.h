// What a unit's attack does to a standing, unarmoured man under the default rules.
#pragma once

#include "units/catalog.h"
#include "units/unit_def.h"

typedef struct Attack {
    float damage; // of one blow or shot, on average; 0 if none lands
    float blast;  // at the heart of its explosion
    int shots;    // in one attack; 0 hand to hand
    float range;  // m; 0 if the unit has no attack
} Attack;

// That of its weapon or else its off hand, or else of its power. Small shots and blasts have
// formulas. What a blade or a boulder does depends on the whole body, so those are tried on a
// dummy, which takes some tens of milliseconds.
Attack unit_blows_measure(const Catalog *catalog, const UnitDef *unit);
