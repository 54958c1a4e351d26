// What a path leads to when it is written to. A call that fails leaves the cause in errno.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct Target {
    // The ordinary file at the end of any links, which need not exist, to free(). NULL for a
    // stream: a pipe, a device, or a file that is named by a descriptor, as /dev/stdout is.
    char *file;
    bool exists;
    bool has_other_names; // hard links
} Target;

// Fails for a folder, and for what exists and is read-only, even to a user who may write anything.
// It opens nothing, since that could wait, or end a pipe.
bool target_find(const char *path, Target *target);

// Opens a path to write it from the start, in place. Standard output or error is joined where it
// has got to, so that neither writes over the other.
FILE *target_open(const char *path);

// Makes a file that is to replace `model`, and that is at no time open to anyone who may not open
// that. `model` may be NULL. EEXIST if anything, even a link, has the name.
FILE *target_create_like(const char *path, const char *model);
