// Cuts, thrusts and couched charges. Private to weapons/.
#pragma once

#include "weapons/grip.h"

// Starts the weapon's next swing at `aim`.
void swing_begin(const Grip *grip, Vec3 aim, bool couched);

// One tick of the wind-up or the stroke.
void swing_update(const Grip *grip, WeaponOutput *wielding);

// Scenery has stopped the stroke. Near here it tries overhead for a side cut, and the other way
// about.
void swing_note_scenery(Weapon *weapon);

// The swing has struck flesh, which earns the one that follows it, if any does.
void swing_note_hit(Weapon *weapon);

// Ends the attack under way: the weapon goes back to its hold and rests.
void swing_end(Weapon *weapon);

// Whether the wielder is charging at `aim` fast enough, and is near enough, to couch the weapon.
bool swing_can_couch(const Grip *grip, Vec3 aim);

// Ends a cut that has run its course, and leaves the weapon to run on.
void follow_begin(const Grip *grip);

// One tick of that. Returns false, having done nothing, once the weapon has been stopped.
bool follow_update(const Grip *grip, WeaponOutput *wielding);
