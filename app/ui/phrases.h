// Small pieces of English. All text is in `arena`.
#pragma once

#include "units/tags.h"

enum { PHRASES_MOST = 16 };

// Zero is empty.
typedef struct Phrases {
    const char *items[PHRASES_MOST];
    int count;
} Phrases;

// Adds one, unless it is NULL.
void phrases_add(Phrases *phrases, const char *phrase);

// "a, b and c", for a `last` of "and".
const char *phrases_join(const Phrases *phrases, const char *last, Arena *arena);

// With at most one decimal, and none from 10 up.
const char *phrases_number(float value, Arena *arena);

// "a Horse", "an Engineer", "The Magnate", or "2 × Engineer".
const char *phrases_counted(const char *name, int count, Arena *arena);

// What a unit with one of these tags is: "undead or a machine".
const char *phrases_tags(Tags tags, Arena *arena);

// With a capital and a full stop.
const char *phrases_sentence(const char *text, Arena *arena);
