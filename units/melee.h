// Footwork at close quarters: room for a weapon, turns at an enemy, and the way round friends.
#pragma once

#include "units/unit.h"

// How its target stands to a unit.
typedef struct Engagement {
    const Unit *target;
    Vec3 direction; // level
    float distance; // to the point aimed at
    Reach reach;
} Engagement;

// Whether it goes into the press on foot with a weapon in its hand, and so keeps rank.
bool melee_brawls(const Unit *unit);

// Notes how the neighbours stand, and whether there is a place for it at its target. Parallel.
void melee_look(Unit *unit, const Battlefield *field);

// The move that brings it to its weapon's best distance, or to where it waits. Parallel.
Vec3 melee_move(Unit *unit, const Battlefield *field, const Engagement *fight);

// `move`, slowed so that on the march it does not tread on the heels of the friend ahead.
Vec3 melee_file(const Unit *unit, const Battlefield *field, Vec3 move);

// Runs down the pause after its blow. Parallel, once a tick.
void melee_rest(Unit *unit);

// Whether it leaves the striking to others for now.
bool melee_holds_back(const Unit *unit, const Engagement *fight);

// Notes that it begins a blow, after which it may step out. Parallel.
void melee_strike(Unit *unit, const Battlefield *field);

// The move that covers `distance` along `direction` and stops there.
Vec3 melee_approach(const Unit *mover, Vec3 direction, float distance);
