// The one damage pipeline, and what it leaves behind from tick to tick.
#pragma once

#include "units/unit.h"

// Sets a new unit's condition. `hours_marched` comes from the battle file.
void condition_start(Unit *unit, const RulesDef *rules, float hours_marched);

// One tick of bleeding, tiring and recovering; sets the unit's modifiers. Parallel.
void condition_update(Unit *unit, const Battlefield *field, Events *events);

// The share of its health that a unit has. In a tally, half is left after 100 of damage.
float condition_health(const Unit *unit, const RulesDef *rules);

// Leaves a unit whose condition has just been started with a share of its health, above 0.
void condition_weaken(Unit *unit, const RulesDef *rules, float share);

// What is left of a living unit, for the strength bar and the stalemate rule; 1 is unharmed.
float condition_share(const Unit *unit, const RulesDef *rules);

// Whether a living unit needs harm_collect_impacts, as few do. Safe on any thread.
bool harm_has_impacts(const Battlefield *field, const Unit *unit);

// Adds the hits of its last step's impacts: falls, charges, trampling; and bounces the launched.
void harm_collect_impacts(Battlefield *field, Unit *unit);

// Takes one hit through the stages of the rule set: harm, push, events and death. Serial.
void harm_apply(Battlefield *field, const Hit *hit);

// The same for harm that nothing brings, and no armour stops: fire, poison or a power. `name`
// outlasts the battle. Returns the damage done.
float harm_directly(Battlefield *field, Unit *victim, HitSource source, int attacker,
                    const char *name, float amount);

// After the hits: carries out dooms, disarms useless arms and spreads fear. Serial.
void harm_settle(Battlefield *field);
