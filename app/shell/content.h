// The game's data: the catalog, reloaded whenever a file of the shipped data or of a mod changes.
#pragma once

#include "app/shell/settings.h"
#include "units/catalog.h"

typedef struct Content {
    const char *const *folders; // the shipped data, then those given on the command line
    int folder_count;
    const char *mods;         // holds the player's mods, which are laid in between
    const Settings *settings; // says which of those are on
    Catalog *catalog;
    int generation;           // counts reloads
    ARRAY(Catalog *) retired; // earlier catalogs, which stay valid until content_tidy
    Errors known;             // what `catalog` was loaded without
    uint64_t stamp;           // of the files' names, sizes and times
} Content;

// Loads the data anew and uses it, leaving out and reporting what is broken. Set the first four
// members before the first call.
void content_reload(Content *content, Errors *errors);

// Whether any file has changed since the last load.
bool content_is_stale(const Content *content);

// Loads the data anew, but keeps the last good data if a file has broken since. Returns whether the
// catalog was replaced.
bool content_refresh(Content *content, Errors *errors);

// Releases the earlier catalogs, when nothing points into them any more.
void content_tidy(Content *content);
void content_free(Content *content);

// The names of the folders in `mods`, ending with NULL.
const char **content_mod_names(const Content *content, Arena *arena);

// A number that changes when the file does.
uint64_t content_file_stamp(const char *path);
