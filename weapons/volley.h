// The shots of one attack, and their pattern. Private to weapons/.
#pragma once

#include "weapons/grip.h"

// The radians between neighbours in a fan.
float volley_fan_step(const ShotDef *shot);

// Appends the next shot of a burst, or else the whole volley, about one that would leave `position`
// at `velocity` for `goal`. Returns whether that was the last.
bool volley_shoot(const Grip *grip, Vec3 position, Vec3 velocity, Vec3 goal, Shots *shots);
