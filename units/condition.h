// The state of a unit's body: health, wounds, armour wear and incapacitation.
#pragma once

#include "ragdoll/ragdoll.h"
#include "units/armor.h"
#include "weapons/collision.h"

// A unit's skills and constitution.
typedef struct TraitsDef {
    float strength;
    float melee, aim, dodge, block;
    float agility, endurance, will, morale;
    float reduction;
} TraitsDef;

extern const Schema traits_schema;

typedef enum Factor {
    FACTOR_IMBALANCE,
    FACTOR_EXHAUSTION,
    FACTOR_PAIN,
    FACTOR_BLOOD_LOSS,
    FACTOR_FEAR,
    FACTOR_FATIGUE,
    FACTOR_COUNT
} Factor;

typedef enum CrashKind { CRASH_NONE, CRASH_FALL, CRASH_CHARGE, CRASH_TRAMPLE } CrashKind;

// A collision of the body with the ground or with another unit, while it lasts.
typedef struct Crash {
    CrashKind kind;
    int attacker; // or NO_OWNER
    float speed;  // closing, m/s
    float mass;   // of what strikes, kg
    Collision collision;
} Crash;

typedef struct Condition {
    float health;
    float damage_taken;
    float factors[FACTOR_COUNT];        // 1 is 100%
    float function[SKELETON_MAX_PARTS]; // 1 is sound, 0 useless
    float durability[UNIT_MAX_ARMOR];   // of each piece; at 0 it has fallen off
    uint32_t covers[UNIT_MAX_ARMOR];    // see armor_parts
    const char *doom;                   // set when it must die this tick: the cause
    int last_attacker;                  // a unit, or NO_OWNER
    bool mourned;                       // its death has been felt
    // Wounds.
    float bleeding; // blood loss each second
    float morale;
    bool panicking;
    float fled;          // s since it began to run
    int attacks;         // that it has been tired by
    float collapse_time; // s at 100% or more, on end
    // Motion.
    bool down;                       // as of the last update
    Vec3 velocity;                   // of its centre before this tick's step
    Vec3 launched_from, launched_to; // its velocity at the last launch, and what that made it
    Vec3 rebound;                    // the normal of what it has just bounced off; else zero
    bool flying;                     // launched or thrown, and not yet landed
    int launch_tick;                 // of the last launch or bounce
    int jostled_tick;                // until which collisions do it no more harm
    Crash crash;
} Condition;

// What the condition allows for one tick.
typedef struct Modifiers {
    float pace;    // scales speed
    float vigor;   // scales forces
    float frenzy;  // scales how fast its weapons get ready
    float lame[2]; // by Side
    float hover;   // m above the ground that it flies at
    Vec3 lean;     // to add to Drive.lean
    bool helpless; // stunned or knocked down: no lift, no action
    bool frozen;   // stands, but cannot attack, parry or dodge
    bool rooted;   // cannot leave its place
    bool fleeing;
} Modifiers;

// The sum of the six factors.
float condition_incapacitation(const Condition *condition);

// What incapacitation leaves of movement and checks: 1 up to 50%, and 0 at 100%.
float condition_capacity(const Condition *condition);

// Adds the imbalance of some joules to a body of `mass` kg.
void condition_unbalance(Condition *condition, float joules, float mass);

// The pain factor for the summed damage of the parts.
float condition_pain(float damage, float will);

// The fatigue factor after some hours on the march.
float condition_fatigue(float hours);
