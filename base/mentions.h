// The pictures, meshes and sounds that a file names, found in its bytes whatever its format.
#pragma once

#include "base/lookup.h"
#include "base/memory.h"

// Zero is empty. Release it with array_free; the rest is in an arena.
typedef struct Mentions {
    const char **items; // paths
    int count, capacity;
    Lookup known;
} Mentions;

// Whether a name ends as that of a picture, a mesh, a mesh's part or a sound does.
bool path_is_asset(const char *path);

// Whether it ends as a picture's does.
bool path_is_picture(const char *path);

// Adds each such file that file_beside finds for a name in the one at `path`, and those that it
// names in turn, unless it is there already. What cannot be read names nothing.
void mentions_gather(Mentions *mentions, const char *path, Arena *arena);

// Adds a path, which is not copied.
void mentions_add(Mentions *mentions, const char *path, Arena *arena);

bool mentions_have(const Mentions *mentions, const char *path);
