// Weapon files. Shields, bows and siege arms are weapons too.
#pragma once

#include "base/look.h"
#include "weapons/hit.h"

typedef enum WeaponKind { WEAPON_MELEE, WEAPON_RANGED, WEAPON_SHIELD } WeaponKind;

typedef struct WeaponDef {
    DefInfo info;
    const char *name;
    WeaponKind kind;
    float mass;   // kg
    float length; // m
    float cover;  // a shield's term in the skill check
    BiteDef bite;
    Look look;
} WeaponDef;

// A sphere round a unit that turns small projectiles aside.
typedef struct DeflectDef {
    float radius;   // m
    float cooldown; // s
} DeflectDef;

extern const Schema weapon_schema, deflect_schema;
