// The ways to write a file other than file_write, whose rules they share (base/files.h).
#pragma once

#include "base/errors.h"

#include <stdbool.h>
#include <stdio.h>

// Adds "PATH: cannot write: ..." with the cause in errno, and returns false.
bool file_refuse_write(const char *path, Errors *errors);

// Whether file_write could write there now. It changes nothing, and opens no pipe or device.
bool file_try(const char *path, Errors *errors);

// The same for a log, which is written in place, and so needs no new file beside an old one.
bool file_try_log(const char *path, Errors *errors);

// The whole path of the file that writing to `path` would make or replace. NULL for a pipe or a
// device, and where nothing can be written.
const char *file_destination(const char *path, Arena *arena);

// Writes a file in a folder, with the folders in its name, unless it is there already. A mod may
// have chosen that name and laid links in its way, so these are refused.
bool file_add(const char *folder, const char *name, const void *bytes, size_t size, Errors *errors);

// Makes an empty hidden file that has the rights of the one at `path`, and lies where it can take
// that one's place. Its name ends with `suffix`. NULL on failure.
const char *file_stand_in(const char *path, const char *suffix, Arena *arena, Errors *errors);

// Puts what has been written to a stand-in at `path`.
bool file_put(const char *stand_in, const char *path, Errors *errors);
