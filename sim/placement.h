// Blocks of units, as a battle file places them and a cue spawns them.
#pragma once

#include "sim/critic.h"
#include "units/unit.h"

typedef struct BattleDef BattleDef;

enum { BATTLE_MAX_SECONDS = 86400 };

// The ranges of a place and of a time, for a row of a field table.
#define RANGE_OF_PLACE .min = -10000, .max = 10000, .unit = "m"
#define RANGE_OF_TIME .max = BATTLE_MAX_SECONDS, .unit = "s"

enum { BATTLE_MAX_UNITS = 20000 };

// A block of units.
typedef struct PlacementDef {
    UnitRef unit;
    Vec2 at;
    int count, columns; // 0 columns: about twice as wide as deep
    float spacing;      // NAN: what suits the unit
    float facing;       // NAN: toward the enemy
    float height;
    Order order;
    const char *group; // what cues call it; may be NULL
} PlacementDef;

extern const Schema placement_schema, order_schema;

// Where one unit of a block stands.
typedef struct Spot {
    Vec2 at;
    float facing;
} Spot;

// Whether a map has room for a unit, and for all that it rides, carries and summons.
bool placement_fits(const MapDef *map, const UnitDef *unit);

// Whether a unit, or one that comes with it, can summon others.
bool placement_summons(const UnitDef *unit);

// The distance between neighbours in a block that gives no `spacing`, in metres.
float placement_spacing(const UnitDef *unit);

// Fills `spots` for each of the units of one of the battle's blocks, which is in `team`.
void placement_spots(const BattleDef *def, int team, const PlacementDef *placement, Spot *spots);

// How many units a block makes, with mounts and crews.
int placement_heads(const PlacementDef *placement);

// Whether the member `at`, whose key is `key`, is on the map. If not, the critic hears why.
bool placement_check_place(const MapDef *map, const Vec2 *at, const char *key, Critic critic);

// The same for the place that an order names, if any.
bool placement_check_order(const MapDef *map, const Order *order, Critic critic);

// The same for a block of `team`: each unit fits and has ground, and its order is sound.
bool placement_check(const BattleDef *def, int team, const PlacementDef *block, Critic critic);
