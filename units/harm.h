// The one damage pipeline, and what it leaves behind from tick to tick.
#pragma once

#include "units/unit.h"

// Sets a new unit's condition. `hours_marched` comes from the battle file.
void condition_start(Unit *unit, const RulesDef *rules, float hours_marched);

// One tick of bleeding, tiring and recovering; sets the unit's modifiers. Parallel.
void condition_update(Unit *unit, const Battlefield *field, Events *events);

// What is left of a living unit, for the strength bar and the stalemate rule; 1 is unharmed.
float condition_share(const Unit *unit, const RulesDef *rules);

// Whether a living unit needs harm_collect_impacts, as few do. Safe on any thread.
bool harm_has_impacts(const Battlefield *field, const Unit *unit);

// Adds the hits of its last step's impacts: falls, charges, trampling; and bounces the launched.
void harm_collect_impacts(Battlefield *field, Unit *unit);

// Takes one hit through the stages of the rule set: harm, push, events and death. Serial.
void harm_apply(Battlefield *field, const Hit *hit);

// After the hits: carries out dooms, disarms useless arms and spreads fear. Serial.
void harm_settle(Battlefield *field);
