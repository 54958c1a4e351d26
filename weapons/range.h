// Judging the distance to a target, and stepping in to it. Private to weapons/.
#pragma once

#include "weapons/grip.h"

// The limits of a step-in, at scale 1.
#define STEP_BEARING DEGREES(60)
#define STEP_TURN DEGREES(30)
#define STEP_ADVANCE 1.2f // m
#define STEP_RETREAT 0.4f // m
#define STEP_SPEED 6.0f   // m/s

// Sizes up what stands at `aim`, now and then, and returns the point on it to strike.
Vec3 range_mark(const Grip *grip, Vec3 aim);

// Metres from the hand to the point of the weapon that a swing tries to bring to its aim.
float range_sweet_spot(const Weapon *weapon, const SwingDef *swing);

// Corrects the wielder's distance and facing for the swing under way, until its contact is due.
void range_step_in(const Grip *grip, WeaponOutput *wielding);
