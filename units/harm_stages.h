// The stages of the damage pipeline, for harm.c, abilities and tests.
#pragma once

#include "units/harm.h"

#define STANDARD_HEALTH 100.0f // for which the rules give their figures

#define STANDARD_MASS 100.0f // kg: heavier bodies are thrown slower in proportion

// A hit on its way through the stages. One point of damage and one joule are the same to them, so
// that a rule set can mix any.
typedef struct Blow {
    Battlefield *field;
    const Hit *hit;
    const DamageDef *damage_def;
    Unit *victim;
    Unit *attacker; // or NULL
    int part;
    HitFigures figures;
} Blow;

// Whether there is a weapon in this hand.
static inline bool harm_holds(const Weapon *weapon) {
    return weapon->def && weapon->phase != PHASE_DROPPED;
}

// Appends an event for a unit, and returns it until the next is added.
Event *harm_event(Battlefield *field, const Unit *unit, EventType type, const char *name,
                  int other);

// Drops what a hand holds, with an event.
void harm_disarm(Battlefield *field, Unit *unit, Side side);

// Works out the joules of a blow by muscle.
void harm_muscle(HitFigures *figures, float strength, float mass, float balance, float length);

// The kg of armour and weapons that a unit carries.
float condition_load(const Unit *unit);

// The block for a shield's term and a rolled skill.
float skill_block(float shield, float check);

// Rolls the attack and the defence, and sets the directness. Returns EVENT_HIT, or what turned the
// blow.
EventType skill_check(Blow *blow);

// Takes the part's share off the damage.
void protection_reduce(Blow *blow);

// Takes the blow through the part's layers, wears them, and splits it into cut, blunt and
// imbalance. With `bare` it meets no layers.
void protection_layers(Blow *blow, bool bare);

// Takes some joules through the victim's shield, and wears it. One with no armour stops them all.
DamageSplit protection_shield(Blow *blow, float joules);

// Wounds the part with the blow's cut and blunt joules.
void wounds_inflict(Blow *blow);

// Works out pain, lameness and health from the parts.
void wounds_assess(Unit *unit);

// Stops the bleeding and mends `amount` joules of wounds, the worst first.
void wounds_bandage(Unit *unit, const WoundRules *rules, float amount);

// Drops what useless arms hold.
void wounds_disarm(Battlefield *field, Unit *unit);

// Gives the victim what the rule set adds to a blow's impulse, and makes it give.
void motion_push(Blow *blow);

// The same for a blow that has done its harm, which may launch instead.
void motion_move(Blow *blow);

// Launch units after `damage` in all.
float launch_strength(const LaunchDef *launch, float damage);

// A launch slower than this is not worth losing one's feet for.
#define LEAST_LAUNCH_SPEED 2.0f // m/s

// Launches the victim of a blow; false if it is too heavy for that.
bool launch_victim(Blow *blow, const LaunchDef *launch);

// The share of a launch's speed that a body of this mass takes.
float launch_lightness(float mass);

// Sends a unit flying at `velocity`, stunned for some seconds. `attacker` answers for its landing.
void launch_unit(Battlefield *field, Unit *unit, Vec3 velocity, float stun, int attacker);

// A flying unit has met the ground or scenery: it smashes through, bounces or lands.
void launch_meet(Battlefield *field, Unit *unit, const Impact *impact);

// Ends the flight of a unit that has come to rest without a hard landing.
void launch_settle(const Battlefield *field, Unit *unit);
