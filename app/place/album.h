// The formations that the player has kept: a folder of files, each named as its formation is. It
// needs no window.
#pragma once

#include "app/place/cutting.h"

enum { ALBUM_NAME_BYTES = 100 };

typedef struct Kept {
    const char *name, *path;
    Cutting cutting; // what of it could be read
    bool faulty;     // some or all could not
} Kept;

// Zero is empty.
typedef struct Album {
    ARRAY(Kept) kept; // by name
    uint64_t stamp;
    Arena arena;
} Album;

// Reads every formation in a folder, in place of those that it had.
void album_load(Album *album, const Catalog *catalog, const char *folder);
void album_free(Album *album);

// Whether a file has come, gone or changed since.
bool album_is_stale(const Album *album, const char *folder);

// cutting_read for a file.
bool album_read(Cutting *cutting, const Catalog *catalog, const char *path, Arena *arena,
                Errors *errors);

// The file for a formation of this name, which is an existing one if that differs only in its case
// or extension. NULL if the name is blank.
const char *album_path(const char *folder, const char *name, Arena *arena);

// The name of the formation in a file.
const char *album_name(const char *path, Arena *arena);

// Writes the layout's selection.
bool album_keep(const Layout *layout, const char *path, Errors *errors);

// Gives a file another name, which no other may have, and returns its path; or NULL.
const char *album_rename(const char *path, const char *name, Arena *arena, Errors *errors);

// Moves a file into the folder `bin`, and returns where it is now; or NULL.
const char *album_discard(const char *path, const char *bin, Arena *arena, Errors *errors);

// Copies a file into the folder under a free name, unless one there has the same text, and returns
// the path of either. NULL if nothing in it can be placed.
const char *album_import(const char *folder, const Catalog *catalog, const char *path, bool *added,
                         Arena *arena, Errors *errors);
