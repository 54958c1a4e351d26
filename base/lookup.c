#include "base/lookup.h"

#include "base/hash.h"

#include <string.h>

enum { FIRST_CAPACITY = 16 };

typedef struct LookupSlot {
    const char *name;
    uint32_t hash;
    int number;
} LookupSlot;

static uint32_t hash_of(const char *name) {
    return (uint32_t)hash_number(0, hash_bytes(HASH_START, name, strlen(name)));
}

// The slot that has the name, or the empty one where it belongs.
static LookupSlot *slot_of(const Lookup *lookup, const char *name, uint32_t hash) {
    for (uint32_t at = hash;; at++) {
        LookupSlot *slot = &lookup->slots[at & (uint32_t)(lookup->capacity - 1)];
        if (!slot->name || (slot->hash == hash && !strcmp(slot->name, name))) return slot;
    }
}

int lookup_get(const Lookup *lookup, const char *name) {
    return lookup->count ? slot_of(lookup, name, hash_of(name))->number : 0;
}

static void grow(Lookup *lookup, Arena *arena) {
    int capacity = lookup->capacity ? 2 * lookup->capacity : FIRST_CAPACITY;
    Lookup larger = {ARENA_NEW(arena, LookupSlot, capacity), lookup->count, capacity};
    for (int i = 0; i < lookup->capacity; i++) {
        const LookupSlot *slot = &lookup->slots[i];
        if (slot->name) *slot_of(&larger, slot->name, slot->hash) = *slot;
    }
    *lookup = larger;
}

int *lookup_at(Lookup *lookup, const char *name, Arena *arena) {
    if (2 * lookup->count >= lookup->capacity) grow(lookup, arena);
    uint32_t hash = hash_of(name);
    LookupSlot *slot = slot_of(lookup, name, hash);
    if (!slot->name) {
        *slot = (LookupSlot){name, hash, 0};
        lookup->count++;
    }
    return &slot->number;
}
