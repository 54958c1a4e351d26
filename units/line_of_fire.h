// Whether an attack from where a unit stands would come to its enemy, and to no friend. Parallel.
#pragma once

#include "units/unit.h"

// Where it attacks from: with its weapon, or else with its abilities.
Reach line_of_fire_reach(const Unit *unit, const Battlefield *field);

// Whether an enemy is neither too high nor too low for its blows, were it to walk up to it.
bool line_of_fire_in_height(const Unit *unit, const Battlefield *field, const Unit *enemy);

// Whether scenery or a crate hides an enemy who is close enough to attack.
bool line_of_fire_screened(const Unit *unit, const Battlefield *field, const Unit *enemy);

// Whether a blow or an ability would get past the scenery. `direct`: it can walk straight there.
bool line_of_fire_can_strike(const Unit *unit, const Battlefield *field, const Unit *enemy,
                             bool direct);

// Whether its next swing at an enemy would sweep through a friend whom it can hurt.
bool line_of_fire_swing_fouled(const Unit *unit, const Battlefield *field, const Unit *enemy);

// Whether a shot is in range, has a clear arc, and would neither burst nor roll among such friends.
bool line_of_fire_can_shoot(const Unit *unit, const Battlefield *field, const Unit *enemy);

// For WeaponRules.quarry, whose context is the Battlefield.
BodyId line_of_fire_quarry(void *battlefield, const QuarrySearch *search);
