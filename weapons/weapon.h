// A weapon in a unit's hands: its grip, hold, swing and sweep.
#pragma once

#include "ragdoll/ragdoll.h"
#include "weapons/weapon_def.h"

typedef enum WeaponPhase {
    PHASE_HOLD,
    PHASE_WIND_UP,
    PHASE_STRIKE,
    PHASE_RECOVER,
    PHASE_DROPPED
} WeaponPhase;

enum { WEAPON_MAX_BODIES = 5 };

typedef struct Weapon {
    const WeaponDef *def;             // NULL in an empty hand
    BodyId bodies[WEAPON_MAX_BODIES]; // the grip first, then any chain
    int body_count;
    WeaponPhase phase;
} Weapon;

// What the wielder asks of a weapon for one tick.
typedef struct Wield {
    bool aiming; // at `aim`; else it rests
    Vec3 aim, aim_velocity;
    bool attack; // starts one if the weapon is ready
    bool parry;  // brings the weapon or shield across, toward `aim`
    float vigor; // 0..1 scales its forces
} Wield;

// The rules that weapons follow, and who is on whose side.
typedef struct WeaponRules {
    bool friendly_fire, blade_physics;
    const int *teams; // by unit number
} WeaponRules;

// A projectile as it leaves its weapon.
typedef struct Shot {
    const WeaponDef *weapon;
    int shooter;
    float scale;
    Vec3 position, velocity;
} Shot;

typedef ARRAY(Shot) Shots;

// What a weapon did in one tick.
typedef struct Wielding {
    bool swung;    // a swing began
    bool stepping; // step-in: for this tick the body should use `velocity` and `facing`
    Vec3 velocity;
    float facing;
} Wielding;

// Distances, level, from the wielder's centre to the point aimed at.
typedef struct Reach {
    float least, best, most;
} Reach;

// Puts a weapon in the hand of a ragdoll that has just been spawned.
void weapon_equip(Weapon *weapon, const WeaponDef *def, Ragdoll *wielder, Side side,
                  Physics *physics, uint64_t seed);

// Lets go of it. Serial.
void weapon_drop(Weapon *weapon, Ragdoll *wielder, Physics *physics);

// Applies one tick's hold or swing, and appends what it shoots.
Wielding weapon_wield(Weapon *weapon, const Ragdoll *wielder, Physics *physics, const Wield *wield,
                      Shots *shots);

// After the step: sweeps the blade along the tick's motion and appends what it hit.
void weapon_sweep(Weapon *weapon, const Ragdoll *wielder, Physics *physics,
                  const WeaponRules *rules, Hits *hits);

// Whether an attack could start now.
bool weapon_ready(const Weapon *weapon);

// Seconds until the swing under way is due to land; INFINITY if there is none.
float weapon_time_to_strike(const Weapon *weapon);

Reach weapon_reach(const Weapon *weapon, const Ragdoll *wielder);

// Whether a shot from here would come to `aim` past scenery and friends.
bool weapon_line_clear(const Weapon *weapon, const Ragdoll *wielder, const Physics *physics,
                       const WeaponRules *rules, Vec3 aim);

// Where the tip, or a flail's ball, is now.
Vec3 weapon_tip(const Weapon *weapon, const Physics *physics);

// Gives the wielder a deflection sphere, worked by this weapon.
void weapon_add_deflector(Weapon *weapon, const DeflectDef *def, const Ragdoll *wielder,
                          Physics *physics);

// Tells the weapon of a TARGET_DEFLECTOR hit: it flicks, and the sphere rests. Serial.
void weapon_deflected(Weapon *weapon, Physics *physics, const Hit *hit);
