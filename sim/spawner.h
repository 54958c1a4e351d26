// Brings units onto the field, and shows them the way.
#pragma once

#include "sim/battle_def.h"

// The way to a place that units are sent to.
typedef struct Route {
    Vec2 goal;
    int size;   // of walker
    Flow *flow; // NULL in a slot that is free
} Route;

// Zero is empty.
typedef struct Spawner {
    int seed;
    ARRAY(Route) routes;
    int destinations; // different goals among the routes
    int retirements;  // of routes, in this tick's commands
} Spawner;

// Spawns a battle's armies, and makes the flow fields that they need.
void spawner_place_armies(Spawner *spawner, const BattleDef *def, Battlefield *field);

// Spawns the units that were summoned in this tick.
void spawner_place_summons(Spawner *spawner, Battlefield *field);

// Spawns a block in mid-battle, numbered on from the last unit. False if it would pass the limit.
bool spawner_place_block(Spawner *spawner, const BattleDef *def, int team,
                         const PlacementDef *block, Battlefield *field);

// Gives an order to the living among a run of units, as if they were a block.
void spawner_order(Spawner *spawner, Battlefield *field, int first, int count, Order order);

// Brings the flow fields up to date with where the units are, and with what has broken.
void spawner_update_routes(Spawner *spawner, Battlefield *field);
