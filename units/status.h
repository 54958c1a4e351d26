// Statuses: what has been done to a unit, and lasts.
#pragma once

#include "units/condition.h"
#include "units/status_def.h"

typedef struct Status {
    const StatusDef *def;
    StatusKind kind;
    float seconds; // left; 0 in its last tick, and INFINITY if it lasts until it is ended
    int source;    // the unit that answers for it, or NO_OWNER
    int stacks;
    // Its strengths, for one stack.
    float pace;   // scales speed
    float guard;  // the share of harm that it stops
    float damage; // a second
    float height; // m above the ground
} Status;

// One of a definition at most: the game's own in the order of their kinds, and then the others as
// they came.
typedef ARRAY(Status) Statuses;

// Gives a unit a status with its definition's strengths, and returns it for the caller to change
// them. It ends those that it is the cure for, and meets one of its own by its rule of stacking.
Status *status_give(Statuses *statuses, const StatusDef *def, float seconds, int source);

// The same for one of the game's own.
static inline Status *status_add(Statuses *statuses, StatusKind kind, float seconds, int source) {
    return status_give(statuses, &status_kinds[kind], seconds, source);
}

// Takes off the status of a kind, if there is one, and undoes nothing.
void status_end(Statuses *statuses, StatusKind kind);

// Whether status_cure would end any.
bool status_curable(const Statuses *statuses, Tags tags);

// Ends the statuses that have any of the tags.
void status_cure(Statuses *statuses, Tags tags);

// The status with a definition, if it has time left; else NULL.
const Status *status_find(const Statuses *statuses, const StatusDef *def);

// The seconds that a status has left; 0 without it.
float status_left(const Statuses *statuses, StatusKind kind);

// Whether a status has any time left.
static inline bool status_has(const Statuses *statuses, StatusKind kind) {
    return status_left(statuses, kind) > 0;
}

// Takes a tick off the serial statuses, or else off the others: each keeps time in the stage where
// it acts. Returns a bit for each kind that has ended.
unsigned status_run_down(Statuses *statuses, bool serial);

// Applies the statuses to what a unit can do in this tick.
void status_affect(const Statuses *statuses, Modifiers *modifiers);

// The share of any harm that the statuses let through.
float status_exposure(const Statuses *statuses);

// What they multiply the harm that their bearer does by.
float status_might(const Statuses *statuses);

// Whether any of them keeps its bearer from being a target.
bool status_hides(const Statuses *statuses);

// Whether any of them does damage.
bool status_harms(const Statuses *statuses);
