// The files in the player's own mod. It needs no window.
#pragma once

#include "app/edit/document.h"

// The id of the file at `path` if it is one of the player's own of that kind, else NULL. `mods` is
// the folder of their mods.
const char *own_id(const char *mods, const Schema *kind, const char *path, Arena *arena);

// An id from a name: letters of any script and digits, with underscores between words.
const char *own_id_for(const char *name, Arena *arena);

// `name`, or else "`name` 2" and so on: the first that nothing of that kind has.
const char *own_free_name(const Catalog *catalog, const Schema *kind, const char *name,
                          Arena *arena);

// Takes one of the player's files out of their mod, to deleted/ beside `mods`, and returns where it
// is now. It refuses, with NULL, while another file needs it, and says which.
const char *own_delete(const char *mods, const Schema *kind, const char *id, Reload *reload,
                       void *context, Arena *arena, Errors *errors);
