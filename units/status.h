// Statuses: what has been done to a unit, and lasts. One table in status.c says what each kind
// does.
#pragma once

#include "units/condition.h"

typedef enum StatusKind {
    STATUS_INSPIRED, // by an aura, for better or worse
    STATUS_FROZEN,
    STATUS_HOVERING,
    STATUS_BURNING,
    STATUS_STUNNED,
    STATUS_STEELED, // it has rallied, and does not panic
    STATUS_HELD,    // its source has it, or is reaching for it
    STATUS_COUNT
} StatusKind;

typedef struct Status {
    StatusKind kind;
    float seconds; // left; 0 in its last tick, and INFINITY if it lasts until it is ended
    int source;    // the unit that answers for it, or NO_OWNER
    // Its strengths.
    float pace;   // scales speed
    float guard;  // the share of harm that it stops
    float damage; // a second
    float height; // m above the ground
} Status;

// One of a kind at most, in the order of the kinds, so that the order of arrival decides nothing.
// The items past `count` are zero.
typedef struct Statuses {
    Status items[STATUS_COUNT];
    int count;
} Statuses;

// Gives a unit a status with its kind's own strengths, and returns it for the caller to change
// them. It ends those that it is the cure for, and replaces one of its kind unless the longer is to
// stay.
Status *status_add(Statuses *statuses, StatusKind kind, float seconds, int source);

// Ends the status of a kind, if there is one.
void status_end(Statuses *statuses, StatusKind kind);

// The seconds that a status has left; 0 without it.
float status_left(const Statuses *statuses, StatusKind kind);

// Whether a status has any time left.
static inline bool status_has(const Statuses *statuses, StatusKind kind) {
    return status_left(statuses, kind) > 0;
}

// The name in its hits of a kind that does damage; NULL for the others.
const char *status_weapon(StatusKind kind);

// Takes a tick off the statuses that do damage, or else off the others. Damage is dealt in a serial
// stage, and a status keeps time in the stage where it acts.
void status_run_down(Statuses *statuses, bool damaging);

// Applies the statuses to what a unit can do in this tick.
void status_affect(const Statuses *statuses, Modifiers *modifiers);

// The share of any harm that the statuses let through.
float status_exposure(const Statuses *statuses);
