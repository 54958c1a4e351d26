// What the public handles stand for.
#pragma once

#include "lib/call.h"
#include "lib/store.h"
#include "sim/battle.h"

typedef ARRAY(char) JsonText;

typedef struct CatalogObject {
    Store *store;
    FracasUnitTypes unit_types; // in the store
    char *warnings;
} CatalogObject;

typedef struct BattleObject {
    Battle *battle;
    Store *store; // holds all that the battle points to
    BattleOptions options;
    bool lost;           // a change was cut short
    double wall_seconds; // spent in ticks
    Events events;       // of the last step
    // What the caller was last given.
    ARRAY(FracasUnit) units;
    ARRAY(FracasEvent) public_events;
    FracasTeam teams[MAX_TEAMS];
    JsonText events_json, result_json;
    char *warnings; // or NULL
} BattleObject;

// The battle behind a handle; NULL, with the last error set, if it is stale or the battle is lost.
BattleObject *battle_object(FracasBattle handle);
