// The units of a balance run, and the battles between them.
#pragma once

#include "cli/balance/sweep.h"
#include "sim/balance/matchup.h"

enum { NOT_SWEPT = -1 };

typedef struct Entrant {
    const UnitDef *def;
    const Node *link; // what stands for it in a battle file
    int point;        // of the sweep, or NOT_SWEPT, as an opponent always is
} Entrant;

typedef struct Pair {
    int sides[2]; // entrants
} Pair;

// Where and how a pair fights.
typedef struct Venue {
    const MapDef *map;
    const RulesDef *rules;
} Venue;

typedef struct Roster {
    // From the options.
    int budget, seeds;
    double seconds;
    const char *maps, *rules; // ids between commas, or NULL
    Texts sweeps;
    const char *escort_id;
    // From roster_make.
    const Catalog *catalog;
    Sweep sweep;
    ARRAY(Entrant) entrants; // those of a sweep come first
    ARRAY(Pair) pairs;
    ARRAY(Venue) venues;
    Entrant escort; // fights beside support units
} Roster;

// Picks the entrants from the command's operands and pairs them. False after an error.
bool roster_make(Roster *roster, Cli *cli);
void roster_free(Roster *roster);

// How many battles it has, each to be fought on every seed: by venue, then pair, then side.
int roster_battle_count(const Roster *roster);

// One of those, at equal cost. The pair's first side is on the right if `number` is odd. NULL if
// the loader refuses it. `spent` takes what each team costs.
BattleDef *roster_battle(const Roster *roster, int number, double spent[2], Arena *arena,
                         Errors *errors);
