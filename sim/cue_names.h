// The names by which cues know things, groups of units and each other. A battle's file gives them.
#pragma once

#include "sim/critic.h"
#include "sim/placement.h"

#include <string.h>

typedef enum Named { NAMED_THING, NAMED_GROUP, NAMED_CUE } Named;

// Whether a text that may be NULL says anything.
static inline bool name_given(const char *name) {
    return name && *name;
}

// Whether both are given, and the same.
static inline bool names_agree(const char *a, const char *b) {
    return name_given(a) && name_given(b) && !strcmp(a, b);
}

// The battle's own copy of a name, which lasts as long as the battle; "" if it has no such name.
const char *name_find(const BattleDef *def, Named kind, const char *name);

// What a cue needs of the things that it names.
typedef enum ThingNeed { NEED_BREAKABLE, NEED_MORTAL, NEED_SWITCH } ThingNeed;

// One bearer of a name. The fields after `number` are kept by the first, for all of them.
typedef struct CueName {
    const char *text;
    Named kind;
    int number;     // of the cue, for a cue's name
    int bearers;    // which follow each other
    int size;       // units in a group, with all that will be spawned
    unsigned meets; // the ThingNeeds that one of the things meets, as bits
    bool acted;     // in a running battle, one of the cues has
} CueName;

// All of a battle's names, sorted.
typedef struct CueNames {
    ARRAY(CueName) sorted;
    int grouped_blocks;
} CueNames;

// Fills a CueNames that is zero. Release it with names_free.
void names_list(CueNames *names, const BattleDef *def);
void names_free(void *names);

// The first bearer of a name, which may be empty or NULL; NULL if there is none.
CueName *names_find(const CueNames *names, Named kind, const char *text);

// Whether the member `name`, whose key is `key`, is empty or known. If not, the critic hears why.
bool name_check(const CueNames *names, Named kind, const char *const *name, const char *key,
                Critic critic);

// The same for things, of which one at least must meet the need.
bool name_check_thing(const CueNames *names, const char *const *name, const char *key,
                      ThingNeed need, Critic critic);
