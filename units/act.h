// From an Intent to forces, whoever sent it.
#pragma once

#include "units/unit.h"

// Notes what it needs to know of others, before the units act side by side. Returns whether it
// waits for unit_regrip.
bool unit_prepare(Unit *unit, const Battlefield *field);

// Closes or opens its second hand on a weapon, which adds or removes a joint. Serial.
void unit_regrip(Unit *unit, Physics *physics);

// Applies one tick's weapon forces and then ragdoll forces to a living unit. Parallel.
void unit_act(Unit *unit, const Battlefield *field, Shots *shots, Events *events);

// Whether a hand holds something to attack with.
bool unit_can_attack_with(const Unit *unit, Side side);

// Whether an attack with that hand would start now.
bool unit_may_begin(const Unit *unit, Side side);
