// One file that holds what a player has made, and all that it needs. It needs no window.
#pragma once

#include "units/catalog.h"

// A loaded definition of a kind that has files of its own.
typedef struct Exported {
    const Schema *kind;
    const void *def;
} Exported;

// Writes a pack called `name` into `folder`, with these and every definition, mesh, picture and
// sound that they need and the game lacks. Only the first keeps its id: the others' begin with the
// pack's, as in "my_pack-ogre". Returns its path, or NULL.
const char *export_pack(const Catalog *catalog, const Exported *roots, int count, const char *name,
                        const char *folder, Arena *arena, Errors *errors);

// The same as one YAML file that stands alone, or as a pack if it names other files.
const char *export_alone(const Catalog *catalog, Exported root, const char *name,
                         const char *folder, Arena *arena, Errors *errors);
