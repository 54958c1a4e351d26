// A battle's result and events as JSON, for `fracas run` and the library alike.
#pragma once

#include "base/to_json.h"
#include "sim/battle.h"

// A finished battle, for --json.
json_t *report_result(const Battle *battle, double wall_seconds);

// One line of --events.
json_t *report_event(const Event *event);

// The time that some ticks take, in seconds.
double report_seconds(int ticks);

// What results call a team.
const char *report_team_name(const Battle *battle, int team);
