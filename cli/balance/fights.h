// The tasks of a balance run: fought, or taken from an earlier run that fought the same.
//
// A record has the `outcome` and the `edge` for the pair's first side. For later runs it has the
// fingerprint of the `fight`, the `winner` and what is `left` of each team, and `prices` if that
// depends on them.
#pragma once

#include "cli/balance/roster.h"
#include "cli/batch/batch.h"

typedef struct Balance {
    Cli *cli;
    Roster roster;
    int seed, solver;
    Texts reuse; // the folders of earlier runs
} Balance;

// Fights a task of the Balance that is the batch's context, and returns its record.
json_t *fights_run(const Batch *batch, int task);

// The records that the earlier runs supply, in any order. NULL if a battle or a run is refused.
json_t *fights_prepare(Balance *balance);
