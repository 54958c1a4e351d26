// What must hold in every tick of every battle, whatever its data.
#pragma once

#include "sim/battle.h"

typedef enum Check {
    CHECK_PASSED,
    CHECK_FINITE,
    CHECK_JOINT_GAP,
    CHECK_JOINT_LIMIT,
    CHECK_GRIP,
    CHECK_UNDER_GROUND,
    CHECK_IN_WALL,
    CHECK_CORPSE_ENERGY,
    CHECK_CORPSE_REST,
    CHECK_ENDING,
    CHECK_THREADS,
    CHECK_COPY,
    CHECK_LOG,
    CHECK_MEMORY,
    CHECK_CRASH,
    CHECK_HANG,
    CHECK_COUNT
} Check;

// The first check that a battle failed.
typedef struct Finding {
    Check check;
    int tick;
    char detail[256];
} Finding;

typedef struct Monitor {
    Finding finding;
    ARRAY(struct UnitMonitor) units;
    int64_t unit_ticks;
    int last_tick; // by which the battle must have ended
} Monitor;

// Starts watching a battle that has not yet ticked.
Monitor monitor_begin(const Battle *battle);

// Looks at the battle after a tick, and returns whether all is still well.
bool monitor_tick(Monitor *monitor, const Battle *battle);

// Releases the monitor; its finding and its count stay.
void monitor_end(Monitor *monitor);

// Records a failure unless there is one already.
void finding_set(Finding *finding, Check check, int tick, const char *format, ...)
    PRINTF_LIKE(4, 5);

// The check's name in reports: "joint_gap".
const char *check_name(Check check);
