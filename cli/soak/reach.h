// What a battle really did, as read from its state and events, and not what its file set out to do.
#pragma once

#include "base/to_json.h"
#include "sim/battle.h"

// All but the first take their members from the simulation's own tables.
typedef enum Family {
    FAMILY_FEATURE,
    FAMILY_SOLVER,
    FAMILY_ENDING,
    FAMILY_EVENT,
    FAMILY_CUE,     // the keys of cues that acted
    FAMILY_WHEN,    // of their conditions
    FAMILY_CONTROL, // and of their controls
    FAMILY_TRIGGER, // of abilities that were used
    FAMILY_EFFECT,
    FAMILY_STATUS, // the game's own
    FAMILY_MET,    // kinds of thing that a unit struck, or was hurt by
    FAMILY_BROKEN, // and that broke
    FAMILY_COUNT
} Family;

typedef enum Feature {
    FEATURE_CHANGED_MAP,
    FEATURE_CUE,
    FEATURE_COMMAND,
    FEATURE_POSSESSION,
    FEATURE_HAND,
    FEATURE_STATUS_FILE,
    FEATURE_BREAKAGE,
    FEATURE_EXPLOSIVE,
    FEATURE_HAZARD,
    FEATURE_MOVER,
    FEATURE_DROWNING,
    FEATURE_COPY,
    FEATURE_SECOND_FIGHT,
    FEATURE_COUNT
} Feature;

enum { FAMILY_MOST_MEMBERS = 64 };

// A bit for each member. Zero is empty.
typedef struct Reached {
    uint64_t bits[FAMILY_COUNT];
} Reached;

// How many battles reached each. Zero is empty.
typedef struct ReachTally {
    int battles[FAMILY_COUNT][FAMILY_MOST_MEMBERS];
} ReachTally;

// Adds what happened in a battle's last tick.
void reach_watch(Reached *reach, const Battle *battle);

// Adds what only the caller can see.
void reach_mark(Reached *reach, Feature feature);

// As a record holds it: {"effect": ["heal", "stun"]}. Names that are unknown are passed over.
json_t *reach_to_json(const Reached *reach);
Reached reach_from_json(const json_t *object);

// Counts one more battle.
void reach_tally(ReachTally *tally, Reached reach);

// As a report holds it, with every member: {"effect": {"heal": 12, "aura": 0}}.
json_t *reach_tally_to_json(const ReachTally *tally);
