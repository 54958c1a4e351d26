// Armies that a player could bring to a level, made at random.
#pragma once

#include "base/rng.h"
#include "cli/common/level.h"

enum { MUSTER_MOST_BLOCKS = 3 };

typedef struct Muster {
    PlacementDef blocks[MUSTER_MOST_BLOCKS];
    int count;
} Muster;

// What armies are made from.
typedef struct Recruiter {
    const LevelDef *level;
    LIST(const UnitDef *) offer; // that the budget allows and the map has room for, shuffled
    PlacementDef blank;
    Deployment ground;
    Vec2 enemy; // its middle
    Rng rng;
} Recruiter;

Recruiter recruiter_make(const LevelDef *level, const Catalog *catalog, Arena *arena);

// These three give an army with no blocks if they find no room for it.

// Spends the budget on `lead`, and on `others` more kinds.
Muster muster_fresh(Recruiter *recruiter, const UnitDef *lead, int others);

// Moves one block of an army, or spends its money on another kind.
Muster muster_varied(Recruiter *recruiter, const Muster *army);

// Keeps a share of each block.
Muster muster_thinned(const Recruiter *recruiter, const Muster *army, float share);

// The level with this army, which must outlive the copy.
LevelDef muster_level(const LevelDef *level, Muster *army);

// The army as a level's `solution`, in lines of YAML that each start with `indent`.
const char *muster_text(const Muster *army, const char *indent, Arena *arena);
