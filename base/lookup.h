// Numbers by name, found in constant time. Zero is empty.
#pragma once

#include "base/memory.h"

typedef struct Lookup {
    struct LookupSlot *slots;
    int count, capacity;
} Lookup;

// The number kept under a name, or 0.
int lookup_get(const Lookup *lookup, const char *name);

// Where that number is, until the next call; it starts as 0. The name is not copied, and the table
// lies in `arena`.
int *lookup_at(Lookup *lookup, const char *name, Arena *arena);
