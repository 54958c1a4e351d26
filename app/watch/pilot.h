// Turns what the player wants of a possessed unit into commands, as few as will do.
#pragma once

#include "sim/battle.h"

typedef struct Pilot {
    int unit;           // that it has taken over, or NO_OWNER
    ControlDef sent;    // last
    int contested_tick; // the last in which the battle's own script steers that unit
} Pilot;

// Has `unit` follow `intent` in the next tick. NO_OWNER lets go.
void pilot_steer(Pilot *pilot, Battle *battle, int unit, const Intent *intent);

// As battle_logged, but lets go at the end unless the battle is over. The rest of a fight that is
// saved half way would otherwise have the unit run on with the player's last keys held.
BattleDef pilot_logged(const Pilot *pilot, const Battle *battle, Arena *arena);
