// The fights of a pricing: who is met, at what size of army, and how one is run.
#pragma once

#include "sim/balance/matchup.h"

#include <stdatomic.h>

typedef struct PriceFight {
    const UnitDef *enemy;
    int cost;         // that the unit had
    int own, enemies; // how many were placed
    int outcome;      // for the unit: 1 is a win, 0 a draw and -1 a loss
    double edge;      // likewise: see fight_edge
    bool hurt;        // it did more harm than bumping into the enemy does
    bool unscathed;   // it lost next to nothing
    int64_t work;     // units times ticks
} PriceFight;

// Constant once it is made, so any number of threads may fight on it.
typedef struct PriceField {
    const Catalog *catalog;
    Contender unit; // a copy, without its looks
    // The roster, in an order of which every stretch is a fair sample of its roles and costs.
    LIST(const UnitDef *) enemies;
    const UnitDef *escort;
    const MapDef *map;
    const RulesDef *rules;
    Arena arena;
} PriceField;

// Copies a loaded unit, and lines up the roster. Release it even after an error.
bool price_field_make(PriceField *field, const Catalog *catalog, const UnitDef *unit,
                      Errors *errors);
void price_field_free(PriceField *field);

// Whether armies of equal cost would be small enough to fight quickly.
bool price_can_meet(const PriceField *field, int cost, const UnitDef *enemy);

// Fights `fight->enemy` at `fight->cost`, and fills in the rest. An odd seed puts the unit on the
// right. False after an error, or as soon as `stop` is set.
bool price_fight(const PriceField *field, PriceFight *fight, int seed, const atomic_bool *stop,
                 Errors *errors);
