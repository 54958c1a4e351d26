// The links and head of a flail. Private to weapons/.
#pragma once

#include "weapons/grip.h"

// Hangs them from the tip of the weapon's first body.
void chain_build(Weapon *weapon, GroupId group, Physics *physics);

// Bears their weight at the handle, and damps their sway. `whirl` keeps the head circling.
void chain_hang(const Grip *grip, bool whirl);

// Draws the chain out along `direction` from the hand, as in a wind-up.
void chain_trail(const Grip *grip, Vec3 direction);

// Pushes the chain as one pendulum with the handle, which is gaining `spin_up` m/s² for each metre
// from the hand, and keeps the head in the plane across `normal`. `carry` is the hand's
// acceleration.
void chain_swing(const Grip *grip, Vec3 spin_up, Vec3 carry, Vec3 normal);
