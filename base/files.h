// Whole files and folders.
#pragma once

#include "base/errors.h"

#include <stdbool.h>

// A file's bytes, with a NUL after them. NULL if it cannot be read or is larger than `most_mb`.
char *file_read(const char *path, int most_mb, size_t *size, Arena *arena, Errors *errors);

// Writes a temporary file and renames it, so that a failure leaves the old file whole.
bool file_write(const char *path, const void *bytes, size_t size, Errors *errors);

bool file_exists(const char *path);
bool folder_exists(const char *path);

// Makes a folder and any missing above it.
bool folder_make(const char *path, Errors *errors);

// The names in a folder, sorted, without hidden ones; the list ends with NULL. A folder that does
// not exist is empty.
const char **folder_list(const char *path, Arena *arena, Errors *errors);

// The folder that holds `path`, "." if it names none.
const char *path_folder(Arena *arena, const char *path);

// The whole path, without links, dots or a last slash; `path` itself if it does not exist.
const char *path_whole(Arena *arena, const char *path);

// The part of `path` after its last slash.
const char *path_name(const char *path);

// Whether `path` ends in .yaml or .yml, in any letter case.
bool path_is_yaml(const char *path);

// The id of the definition in a file: its name in lower case, without the extension.
const char *path_id(Arena *arena, const char *path);
