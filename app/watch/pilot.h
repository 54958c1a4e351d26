// Turns what the player wants into commands, as few as will do.
#pragma once

#include "sim/battle.h"

typedef struct Pilot {
    int unit;           // that it has taken over, or NO_OWNER
    ControlDef sent;    // last
    int contested_tick; // the last in which the battle's own script steers that unit
} Pilot;

// Has `unit` follow `intent` in the next tick. NO_OWNER lets go.
void pilot_steer(Pilot *pilot, Battle *battle, int unit, const Intent *intent);

// The pilot of a battle that has been rewound. It lets go of whatever the player then had.
Pilot pilot_resume(Battle *battle);

// How one of a possessed unit's powers stands.
typedef struct Gauge {
    const AbilityDef *def;
    float rest; // s until it is ready; INFINITY when it is used up
    bool busy;  // it is being wound up
} Gauge;

typedef struct Gauges {
    Gauge powers[MANUAL_POWERS];
    int count;
} Gauges;

// Those of a unit, or none for NO_OWNER.
Gauges pilot_gauges(const Battle *battle, int number);

// As battle_logged, but lets go at the end unless the battle is over. The rest of a fight that is
// saved half way would otherwise have units run on with the players' last keys held.
BattleDef pilot_logged(const Battle *battle, Arena *arena);
