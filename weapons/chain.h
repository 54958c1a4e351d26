// The links and head of a flail. Private to weapons/.
#pragma once

#include "weapons/grip.h"

#define CHAIN_LINK_RADIUS 0.03f // m

// Hangs them from the tip of the weapon's first body.
void chain_build(Weapon *weapon, GroupId group, Physics *physics);

// Asks for as many substeps as keep the chain from stretching at the speed that it turns.
void chain_steady(const Grip *grip);

// Where the chain leaves the handle.
Vec3 chain_top(const Grip *grip);

// Bears their weight at the handle, and damps their sway. `whirl` keeps the head circling.
void chain_hang(const Grip *grip, bool whirl);

// Draws the chain out along `direction` from the hand, as in a wind-up.
void chain_trail(const Grip *grip, Vec3 direction);

// Pushes the chain as one pendulum with the handle, which is gaining `spin_up` m/s² for each metre
// from the hand, and keeps the head in the plane across `normal`. `carry` is the hand's
// acceleration.
void chain_swing(const Grip *grip, Vec3 spin_up, Vec3 carry, Vec3 normal);

// Asks for the fine steps that a chain needs when its head has just struck something.
void chain_brace(const Grip *grip);
