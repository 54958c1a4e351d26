// The files in the player's own mod. It needs no window.
#pragma once

#include "app/edit/document.h"
#include "sim/campaign/kinds.h"
#include "system/disk.h"

// The id of the file at `path` if it is one of the player's own of that kind, else NULL. `mods` is
// the folder of their mods.
const char *own_id(const char *mods, const Schema *kind, const char *path, Arena *arena);

// An id from a name: letters of any script and digits, with underscores between words.
const char *own_id_for(const char *name, Arena *arena);

// `name`, or else "`name` 2" and so on: the first that nothing of that kind has.
const char *own_free_name(const Catalog *catalog, const Schema *kind, const char *name,
                          Arena *arena);

// `id`, or else "`id`_2" and so on: the first that no file of that kind has.
const char *own_free_id(const Catalog *catalog, const Schema *kind, const char *id, Arena *arena);

// The id of a definition that has this name, or NULL. One that the file `id` has already is free.
const char *own_name_holder(const Catalog *catalog, const Schema *kind, const char *name,
                            const char *id, Arena *arena);

// The name in the file at `path`, or else its id. `catalog`, if not NULL, spares reading it.
const char *own_name_at(const Catalog *catalog, const Schema *kind, const char *path, Arena *arena);

// Where the file with this id is, or would be, in the mod at `home`.
const char *own_path(const char *home, const Schema *kind, const char *id, Arena *arena);

// A loader's message without its place, if that is in the file at `path`.
const char *own_cause(const char *message, const char *path);

// Whether all that loaded before the file `changed` did so still loads. It reports what does not.
bool own_nothing_broke(const char *home, const char *changed, const Catalog *before,
                       const Catalog *after, Errors *errors);

// Removes the companions that no file of the mod at `home` names, and returns whether it did.
bool own_sweep(const char *home);

// Takes one of the player's files out of their mod, to deleted/ beside `mods`, and returns where it
// is now. It refuses, with NULL, while another file needs it, and says which.
const char *own_delete(const char *mods, const Schema *kind, const char *id, Reload *reload,
                       void *context, Arena *arena, Errors *errors);
