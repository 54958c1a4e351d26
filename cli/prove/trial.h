// A level fought with one army on several seeds.
#pragma once

#include "cli/common/level.h"

// What every trial of a run shares.
typedef struct Terms {
    int seeds;
    int seed;   // the first, or -1 for each level's own
    int wins;   // that make a proof
    int solver; // a SolverKind, or OWN_SOLVER
    Pool *pool;
} Terms;

typedef struct Attempt {
    int seed;
    bool won;
    const char *reason;
    int ticks;
    double margin; // above 0 for a win, and higher the more easily; below 0 for a loss
} Attempt;

// Fights the level with its `army` on the seed with this index. Any thread may call it.
Attempt trial_fight(const LevelDef *level, const Terms *terms, int index);

// The same on every seed, over the pool. Returns how many it won.
int trial_fight_all(const LevelDef *level, const Terms *terms, Attempt *attempts);
