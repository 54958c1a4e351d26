// What `fracas run` prints and logs.
#pragma once

#include "cli/common/cli.h"
#include "cli/common/level.h"
#include "cli/common/output.h"
#include "sim/replay/replay.h"
#include "sim/report.h"

// Prints a finished battle for people.
void report_summary(const Battle *battle, double wall_seconds);

// Prints what each kind of unit did.
void report_kinds(const Battle *battle);

// How a level went, for --json and for people.
json_t *report_level(const BattleSource *source, const Battle *battle);
void report_level_summary(const BattleSource *source, const Battle *battle);

// Prints a battle's messages, and the cues that it skipped, from a list of just those events,
// and how many more there were.
void report_cues(FILE *file, const Events *events, int64_t left_out);

// One line of --trace.
json_t *report_trace(const Battle *battle);

// Prints the sum behind an event, if it has one.
void report_explanation(FILE *file, const Event *event);

// Saves what --record has recorded, with a warning if its start has been forgotten.
void report_replay(Cli *cli, Replay *replay, const char *path);
