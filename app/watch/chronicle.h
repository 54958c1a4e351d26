// What the cards and the victory screen tell of a battle's past.
#pragma once

#include "sim/replay/replay.h"
#include "view/director/highlights.h"

typedef struct StrengthSample {
    int tick;
    float strength[MAX_TEAMS];
} StrengthSample;

// The deeds of all of a team's units of one kind.
typedef struct Tally {
    int team, kind;
    int units, alive, kills;
    float damage;
} Tally;

// Zero is empty.
typedef struct Chronicle {
    ARRAY(StrengthSample) samples; // up to the end of the battle
    float peak;                    // the greatest of them
    Events hits;                   // the latest, in order
    Events messages;               // the script's, and its mistakes
    Highlights highlights;
    int next_tick;
    Result result;        // its reason is REASON_NONE until the end
    ARRAY(Tally) tallies; // at the end: by team, then by damage
} Chronicle;

// Takes in a snapshot, unless it is no later than the last.
void chronicle_observe(Chronicle *chronicle, const Assets *assets, const Snapshot *snapshot);

// Takes in a whole replay.
void chronicle_read(Chronicle *chronicle, Replay *replay);

// Forgets what came after a tick.
void chronicle_cut(Chronicle *chronicle, int tick);

// Lists up to `most` of the hits that a unit had taken by `tick`, newest first; returns how many.
int chronicle_hits(const Chronicle *chronicle, int unit, int tick, const Event **hits, int most);

void chronicle_free(Chronicle *chronicle);
