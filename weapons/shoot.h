// Loosing, throwing and hurling. Private to weapons/.
#pragma once

#include "weapons/grip.h"

// One tick of a ranged weapon; appends what it shoots.
void shoot_update(const Grip *grip, const WeaponInput *wield, WeaponOutput *wielding, Shots *shots);
