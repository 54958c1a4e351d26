// The arithmetic of a blade's stroke.
#pragma once

#include "weapons/weapon.h"

#define BLADE_CUT_LOSS 0.4f     // of its speed, in each victim
#define BLADE_CUT_IMPULSE 60.0f // N·s at most, for a wielder of ordinary mass
#define BLADE_SLOWEST_HIT 1.0f  // m/s

// The edge term for a blade that meets its target at `angle`: 0 is a slap, π/2 a clean cut.
float blade_edge(float angle);

// The edge term of a weapon that moves in `direction`, with its striking body turned as `rotation`.
float blade_edge_toward(const Weapon *weapon, Quat rotation, Vec3 direction);

// What is left of a cut's speed after some victims.
float blade_kept(int earlier);

// The quality of a hit at `speed` by a swing of `peak`, `along` 0..1 from hilt to tip, after
// `earlier` victims.
float blade_quality(float speed, float peak, float along, float edge, int earlier);

// Metres at scale 1 from the end that leads, `along` 0..1 from the heel of what strikes.
float blade_from_tip(const Weapon *weapon, float along);

// The kg of what strikes; for a couched weapon, with a share of its wielder.
float blade_mass(const Weapon *weapon, const Ragdoll *wielder);

// The kg that the swing under way has behind such a place.
float blade_mass_behind(const Weapon *weapon, const Ragdoll *wielder, float along);

// The weapon's hardness there: see collision_describe.
float blade_hardness(const Weapon *weapon, const Ragdoll *wielder, float along);
