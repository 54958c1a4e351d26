// How much a script may ask of one tick: the units and things that its cues go through.
#pragma once

#include "sim/battle_def.h"

enum { SCRIPT_MAX_LOAD = 10000000 };

// What a cue asks of a tick in which it is judged and acts, in a battle of at most `units`.
int script_load_of(const CueDef *cue, const BattleDef *def, const CueNames *names, int units);

// Whether it may ask that of any tick, since it has a condition or repeats.
bool script_load_stands(const CueDef *cue);

// Whether a load, to which `cue` has just added, is within the limit. If not, the critic hears why.
bool script_load_check(int64_t load, const CueDef *cue, Critic critic);

// The same for the busiest tick of a battle's own script.
bool script_load_check_all(const BattleDef *def, const CueNames *names, Critic critic);
