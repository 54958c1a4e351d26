// What --sweep asks for: keys of units, and the values that each takes.
#pragma once

#include "base/node.h"
#include "cli/common/cli.h"
#include "cli/common/output.h"

enum { SWEEP_MOST_KEYS = 8, SWEEP_MOST_POINTS = 500 };

typedef struct SweptKey {
    const char *name; // "archer.abilities.0.range"
    const char *unit;
    const char **steps; // after the unit; see Override
    int depth;          // how many there are
    Node *values;       // a list
} SweptKey;

// A point is one value of each key. They are numbered with the last key changing fastest.
typedef struct Sweep {
    SweptKey keys[SWEEP_MOST_KEYS];
    int key_count, point_count;
} Sweep;

// Reads the options, of which there may be none. False after an error.
bool sweep_parse(Sweep *sweep, const Texts *options, Cli *cli);

// Whether any key is of this unit.
bool sweep_varies(const Sweep *sweep, const char *unit);

// A unit as it is at a point, to stand in a battle file. NULL if a key leads nowhere.
const Node *sweep_unit(const Sweep *sweep, const char *unit, int point, Cli *cli);

// The value of each key at a point, as a number or as text.
json_t *sweep_values(const Sweep *sweep, int point);

// Each key, as {key, values}.
json_t *sweep_describe(const Sweep *sweep);

// `digests` has one for each point, of all the units that are swept there.
void sweep_warn_of_idle_keys(const Sweep *sweep, const uint64_t *digests, Cli *cli);
