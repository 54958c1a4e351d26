// The units of a balance run, and the battles between them.
#pragma once

#include "base/node.h"
#include "cli/common/cli.h"
#include "sim/battle_def.h"

typedef struct Entrant {
    const UnitDef *def;
    const Node *link; // what stands for it in a battle file
    double value;     // of the swept field, or NAN
} Entrant;

typedef struct Pair {
    int sides[2]; // entrants
} Pair;

typedef struct Roster {
    // From the options.
    int budget;
    double seconds;
    const char *map, *rules, *sweep, *escort_id;
    // From roster_make.
    const Catalog *catalog;
    ARRAY(Entrant) entrants; // those of a sweep come first
    ARRAY(Pair) pairs;
    Entrant escort; // fights beside support units
} Roster;

// Picks the entrants from the command's operands and pairs them. False after an error.
bool roster_make(Roster *roster, Cli *cli);
void roster_free(Roster *roster);

// The battle of a pair at equal cost, with its first side on the right if `swapped`. NULL if the
// loader refuses it. `spent` takes what each team costs.
BattleDef *roster_battle(const Roster *roster, Pair pair, bool swapped, double spent[2],
                         Arena *arena, Errors *errors);
