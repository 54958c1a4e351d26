// One fight of a trial: its commands are sent, it is copied, and every tick is checked.
#pragma once

#include "cli/soak/trial.h"

// The cues that follow the one with this name are sent as commands, while the battle runs.
#define BOUT_LIVE_MARK "commands"

typedef struct Manner {
    int threads;
    bool live;   // heeds BOUT_LIVE_MARK
    bool copies; // every few seconds the fight goes on in a copy, and the original is destroyed
} Manner;

typedef struct Bout {
    Verdict verdict;
    uint64_t hash;
} Bout;

// Fights a battle to its first failure, or to its end and a little beyond. `logged`, if it is not
// NULL, is a copy of `def` with a script of its own, which becomes that of battle_logged.
Bout bout_fight(const BattleDef *def, const Trial *trial, Manner manner, BattleDef *logged);
