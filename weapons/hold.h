// What a weapon does between attacks. Private to weapons/.
#pragma once

#include "weapons/grip.h"

// A hold's rotation for the hand that has the weapon.
Quat hold_rotation(const Weapon *weapon, const HoldDef *hold);

// Pulls the weapon to a hold that is given in `frame`; `firm` leaves less wobble.
void hold_in_frame(const Grip *grip, const HoldDef *hold, Quat frame, bool firm);

// One tick of carrying, guarding, parrying or flicking.
void hold_update(const Grip *grip, const WeaponInput *wield);

// One tick in the hand of a wielder that is down.
void hold_slack(const Grip *grip);
