// One round's fight, which both players simulate. A tick waits until both have said what they do in
// it. The session owns it. One thread steps it, and any may call the rest.
#pragma once

#include "sim/battle.h"

typedef struct Lockstep Lockstep;

// The battle to create. It lasts as long as the session.
const BattleDef *lockstep_def(const Lockstep *lockstep);

typedef enum Stepped {
    STEP_TAKEN,
    STEP_WAITING, // for the other player
    STEP_STOPPED, // the session has ended; see SessionStatus
} Stepped;

// Gives the battle both players' commands and ticks it, unless the other's have not come within
// `seconds`. Nothing else may change the battle before its verdict. After that it never waits.
Stepped lockstep_step(Lockstep *lockstep, Battle *battle, double seconds);

// Steers one of the player's own units, after the input delay; NO_OWNER lets go. A button is held
// until it has been sent.
void lockstep_steer(Lockstep *lockstep, int unit, const Intent *intent);

// Gives an order to one of them, or with NO_OWNER to all.
void lockstep_order(Lockstep *lockstep, int unit, Order order);

typedef struct Pace {
    int tick;      // the last that was fought here
    int backlog;   // ticks that a player who has rejoined must still fight, as fast as they can
    int delay;     // ticks from a command to its effect
    double waited; // s for which the next tick has waited for the other player
} Pace;

Pace lockstep_pace(Lockstep *lockstep);
