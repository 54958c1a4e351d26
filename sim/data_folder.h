// The folders and packs that a catalog is loaded from.
#pragma once

#include "base/errors.h"

// The shipped data, found from the path of the program or the library. An error if it is missing.
const char *data_folder_shipped(const char *binary, Arena *arena, Errors *errors);

// The top of the mod that is in a folder or a .zip, even if it lies a few folders too deep. NULL,
// with an error, if there is no such folder or the archive is refused.
const char *data_folder_top(const char *typed, Arena *arena, Errors *errors);

// The same, with a warning for all that it would pass over, but for the paths in `named`. That list
// ends with NULL, or is NULL. It is an error if nothing in it would be read.
const char *data_folder_mod(const char *typed, const char *const *named, Arena *arena,
                            Errors *errors);

// The names of the mods in the player's folder of them, ending with NULL. Other files get a
// warning.
const char **data_folder_installed(const char *mods, Arena *arena, Errors *errors);

// As data_folder_mod for one of those, whose errors are only warnings: it is NULL or of no effect.
const char *data_folder_installed_mod(const char *path, const char *const *named, Arena *arena,
                                      Errors *errors);

// Puts each mod after those that it requires, and otherwise keeps their order. Warns of what is
// required and missing, and of ids that two mods define. The first folder is the shipped data.
void data_folder_arrange(const char **folders, int count, Errors *errors);

// Makes a warning of each error, which starts with its place, and puts `after` at its end.
void data_folder_demote(const Errors *found, const char *after, Errors *errors);
