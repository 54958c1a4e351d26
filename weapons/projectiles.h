// Everything that has been shot or thrown in one battle.
#pragma once

#include "base/state.h"
#include "weapons/weapon.h"

typedef struct Projectiles Projectiles;

// One projectile as it is seen.
typedef struct ProjectileView {
    uint32_t serial; // the same for as long as it lasts
    const WeaponDef *weapon;
    Pose pose; // its +z is the way it points
    float scale;
    bool flying;
} ProjectileView;

// A blast that went off.
typedef struct Blast {
    BlastDef def;
    Vec3 center;
    int attacker;
    const char *weapon;
    const WeaponDef *weapon_def; // NULL unless a shot set it off
} Blast;

typedef ARRAY(Blast) Blasts;

// Where a shot came down, once for each shot: on the first living unit or shield that it struck,
// or else where its flight ended. One with a blast lands where that goes off, and one that comes
// back untouched never does.
typedef struct Landing {
    int shooter;
    int victim; // a living unit, or NO_OWNER
    Vec3 point;
    const WeaponDef *weapon;
    bool blocked; // by the victim's shield
} Landing;

typedef ARRAY(Landing) Landings;

Projectiles *projectiles_create(void);

// Sends a shot on its way, unless too many are about. Serial.
bool projectiles_launch(Projectiles *projectiles, Physics *physics, const Shot *shot);

// After the step: moves them all on by a tick, and appends their hits and blasts in a fixed order.
void projectiles_update(Projectiles *projectiles, Physics *physics, Pool *pool,
                        const WeaponRules *rules, Hits *hits, Blasts *blasts);

// Those of the last update, in a fixed order. A copy of a battle starts with none.
const Landings *projectiles_landings(const Projectiles *projectiles);

int projectiles_count(const Projectiles *projectiles);
ProjectileView projectiles_view(const Projectiles *projectiles, const Physics *physics, int index);

// Who shot projectile number `index`, if it can still hurt anybody; else NO_OWNER. One that has
// fallen below the height `abyss` cannot.
int projectiles_threat(const Projectiles *projectiles, const Physics *physics, int index,
                       float abyss);

// Throws the props and loose bodies near a blast, and appends a hit for each unit that it reaches.
// Returns how many bodies and things it caught.
int blast_apply(const Blast *blast, Physics *physics, const WeaponRules *rules, Hits *hits);

// For copying and hashing: see base/state.h.
extern const StateType projectiles_state;
