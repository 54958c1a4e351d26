// Two armies of equal cost, drawn up face to face, and what their fight says of their prices.
#pragma once

#include "base/node.h"
#include "sim/battle.h"

// Where and how costs are judged, unless something else is asked for.
#define MATCHUP_MAP "flat"
#define MATCHUP_RULES "classic"
enum { MATCHUP_BUDGET = 1000, MATCHUP_SECONDS = 120 };

typedef struct Contender {
    const UnitDef *def;
    const Node *link; // what stands for it in a battle file
} Contender;

typedef struct Matchup {
    Contender sides[2];
    Contender escort; // fights beside support units
    bool swapped;     // the first side is on the right, as team 1
    int budget;       // about what each army costs
    double seconds;   // after which it is a draw
    const MapDef *map;
    const RulesDef *rules;
} Matchup;

// One of the catalog's units, by its id.
Contender matchup_contender(const UnitDef *def, Arena *arena);

// Whether a unit is of the roster that costs are judged against.
bool matchup_admits(const UnitDef *def);

// The line unit that costs least, or else the first of the roster; NULL if that is empty.
const UnitDef *matchup_escort(const Catalog *catalog);

// The battle, or NULL if the loader refuses it. `spent` takes what each team costs.
BattleDef *matchup_battle(const Catalog *catalog, const Matchup *matchup, double spent[2],
                          Arena *arena, Errors *errors);

// The share of a team's strength that remains. `start` is the result after the first tick.
double matchup_left(const Result *start, const Result *now, int team);

// One side's worth for money over the other's, as a logarithm. `left` is the share of each army's
// strength that remains, and `spent` what each cost. At a fair cost its mean over the roster is 0.
double fight_edge(const double left[2], const double spent[2]);

// A cost as a designer would set it: in fives from 50 up.
double cost_rounded(double cost);
