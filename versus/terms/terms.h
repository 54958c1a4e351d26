// What two players agree on, with all the data that it needs. Both open the same parcel of bytes,
// and so play by the same definitions whatever mods each has. Constant once open.
#pragma once

#include "sim/battle_def.h"
#include "versus/score.h"

enum { TERMS_MOST_ROUNDS = 99, TERMS_MOST_MB = 64, ARMY_MOST_MB = 4 };
enum { TERMS_MOST_VALUES = 1000000 }; // in all the files of the terms, or in an army

typedef LIST(const char *) FactionNames;

// What the host chooses beside the battle.
typedef struct Customs {
    int rounds;
    FactionNames factions;   // that may be hired from; with none, all
    bool orders, possession; // each may give them to, and take over, their own units
} Customs;

typedef struct Terms Terms;

// The terms of a battle whose first two teams are the players'. Its map, rules, budget, things,
// script and neutral teams hold for every round, and its own two armies are only suggestions.
// NULL if it cannot be a match. The battle need not outlive the call; `catalog` must outlive them.
Terms *terms_make(const BattleDef *battle, Customs customs, const Catalog *catalog, Errors *errors);

// The bytes that a guest opens: all the host's own definitions and height maps, but no mesh,
// texture or sound, and nothing of the first team's army.
const void *terms_parcel(const Terms *terms, size_t *size);

// Opens a parcel that may be hostile. Of `own`, which must outlive the terms, it takes only the
// shipped data, and the meshes, textures and sounds of any pack that the host has too.
Terms *terms_open(const void *parcel, size_t size, const Catalog *own, Errors *errors);

// Nothing of them stays on the disk. They may be NULL.
void terms_destroy(Terms *terms);

const Customs *terms_customs(const Terms *terms);

// The definitions that the match is played with.
const Catalog *terms_catalog(const Terms *terms);

// The battle with no army for either player, and without what names their units: to place on.
const BattleDef *terms_field(const Terms *terms);

// Where a player may place units.
Deployment terms_ground(const Terms *terms, int player);

// The units with cards that either may hire.
const UnitDef *const *terms_roster(const Terms *terms, int *count);

// Whether a unit may be hired: it is on the roster, or lacks only a card and is in one of the
// battle's own armies.
bool terms_hires(const Terms *terms, const UnitDef *unit);

// How many units a player may bring, with their mounts and crews.
int terms_room(const Terms *terms, int player);

// Whether the host's own definitions came with them, which terms_install would keep.
bool terms_bring_data(const Terms *terms);

// Writes those definitions as a pack, at a path that ends in .zip.
bool terms_install(const Terms *terms, const char *path, Errors *errors);
