// Definitions with all that they need, as the files of a mod that stands alone.
#pragma once

#include "base/archive.h"
#include "base/library.h"

typedef struct Bundled {
    const Schema *kind;
    const DefInfo *def;
    const char *id; // in the bundle
} Bundled;

// Set the first four members, and leave the rest zero.
typedef struct Bundle {
    const Library *library;
    // Goes before the id of whatever comes along, which then clashes with nothing that others have.
    const char *prefix;
    Arena *arena;
    Errors *errors;
    ARRAY(Bundled) defs;
    ARRAY(ArchiveFile) files;
    int written; // of `defs`
    int copies;  // how many of the files are meshes, pictures and sounds
} Bundle;

// Adds a definition, unless it is there, and returns its id in the bundle.
const char *bundle_add(Bundle *bundle, const Schema *kind, const DefInfo *def, bool keeps_id);

// Adds a copy of a mesh, a picture or a sound, and returns its name in the bundle; NULL on failure.
const char *bundle_copy(Bundle *bundle, const char *path);

// Adds the files of the definitions that have been added since, and of all that they need in turn.
void bundle_write(Bundle *bundle);
void bundle_free(Bundle *bundle);

typedef LIST(ArchiveFile) Copies;

// A file, and then any that it names, under names that come from their contents, so that they
// overwrite nobody's. Empty on failure.
Copies copies_of(const char *path, Arena *arena, Errors *errors);
