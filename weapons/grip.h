// The forces by which a wielder moves a weapon. Private to weapons/.
#pragma once

#include "weapons/weapon.h"

// A wielder and its weapon as they stand in this tick.
typedef struct Grip {
    Weapon *weapon;
    const Ragdoll *wielder;
    Physics *physics;
    const BodyState *body, *torso; // the weapon's first body; the wielder's torso
    Vec3 hand;                     // where the first hand holds it
    Vec3 axis;                     // from the hand to the tip, of length 1
    Vec3 pivot;                    // what it swings about: the shoulder, or midway between both
    float reach;                   // m that the hand can go from the pivot
    float vigor;
} Grip;

// A damped spring, by the acceleration that it gives. Its figures are for a wielder of scale 1.
typedef struct Spring {
    float rate;    // rad/s at which it would ring
    float damping; // 1 is critical
    float most;    // m/s² or rad/s²
} Spring;

// Reads the bodies.
Grip grip_read(Weapon *weapon, const Ragdoll *wielder, Physics *physics, float vigor);

// A point of the first body, given in metres from the hand at scale 1, in the world.
Vec3 grip_point(const Weapon *weapon, Pose body, Vec3 from_hand);

// Where the first hand's shoulder is.
Vec3 grip_shoulder(const Grip *grip);

// What a spring does to something that is `error` from its goal and `lag` slower than it.
Vec3 grip_spring(const Grip *grip, Spring spring, Vec3 error, Vec3 lag);

// Bears the weapon's weight and pulls the hand toward `goal`, which moves at `velocity` against the
// torso. It leaves motion along `free` alone, unless that is zero. Returns the acceleration.
Vec3 grip_pull(const Grip *grip, Vec3 goal, Vec3 velocity, Vec3 free, Spring spring);

// Twists the weapon toward `goal`, but not about `free`, unless that is zero.
void grip_turn(const Grip *grip, Quat goal, Vec3 free, Spring spring);

// Brings the second hand to the weapon, or to its string.
void grip_second_hand(const Grip *grip);

// Gives the wielder an impulse, shared by mass over its parts.
void grip_jolt(const Ragdoll *wielder, Physics *physics, Vec3 impulse);

// The rotation with its z along `axis` and its x toward `edge`.
Quat grip_rotation(Vec3 axis, Vec3 edge);

// The level direction to `aim`, turned no further from the wielder's facing than arms allow.
Vec3 grip_bearing(const Grip *grip, Vec3 aim);

// Whether the weapon is fixed to its mount, and so cannot turn.
bool grip_is_rigid(const Weapon *weapon);
