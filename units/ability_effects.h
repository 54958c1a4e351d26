// What abilities do, for ability.c.
#pragma once

#include "units/harm_stages.h"

// Whether a unit has harm that healing can mend.
bool effect_can_heal(const Unit *unit, const RulesDef *rules);

// Whether ability number `slot` of `user` would do anything to `target` now.
bool effect_useful(const Battlefield *field, const Unit *user, int slot, const Unit *target);

// Applies the ability's effect to its target, and to those within its radius.
void effect_apply(Battlefield *field, Unit *user, int slot, Unit *target);

// Whether `user` is free to pick up `victim`, and strong enough.
bool grab_possible(const Unit *user, const Unit *victim);

// Starts reaching for a victim.
void grab_start(Unit *user, const AbilityDef *def, Unit *victim);

// One tick of reaching, lifting and throwing.
void grab_update(Battlefield *field, Unit *user);

// The way that a grab bends its user.
Vec3 grab_lean(const Unit *user);
