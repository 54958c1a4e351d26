// A faction's own file, and those of its units. It needs no window.
#pragma once

#include "app/edit/document.h"
#include "units/faction.h"

// Where the units of a deleted faction go.
#define FACTION_OF_STRAYS "Misfits"

// Its version is a FactionDef. Its context is the FactionDef that the catalog has, whose units
// follow a new name; or NULL for a new faction.
extern const DocumentKind faction_document;

// Whether a faction's file is the player's own, or it has none yet. `mods` is the folder of their
// mods.
bool faction_is_editable(const FactionDef *faction, const char *mods);

// Why a faction cannot have a name, or NULL. `before` is as that context.
const char *faction_name_fault(const FactionDef *before, const char *name, const Catalog *catalog,
                               Arena *arena);

// How many units it has, without those that have no card.
int faction_size(const Catalog *catalog, const char *name);

// Writes `to` as the `faction` in the files of the player's own units of the faction `from`, and
// leaves the rest of each file as it is. Returns how many it changed.
int faction_refile(const Catalog *catalog, const char *mods, const char *from, const char *to,
                   Errors *errors);

// Writes one pack with the faction and all its units that the game does not ship. Returns its path,
// or NULL.
const char *faction_export(const Catalog *catalog, const char *name, const char *folder,
                           Arena *arena, Errors *errors);
