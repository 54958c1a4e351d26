// What `fracas run` prints and logs.
#pragma once

#include "cli/common/output.h"
#include "sim/battle.h"

// A finished battle, for --json.
json_t *report_result(const Battle *battle, double wall_seconds);

// Prints a finished battle for people.
void report_summary(const Battle *battle, double wall_seconds);

// One line of --events.
json_t *report_event(const Event *event);

// One line of --trace.
json_t *report_trace(const Battle *battle);

// Prints the sum behind an event, if it has one.
void report_explanation(FILE *file, const Event *event);
