// What a player wants, gathered between two ticks, or online two turns, into as few commands as
// will do.
#pragma once

#include "versus/online/message.h"

typedef struct Reins {
    int unit;       // that they steer, or NO_OWNER
    Intent intent;  // as it is now
    Intent latched; // with every button that has been down since the last turn
    Command sent;   // the last control or release
    bool has_sent;
    ARRAY(Command) orders;
} Reins;

Reins reins_start(void);
void reins_free(Reins *reins);

void reins_steer(Reins *reins, int unit, const Intent *intent);
void reins_order(Reins *reins, int unit, Order order);

// The commands of the next turn. With `possession` the first always says who is steered, since a
// player who rejoins may have left a unit running.
Turn reins_take(Reins *reins, bool possession);
