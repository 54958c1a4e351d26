// The units and gear that are still to be won. Only the game's menus ask: no battle does.
#pragma once

#include "sim/campaign/campaign.h"

// Something that is locked, and the first level that opens it.
typedef struct Lock {
    const Schema *kind;
    const char *id;
    const char *campaign, *level; // names
    int number;                   // of the level, from 1
} Lock;

// Zero locks nothing. It holds no pointer into a catalog.
typedef struct Locks {
    ARRAY(Lock) shut;
    bool waived; // all is open for now
    Arena arena;
} Locks;

// Locks each prize of `campaigns`, a list that ends with NULL, unless a level that gives it is won.
// The game's campaigns lock only the game's definitions, and a mod's only those of mods.
Locks locks_make(const Catalog *catalog, const CampaignDef *const *campaigns,
                 const Progress *progress);

// The same for every campaign of the catalog, and the progress in a file.
Locks locks_read(const Catalog *catalog, const char *progress_path);
void locks_free(Locks *locks);

// The lock on a definition; NULL if it is open, or `locks` is NULL.
const Lock *locks_find(const Locks *locks, const Schema *kind, const DefInfo *def);

// What a player must do to open it, as a sentence.
const char *lock_advice(const Lock *lock, Arena *arena);
