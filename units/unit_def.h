// Unit files.
#pragma once

#include "units/ability_def.h"
#include "units/character.h"
#include "units/condition.h"
#include "units/voice.h"
#include "weapons/weapon_def.h"

enum { UNIT_MAX_PIECES = 256 }; // of its look: room for a garment in every slot

typedef struct UnitDef UnitDef;
typedef REF(ArmorDef) ArmorRef;
typedef REF(UnitDef) UnitRef;

// A unit's place in its faction. Extras are mounts, crews and summons, which have no card.
typedef enum UnitRole {
    UNIT_LINE,
    UNIT_SWARM,
    UNIT_RANGED,
    UNIT_SPECIALIST,
    UNIT_SPECTACLE,
    UNIT_SUPPORT,
    UNIT_EXTRA
} UnitRole;

// How a unit closes with its enemy.
typedef enum Tactic { TACTIC_CLOSE, TACTIC_CHARGE, TACTIC_SKIRMISH } Tactic;

struct UnitDef {
    DefInfo info;
    const char *name, *faction, *about;
    UnitRole role;
    Tactic tactic;
    int cost;
    float health, mass, scale, speed;
    REF(SkeletonDef) skeleton;
    REF(GaitDef) gait;
    REF(CharacterDef) character;
    REF(WeaponDef) weapon, offhand;
    LIST(ArmorRef) armor; // outermost first
    TraitsDef traits;
    const DeflectDef *deflect;
    AbilityList abilities;
    Tags tags, immune;
    UnitRef mount;
    LIST(UnitRef) crew;
    bool needs_crew, melts;
    Vec3 skin;
    float girth;         // draws the body this much stouter
    float opacity, glow; // of the body, and not of its gear
    bool eyes;
    Look look;
    VoiceDef voice;
};

extern const Schema unit_schema;

// The room that the unit takes on the ground, with its mount: a radius in metres.
float unit_def_radius(const UnitDef *def);

// How many units placing this one spawns, with its mount and crew.
int unit_def_head_count(const UnitDef *def);
