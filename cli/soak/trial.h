// One battle under every check, in a process of its own.
#pragma once

#include "base/node.h"
#include "cli/common/output.h"
#include "cli/soak/monitor.h"
#include "cli/soak/reach.h"

// For tests of the checks themselves: called before each tick, to plant a fault.
typedef void Tamper(Battle *battle, int threads);

typedef struct Trial {
    bool twice;   // fights its log again, on several threads and with no copy, for the hash
    int patience; // s that one tick may take
    Tamper *tamper;
} Trial;

typedef struct Verdict {
    Finding finding;
    int64_t unit_ticks;
    PhysicsRelief relief;
    Reached reach;
} Verdict;

// The keys under which records and reports hold a count of relief, and that count from them. A key
// that is missing counts as 0.
json_t *relief_to_json(const PhysicsRelief *relief);
PhysicsRelief relief_from_json(const json_t *object);

// Fights a battle to its first failure, or to its end and a little beyond. `tree` is what it was
// built from, or NULL if it was loaded from a file.
Verdict trial_run(const BattleDef *def, const Node *tree, const Trial *trial);

// In a worker that started afresh for a trial, fights it and ends the process, unless the battle no
// longer loads. In any other process it does nothing.
void trial_serve(const Catalog *catalog, Tamper *tamper, Errors *errors);
