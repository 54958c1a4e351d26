// Who is holding up a fight online. It needs no window or clock.
#pragma once

#include <stdbool.h>

typedef enum Culprit {
    CULPRIT_NONE,
    CULPRIT_SELF,    // this machine is too slow
    CULPRIT_SLOW,    // the other is, or the line
    CULPRIT_STALLED, // nothing is coming from them
    CULPRIT_DROPPED,
} Culprit;

// How the fight stands at one frame.
typedef struct Headway {
    double fought;  // s of the battle
    double waited;  // s for the other player, in all
    double stalled; // s for which the next tick has waited
    bool connected;
} Headway;

// Zero is the start.
typedef struct Holdup {
    Culprit culprit;
    float lag, waiting; // the shares of the time that were lately lost, and waited
    float standing;     // s for which the culprit stays, now that the cause has gone
    Headway last;
} Holdup;

// Takes in a frame that came `elapsed` seconds after the last.
void holdup_observe(Holdup *holdup, Headway headway, float elapsed);
