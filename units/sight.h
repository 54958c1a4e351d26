// What a mind makes of its surroundings when it looks round.
#pragma once

#include "units/unit.h"

// Chooses a target, and notes the way and the line to it, and to any patient. Parallel.
void sight_look(Unit *unit, const Battlefield *field);

// Notes an enemy who is winding up at the unit, and how it means to meet the blow. Parallel.
void sight_watch(Unit *unit, const Battlefield *field);

// The weapon that it fights with; NULL if it has none.
const Weapon *sight_weapon(const Unit *unit);

// Whether that weapon shoots.
bool sight_shoots(const Unit *unit);

// The level distance between two units' centres.
static inline float sight_distance(const Unit *a, const Unit *b) {
    return v3_length(v3_flat(v3_sub(a->body.center, b->body.center)));
}
