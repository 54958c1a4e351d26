// From an Intent to forces, whoever sent it.
#pragma once

#include "units/unit.h"

// Does what must be done before the units act side by side. Serial.
void unit_prepare(Unit *unit, Battlefield *field);

// Applies one tick's weapon forces and then ragdoll forces to a living unit. Parallel.
void unit_act(Unit *unit, const Battlefield *field, Shots *shots, Events *events);

// Whether a hand holds something to attack with.
bool unit_can_attack_with(const Unit *unit, Side side);

// Whether an attack with that hand would start now.
bool unit_may_begin(const Unit *unit, Side side);
