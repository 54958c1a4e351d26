// The names by which cues know things, groups of units and each other. A battle's file gives them.
#pragma once

#include "sim/critic.h"
#include "sim/placement.h"

typedef enum Named { NAMED_THING, NAMED_GROUP, NAMED_CUE } Named;

// Whether a text that may be NULL says anything.
static inline bool name_given(const char *name) {
    return name && *name;
}

// The battle's own copy of a name, which lasts as long as the battle; "" if it has no such name.
const char *name_find(const BattleDef *def, Named kind, const char *name);

// What a cue needs of the things that it names.
typedef enum ThingNeed { NEED_BREAKABLE, NEED_MORTAL, NEED_SWITCH } ThingNeed;

// Whether the member `name`, whose key is `key`, is empty or known. If not, the critic hears why.
bool name_check(const BattleDef *def, Named kind, const char *const *name, const char *key,
                Critic critic);

// The same for things, of which one at least must meet the need.
bool name_check_thing(const BattleDef *def, const char *const *name, const char *key,
                      ThingNeed need, Critic critic);
