// The words on a random unit's card.
#pragma once

#include "base/rng.h"
#include "units/unit_def.h"

// A name that suits its size, pace and weapon.
const char *randomise_name(const UnitDef *unit, Rng *rng, Arena *arena);

// A line about it.
const char *randomise_about(const UnitDef *unit, Rng *rng, Arena *arena);
