// What tells where two players' battles parted, and is saved when they have.
#pragma once

#include "sim/battle.h"

// What is noted after a tick. A battle's hash takes as long as a tick, so it is not taken of each.
typedef struct Trace {
    uint64_t glance; // covers how every torso lies and moves, which soon shows any difference
    uint64_t hash;   // battle_hash, or 0
} Trace;

Trace trace_take(const Battle *battle, bool hashed);

// Makes a new folder in `parent`, with the battle and the trace of each of its first `ticks`
// ticks, and returns it. NULL if it cannot.
const char *evidence_save(const char *parent, const char *whose, const BattleDef *logged,
                          const Trace *traces, int ticks, Arena *arena, Errors *errors);
