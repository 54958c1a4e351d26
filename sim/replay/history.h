// A battle's past, to be fought on from: copies of it at intervals, and its commands in between.
// One thread at a time may use a history.
#pragma once

#include "sim/battle.h"

typedef struct Checkpoint {
    Battle *battle;
    int tick;
    size_t bytes;
} Checkpoint;

// Starts as history_start gives it.
typedef struct History {
    ARRAY(Checkpoint) checkpoints; // in order
    size_t bytes, budget;
    int interval;     // ticks between them; it doubles whenever they would pass the budget
    ARRAY(int) given; // the tick after which each of the battle's commands was
} History;

History history_start(size_t budget_bytes);
void history_free(History *history);

// Takes in a battle just before each of its ticks, after that tick's commands.
void history_note(History *history, const Battle *battle);

// A battle that is being brought back to an earlier tick of another.
typedef struct Rewind {
    Battle *battle;
    const Battle *future;
    int goal; // a tick
} Rewind;

// Forgets all that is after `tick`, and starts from the last copy before. `future` must have been
// noted throughout, and must last until the rewind is done. The caller takes over `battle`.
Rewind history_rewind(History *history, const Battle *future, int tick, BattleOptions options);

// Fights one more tick as it was fought before, and notes it. False, doing nothing, at the goal.
bool history_catch_up(History *history, Rewind *rewind);
