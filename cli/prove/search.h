// Looks for an army that wins a level.
#pragma once

#include "cli/prove/muster.h"
#include "cli/prove/trial.h"

typedef struct Find {
    Muster army; // with no blocks if none won enough
    int wins, cost;
    int tried; // armies
} Find;

// Tries about `tries` armies at most. The result is the same on any number of threads.
Find search_level(const LevelDef *level, const Catalog *catalog, const Terms *terms, int tries);
