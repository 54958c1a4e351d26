// What abilities do, for ability.c.
#pragma once

#include "units/harm_stages.h"

// More units than fit in a search. A list that was cut short would favour one side of the map.
enum { ABILITY_MOST_NEAR = 1024 };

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

// Starts the gesture for ability number `slot`, and applies the effect if it has no wind-up.
void wind_up_begin(Battlefield *field, Unit *user, int slot, Unit *target);

// One tick of a wind-up that is under way, with the effect at its end.
void wind_up_update(Battlefield *field, Unit *user);

// Starts the gesture of a unit that has just got hold of its victim.
void wind_up_throw(Unit *user, const AbilityDef *def);

// Starts reaching for a victim.
void grab_start(Unit *user, const AbilityDef *def, Unit *victim);

// One tick of reaching, lifting and throwing.
void grab_update(Battlefield *field, Unit *user);

// The way that a grab bends its user.
Vec3 grab_lean(const Unit *user);
