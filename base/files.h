// Whole files and folders. Whatever reads here takes a .zip for a folder, so that
// knights.zip/units/squire.yaml is a path like any other. Folders are parted by '/' on every
// system, so a path from outside the program goes through path_given first.
#pragma once

#include "base/errors.h"

#include <stdbool.h>

// A file's bytes, with a NUL after them. NULL if it cannot be read or is larger than `most_mb`.
char *file_read(const char *path, int most_mb, size_t *size, Arena *arena, Errors *errors);

// Writes a temporary file and renames it, so that a failure leaves the old file whole. It goes
// through links and keeps the file's rights, refuses a file that is read-only, and writes straight
// into a pipe or a device. base/writing.h has more.
bool file_write(const char *path, const void *bytes, size_t size, Errors *errors);

bool file_exists(const char *path);
bool folder_exists(const char *path);

// Whether a file exists and is no pipe or device, which could keep a reader waiting.
bool file_is_ordinary(const char *path);

// Makes a folder and any missing above it.
bool folder_make(const char *path, Errors *errors);

// The same, and those that it makes are for this user alone.
bool folder_make_private(const char *path, Errors *errors);

// The names in a folder, sorted, without hidden ones; the list ends with NULL. A folder that does
// not exist is empty.
const char **folder_list(const char *path, Arena *arena, Errors *errors);

// The same, and one that cannot be read is empty too.
const char **folder_list_quietly(const char *path, Arena *arena);

// The path of what has this name in a folder, in any letter case but its own first; or NULL.
const char *folder_find(const char *folder, const char *name, Arena *arena);

// The file that the one at `path`, a FIELD_FILE or an earlier result, calls `name`: a mesh's
// materials, say. It is sought from that file's folder and then from the top of its mod, in any
// letter case and with either slash. NULL if it is missing, a link, or outside the mod, or for a
// file of no mod outside its folder; `*fault` then says which, unless `fault` is NULL.
const char *file_beside(const char *path, const char *name, const char **fault, Arena *arena);

// The path of a file in a mod, from which file_beside can tell the mod's top, a whole path.
const char *path_in_mod(Arena *arena, const char *top, const char *name);

// The two parts of such a path. For any other path the top is NULL.
const char *path_mod_top(Arena *arena, const char *path, const char **name);

// The rest of `path` after `folder`, going by their text alone; NULL if it lies elsewhere.
const char *path_within(const char *folder, const char *path);

// A path as a user or the system spelt it, as the program does: c:\mods is C:/mods on Windows.
const char *path_given(Arena *arena, const char *given);

// The path of `name` in a folder, which may be a root.
const char *path_join(Arena *arena, const char *folder, const char *name);

// The folder that holds `path`, "." if it names none. A root is its own.
const char *path_folder(Arena *arena, const char *path);

// The whole path, without links, dots or a last slash; `path` itself if it does not exist.
const char *path_whole(Arena *arena, const char *path);

// The part of `path` after its last slash.
const char *path_name(const char *path);

// Whether `path` ends in .yaml or .yml, in any letter case.
bool path_is_yaml(const char *path);

// Whether it ends in .zip, likewise.
bool path_is_zip(const char *path);

// The id of the definition in a file: its name in lower case, without the extension.
const char *path_id(Arena *arena, const char *path);
