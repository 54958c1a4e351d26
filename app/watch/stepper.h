// Steps a battle that is fought online. It goes by the wall clock rather than the screen's, so that
// slow frames and dialogs here do not hold up the other player.
#pragma once

#include "versus/online/lockstep.h"

// Zero, with a lockstep, is the start.
typedef struct Stepper {
    Lockstep *lockstep;
    double due;    // s, on clock_seconds: when the next tick is
    double waited; // s in all, for the other player
} Stepper;

// Ticks the battle when that is due. It returns within a few hundredths of a second and a tick.
Stepped stepper_step(Stepper *stepper, Battle *battle);
