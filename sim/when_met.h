// Whether a cue's condition holds in a running battle.
#pragma once

#include "sim/groups.h"

// For any test but `cue`, which only the script can answer. `team` is the number of the condition's
// team, or -1, and `living` has the number alive on each team.
bool when_is_met(const WhenDef *when, int team, const int *living, const BattleDef *def,
                 const GroupRuns *groups, const Battlefield *field);
