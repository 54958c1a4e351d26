// What abilities do, for ability.c.
#pragma once

#include "units/harm_stages.h"

// More units than fit in a search. A list that was cut short would favour one side of the map.
enum { ABILITY_MOST_NEAR = 1024 };

// One use of an ability on one unit.
typedef struct AbilityUse {
    Battlefield *field;
    Unit *user;
    int slot;
    const AbilityDef *def;
    Unit *target;
} AbilityUse;

// What an effect does, and how it is used. A function that is NULL has nothing to object to.
typedef struct EffectRule {
    void (*apply)(const AbilityUse *use);
    bool (*useful)(const Battlefield *field, const Unit *user, int slot, const Unit *target);
    void (*check)(const AbilityDef *def, Review *review); // for what its file must give
    bool (*helps)(const AbilityDef *def); // round its user it goes to friends; NULL for enemies
    bool spreads;                         // it is applied to each of the living within the radius
    bool in_person;                       // no weapon or shot takes it along
    bool bodily;                          // it takes a living user, and somebody else for a target
    bool tends;                           // its user walks to a friend who needs it
    bool grabs;                           // its user closes in for it, and the reach is its wind-up
    bool
        sustained; // it keeps up `status`: without orders, and with no gesture or event to renew it
    StatusKind status; // that it gives, if any
} EffectRule;

// The effects' names in files and events, ending in NULL.
extern const char *const effect_names[EFFECT_COUNT + 1];

// The effect's row of the table.
const EffectRule *effect_rule(Effect effect);

// Whether an ability would only keep up what it has already done to `target`.
bool effect_renews(const AbilityDef *def, const Unit *target);

// Whether a unit has harm that healing can mend.
bool effect_can_heal(const Unit *unit, const RulesDef *rules);

// Whether ability number `slot` of `user` would do anything to `target` now.
bool effect_useful(const Battlefield *field, const Unit *user, int slot, const Unit *target);

// Whether no scenery keeps ability number `slot` of `user` from `target`.
bool effect_reaches(const Battlefield *field, const Unit *user, int slot, const Unit *target);

// Applies the ability's effect to its target, and to those within its radius.
void effect_apply(Battlefield *field, Unit *user, int slot, Unit *target);

// Adds the summons of ability number `slot` round a unit. Those with no room are left for its next
// use.
void summon_beside(Battlefield *field, Unit *user, int slot, const Unit *beside);

// Checks the `unit` of an ability that summons.
void summon_check(const AbilityDef *def, Review *review);

// Starts the gesture for ability number `slot`, and applies the effect if it has no wind-up.
void wind_up_begin(Battlefield *field, Unit *user, int slot, Unit *target);

// One tick of a wind-up that is under way, with the effect at its end.
void wind_up_update(Battlefield *field, Unit *user, int slot);

// Starts the gesture of a unit that has just got hold of its victim.
void wind_up_throw(Unit *user, const AbilityDef *def);

// Starts reaching for a victim.
void grab_start(Unit *user, int slot, Unit *victim);

// One tick of reaching, lifting and throwing.
void grab_update(Battlefield *field, Unit *user, int slot);

// The way that a grab bends its user.
Vec3 grab_lean(const Unit *user);
