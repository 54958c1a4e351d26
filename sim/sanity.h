// The guard over the numbers: it measures stability, and removes what is lost or has gone bad.
#pragma once

#include "sim/battle.h"

enum { GAP_TICKS = TICKS_PER_SECOND / 10 + 1 }; // samples that span 0.1 s

// One unit's readings.
typedef struct Vitals {
    float gaps[GAP_TICKS]; // m, of its widest joint in the last ticks
    float gap;             // m: the least of those
    float speed;           // m/s, of its fastest part
    const char *peril;     // see map_peril
    bool torn;             // a rider that is being pulled off its seat
    bool faulted;
} Vitals;

// Takes the readings of a unit that is still in the battle. Parallel.
void sanity_measure(Vitals *vitals, const Battlefield *field, const Unit *unit);

// Acts on the readings of the first `count` units, and keeps the worst in `result`. Serial.
void sanity_enforce(const Vitals *vitals, int count, Battlefield *field, Result *result);
