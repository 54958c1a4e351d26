// Breaking through: what a unit does when nothing but breakable things keeps it from any enemy.
#pragma once

#include "units/unit.h"

// Whether it has no way to an enemy, and there are things that might be broken to make one.
static inline bool breach_is_wanted(const Unit *unit, const Battlefield *field) {
    return isinf(unit->mind.gap) && world_has_barriers(field->world);
}

// For a unit that follows ERRAND_BREACH: turns its intent on the barrier in its way, once it is
// near enough to attack that. Parallel.
void breach_attack(const Unit *unit, const Battlefield *field, Intent *intent);
