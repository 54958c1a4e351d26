// When a battle is over, and who has won.
#pragma once

#include "sim/battle.h"
#include "sim/script.h"

// What the rules of victory remember from tick to tick.
typedef struct Victory {
    float least_health[MAX_TEAMS];
    float least_gap[MAX_TEAMS][MAX_TEAMS]; // m by path
    int progress_tick;                     // the last in which something brought the end nearer
    int held_ticks[MAX_TEAMS];             // of each team's objective
    int unit_count;                        // as of the last tick
    int waited_ticks;                      // for which the verdict has been put off
} Victory;

// Ready for a battle's first tick.
Victory victory_start(void);

// Counts each team's units, damage and strength into `result`.
void victory_count(const Battlefield *field, Result *result);

// Counts the teams after a tick, and sets the result's reason and winner if it was the last.
void victory_judge(Victory *victory, const BattleDef *def, const Battlefield *field,
                   Outlook outlook, Result *result);
