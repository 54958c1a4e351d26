// The units that a cue means by a team, a group or a number.
#pragma once

#include "sim/battle_def.h"

// A block of units that has a `group`.
typedef struct GroupRun {
    int first, count;
    const char *name;
} GroupRun;

// Those that have arrived, in the order of their numbers.
typedef ARRAY(GroupRun) GroupRuns;

// Lists the blocks that a battle places.
void groups_start(GroupRuns *groups, const BattleDef *def);

// Adds a block whose first unit has the number `first`, if it has a group.
void groups_add(GroupRuns *groups, const PlacementDef *block, int first);

// Some of the units: those of `group` if that is given, else those numbered `first` to `end` - 1
// that are in one of `teams`.
typedef struct Subject {
    const char *group;
    int first, end;
    unsigned teams;
} Subject;

// Calls `visit` for each run of them with numbers that follow on. Mounts are left out, unless named
// by number.
void groups_visit(const GroupRuns *groups, const Battlefield *field, Subject subject,
                  void (*visit)(void *context, int first, int count), void *context);

// For copying and hashing: see base/state.h.
extern const StateType group_run_state;
