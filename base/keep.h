// What was slow to read, kept for the next who wants it: packs, and the names in large folders.
// Private to base/.
#pragma once

#include "base/memory.h"

#include <stdint.h>

typedef struct Kept {
    uint64_t stamp; // see keep_stamp
    void *contents; // in the arena
    Arena arena;
} Kept;

// A number for `name` that changes with the file or folder at `path`.
uint64_t keep_stamp(const char *name, const char *path);

// Takes out what has this stamp, or returns NULL. Another thread that wants it meanwhile reads its
// own.
Kept *keep_take(uint64_t stamp);

// Keeps one that was taken, or made with NEW.
void keep_put(Kept *kept);

// Releases one instead. It suits ON_FAILURE, and takes NULL.
void keep_release(void *kept);

// Whether what is kept would stay within `most_mb`, with some bytes more.
bool keep_has_room(size_t bytes, int most_mb);

// Releases all that is kept.
void keep_forget(void);
