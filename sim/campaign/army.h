// What a player may bring to a level.
#pragma once

#include "sim/campaign/campaign.h"

// Where the player may place units: the map's first zone, or else their side of the line if the
// battle keeps to one, or else the whole map.
Deployment level_ground(const LevelDef *level);

// The first unit of a block of `battle` that is not on that ground, in `*at`. False if all are.
bool level_strays(const LevelDef *level, const BattleDef *battle, const PlacementDef *block,
                  Vec2 *at);

// Whether the level's tray has this unit's card.
bool level_offers(const LevelDef *level, const Catalog *catalog, const UnitDef *unit);

// A copy of a level whose `army` is that of a file, which is held to the level's budget, ground and
// roster. NULL if it is refused.
const LevelDef *level_with_army_file(const LevelDef *level, const Catalog *catalog,
                                     const char *path, Arena *arena, Errors *errors);

typedef ARRAY(PlacementDef) Blocks;

// Adds each block of an army file that can be read to `blocks`, and reports the others. It holds
// them to no level.
void army_read(const Catalog *catalog, const char *path, Blocks *blocks, Arena *arena,
               Errors *errors);

// Writes an army file, which names each unit by its id.
bool army_save(const Catalog *catalog, const Blocks *blocks, const char *path, Errors *errors);
