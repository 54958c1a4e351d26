// A host and a guest who have the same terms, with no network between them.
#pragma once

#include "tests/support/fight.h"
#include "tests/support/scratch.h"
#include "versus/terms/army.h"

typedef struct Parties {
    const BattleDef *battle; // as the host read it
    Terms *terms[PLAYERS];
} Parties;

// The shipped data with a mod, which must load without errors.
Catalog *parties_catalog(const char *mod);

// Reads a battle, and fails the test if it is refused. Text with a colon is the battle itself.
const BattleDef *parties_battle(const Catalog *catalog, const char *battle);

// Makes the terms of such a battle with the host's catalog, and opens them with the guest's.
Parties parties_meet(const char *battle, Customs customs, const Catalog *host,
                     const Catalog *guest);

// The same for one round, on the shipped data.
Parties parties_plain(const char *battle);

// The first fight of the suggested armies, as one player gets it from their texts.
BattleDef *parties_fight(Parties parties, int player);

// The hash of a battle after some ticks.
uint64_t parties_hash(const BattleDef *def, int ticks);

// Fails unless that fight, and its saved file, go for both as the battle does.
void parties_check_fight(Parties parties, int ticks);

void parties_leave(Parties parties);
