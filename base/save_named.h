// Writes a definition whose links and files go by names that the caller gives them.
#pragma once

#include "base/save.h"

typedef struct Namer {
    // The id for a link, or NULL to have the definition written in place.
    const char *(*link)(void *context, const Schema *kind, const DefInfo *def);
    const char *(*file)(void *context, const Field *field, const char *path);
    void *context;
    // Optional. It may add to the mapping of each block.
    void (*block)(void *context, const Schema *schema, const void *block, Node *map);
} Namer;

// As save_tree. It has neither `definitions` nor `requires`.
Node *save_named(const Schema *schema, const void *def, Namer namer, Arena *arena);
