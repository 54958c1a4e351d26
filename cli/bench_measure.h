// Timing one battle, tick by tick.
#pragma once

#include "sim/battle.h"

// Times are seconds a tick, on the wall unless they say otherwise.
typedef struct Measurement {
    int units, lanes;
    Result result;
    uint64_t hash;
    double stages[STAGE_COUNT];
    double mean, p99;
    double late;         // the mean over the last quarter of the ticks
    double cpu;          // of all threads
    double serial_share; // of the time, outside loops that threads can share
    double rows, contacts, seam_contacts, worlds; // means
    double peak_mb;                               // of the whole process
} Measurement;

// Runs a battle to its end.
Measurement bench_measure(const BattleDef *def, BattleOptions options);
