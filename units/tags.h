// Tags: words that say what a unit is, or what has befallen it.
#pragma once

#include "base/schema.h"

#include <string.h>

enum { MAX_TAGS = 12 }; // in one list

typedef LIST(const char *) Tags;

// The row of a field table for a list of tags.
#define TAGS_FIELD(Struct, member) FIELD(Struct, member, NAME), .most = MAX_TAGS

static inline bool tags_have(Tags tags, const char *tag) {
    for (int i = 0; i < tags.count; i++)
        if (!strcmp(tags.items[i], tag)) return true;
    return false;
}

// Whether two lists have a tag in common.
static inline bool tags_meet(Tags some, Tags others) {
    for (int i = 0; i < some.count; i++)
        if (tags_have(others, some.items[i])) return true;
    return false;
}
