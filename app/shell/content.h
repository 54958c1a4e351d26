// The game's data: the catalog, reloaded whenever a file of the shipped data or of a mod changes.
#pragma once

#include "app/shell/settings.h"
#include "base/mod.h"
#include "units/catalog.h"

// A folder or a pack among the player's mods.
typedef struct Installed {
    const char *name, *path; // of that folder or file
    Mod mod;
    int problem_count;   // errors and warnings about it, while it is switched on
    const char *problem; // the first
} Installed;

// The stamp of a layer of data, which holds for as long as a glance at it gives the same.
typedef struct LayerSeen {
    uint64_t glance, stamp;
} LayerSeen;

typedef struct Content {
    const char *const *folders; // the shipped data, then those given on the command line
    int folder_count;
    const char *const *named; // as for data_folder_mod
    const char *mods;         // holds the player's mods, which are laid in between
    const Settings *settings; // says which of those are on
    Catalog *catalog;
    int generation;            // counts reloads
    ARRAY(Catalog *) retired;  // earlier catalogs, which stay valid until content_tidy
    Errors known;              // what `catalog` was loaded without
    bool outdated;             // the last load was refused, so `catalog` is not what the files say
    uint64_t stamp;            // of the files' names, sizes and times
    ARRAY(LayerSeen) seen;     // at the last look
    LIST(Installed) installed; // as at the last load, whether that was used or not
    Arena arena;               // for that list
} Content;

// Loads the data anew and uses it, leaving out and reporting what is broken. Set the first five
// members before the first call.
void content_reload(Content *content, Errors *errors);

// Whether any file has changed since the last load.
bool content_is_stale(Content *content);

// Loads the data anew, but keeps the last good data if a file has broken since. Returns whether the
// catalog was replaced.
bool content_refresh(Content *content, Errors *errors);

// Releases the earlier catalogs, when nothing points into them any more.
void content_tidy(Content *content);
void content_free(Content *content);

// A number that changes when the file does.
uint64_t content_file_stamp(const char *path);
