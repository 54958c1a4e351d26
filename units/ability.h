// Abilities: each a trigger, a target and an effect.
#pragma once

#include "ragdoll/gesture_def.h"
#include "weapons/hit.h"

struct Battlefield;
struct Unit;
struct UnitDef;

enum { UNIT_MAX_ABILITIES = 4 };

typedef enum Trigger {
    TRIGGER_READY,   // whenever it has rested and has a target
    TRIGGER_HIT,     // its weapon or shot lands
    TRIGGER_HURT,    // a weapon or shot lands on it
    TRIGGER_LANDING, // after a leap
    TRIGGER_DEATH,
} Trigger;

typedef enum AbilityTarget { AT_SELF, AT_ENEMY, AT_FRIEND } AbilityTarget;

typedef enum Effect {
    EFFECT_HEAL,
    EFFECT_AURA,
    EFFECT_LEAP,
    EFFECT_HOVER,
    EFFECT_THROW,
    EFFECT_SUMMON,
    EFFECT_EXPLODE,
    EFFECT_BURN,
    EFFECT_FREEZE,
    EFFECT_KNOCK_BACK,
    EFFECT_COUNT
} Effect;

typedef struct AbilityDef {
    Trigger trigger;
    AbilityTarget target;
    Effect effect;
    float cooldown;         // s
    float range, min_range; // m
    float radius;           // m
    float amount;
    float duration; // s
    float speed;    // m/s
    float height;   // m
    float haste, guard;
    REF(struct UnitDef) unit;
    int count, limit;
    bool fatal;
    GestureRef gesture;
} AbilityDef;

extern const Schema ability_schema;

typedef enum GrabPhase { GRAB_NONE, GRAB_REACH, GRAB_HOLD } GrabPhase;

typedef struct Grab {
    GrabPhase phase;
    int victim;
    float time; // s in this phase
    JointId joint;
} Grab;

// How one ability of a unit stands.
typedef struct AbilityState {
    float rest;    // s until it is ready
    int due;       // the other unit of the trigger that has fired, or NO_OWNER
    float wind_up; // s until it goes off; 0 without one
    int summoned;  // so far
    bool leaping;
    int leap_tick;
    Grab grab;
} AbilityState;

// A unit's abilities. One at most is winding up, one leaping and one grabbing.
typedef struct Abilities {
    AbilityState items[UNIT_MAX_ABILITIES]; // by slot: the place in its definition's list
    bool mourned;                           // its death has triggered what it does
    bool carried; // its last hit was by its own weapon or shot, which takes an effect along
    int subject;  // the unit that it last aimed a power at
    // For the AI.
    int patient;            // a friend to walk to, or NO_OWNER
    float patient_distance; // m to come within
} Abilities;

// The effect's name in files and events.
const char *effect_name(Effect effect);

// Readies a new unit's abilities.
void ability_start(struct Unit *unit);

// Applies what a unit's abilities have under way to its modifiers. Parallel.
void ability_affect(struct Unit *unit);

// Uses the abilities whose triggers have fired, works grabs and burns the burning. Serial, between
// decisions and forces. Appends to the field's blasts and summons.
void ability_act(struct Battlefield *field);

// Fires the triggers of both units of a hit.
void ability_notice_hit(struct Unit *attacker, struct Unit *victim, const Hit *hit);

// Whether something has triggered one of its abilities that has yet to act. Its death counts.
bool ability_pending(const struct Unit *unit);

// Whether it is winding up one of its abilities.
bool ability_winding_up(const struct Unit *unit);

// Whether it has leapt, and has yet to land.
bool ability_leaping(const struct Unit *unit);

// The metres from an enemy at which an unarmed unit uses its abilities; 0 if it has none.
float ability_distance(const struct UnitDef *def);

// The grab that a unit has under way; without one, its phase is GRAB_NONE.
Grab grab_current(const struct Unit *unit);

// Whether `user` is free to pick up `victim`, and strong enough.
bool grab_possible(const struct Unit *user, const struct Unit *victim);
