// What each kind of unit did in a battle. It is a record, which changes nothing, and it works only
// when units arrive and events happen.
#pragma once

#include "units/unit.h"

// How a unit came into the battle. A mount or a crew comes as the unit that it is with.
typedef enum Arrival { ARRIVAL_PLACED, ARRIVAL_SPAWNED, ARRIVAL_SUMMONED, ARRIVAL_COUNT } Arrival;

// The units of one team that have the same id, name and cost. A deed counts for the team and the
// kind that the unit had at the time.
typedef struct KindResult {
    int team;
    const UnitDef *def;
    bool is_mount;
    int arrivals[ARRIVAL_COUNT];
    // At the verdict: those that had arrived as another kind or on another team, those that had
    // become such, and the living.
    int joined, left, alive;
    int raised; // times that those it has at the verdict were raised from the dead
    int deaths, kills;
    int swings, shots, hits, blocks, effects;
    double damage_dealt, damage_taken;
} KindResult;

// The kinds that one unit has been, as indexes.
typedef struct Career {
    int first, latest;
    const UnitDef *def; // when `latest` was looked up
} Career;

// Zero is empty.
typedef struct Census {
    ARRAY(KindResult) kinds; // in the order of their first coming
    ARRAY(Career) careers;   // by unit number
    bool closed;
} Census;

struct Battle;

// A battle's census, which is whole once the battle is over.
const Census *battle_census(const struct Battle *battle);

// Enters the units that are new since the last call.
void census_enrol(Census *census, const Battlefield *field, Arrival arrival);

// Enters a tick's summoned units and its events. If the battle is over, it counts the survivors and
// takes nothing more.
void census_update(Census *census, const Battlefield *field);
