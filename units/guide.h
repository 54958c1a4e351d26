// The flow fields that lead each team's walkers, of each size, to where they are wanted.
#pragma once

#include "base/state.h"
#include "units/unit.h"

// A breach leads to the enemy as if nothing breakable were in the way.
typedef enum Errand { ERRAND_FIGHT, ERRAND_HEAL, ERRAND_BREACH, ERRAND_COUNT } Errand;

typedef struct Guides Guides;

Guides *guides_create(void);

// Gives new walkers their size, and aims the fields of the size that has waited longest; at the
// start of a battle, those of every size. Serial, once a tick.
void guides_update(Guides *guides, Battlefield *field);

// The way to the nearest enemy, or patient, by path. Its `goal` is that unit, or NO_OWNER.
Way guide_way(const Battlefield *field, const Unit *unit, Errand errand);

// Whether it flies, with nothing at its own height between it and a place.
bool guide_can_fly_to(const Battlefield *field, const Unit *mover, Vec3 place);

// Whether a unit can walk straight to another.
bool guide_is_direct(const Battlefield *field, const Unit *unit, const Unit *other);

// What the ways must allow a unit of this kind, with its mount or its crew.
Stature guide_stature(const UnitDef *def);

// For copying and hashing: see base/state.h.
extern const StateType guides_state;
