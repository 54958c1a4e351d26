// A small fight to try a map with. It needs no window.
#pragma once

#include "sim/battle_def.h"

// Gives each zone, or with too few each half of the map, some of the catalog's cheapest line troops
// and shooters. NULL, with an error, if a team has nowhere to stand.
BattleDef *trial_battle(const Catalog *catalog, const MapDef *map, int seed, Arena *arena,
                        Errors *errors);
