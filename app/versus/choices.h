// What the player last chose for a match. It lasts while the game runs, and holds no code.
#pragma once

#include "app/shell/shell.h"
#include "units/faction.h"
#include "versus/online/session.h"

typedef struct Choices Choices;
struct Choices {
    const char *map, *rules; // ids, since the data may be reloaded
    int budget, rounds;
    SolverKind solver;
    bool orders, possession;
    ARRAY(const char *) barred;            // factions
    char names[PLAYERS][PLAYER_NAME_SIZE]; // at one screen
    char name[PLAYER_NAME_SIZE];           // online
    char listen[ADDRESS_SIZE];             // as in Address
    char port[sizeof "65535"];
    char address[ADDRESS_SIZE]; // of the host to join, as it was typed
    Arena arena;
};

Choices *choices_of(App *app);
void choices_free(App *app);

bool choices_allow(const Choices *choices, const char *faction);
void choices_set_faction(Choices *choices, const char *faction, bool allowed);

// The battle that they make, with no armies. NULL if the data lacks what any battle needs.
BattleDef *choices_battle(const Choices *choices, const Catalog *catalog, Arena *arena,
                          Errors *errors);

// The factions that have cards, by name.
Factions choices_factions(const Catalog *catalog, Arena *arena);

// Their terms, with a fresh seed. NULL if they cannot be a match.
Terms *choices_terms(const Choices *choices, const Catalog *catalog, Errors *errors);
