// Giving up what does not work, whatever the reason.
#pragma once

#include "units/unit.h"

// Judges its last attack as it is about to begin another, and returns whether that is worth making.
// After several in vain it spurns its target for a while. Parallel.
bool misses_allow_attack(Unit *unit, const Battlefield *field);

// Whether it has lately given up on an enemy.
static inline bool misses_spurns(const Unit *unit, const Battlefield *field, int enemy) {
    return enemy == unit->mind.misses.spurned && field->tick < unit->mind.misses.until;
}
