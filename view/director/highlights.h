// A battle's best moments, picked from its events.
#pragma once

#include "sim/snapshot/snapshot.h"

// All that one blow or blast did.
typedef struct Highlight {
    int tick;
    int unit, other;           // its chief victim, and who did it or NO_OWNER
    int unit_kind, other_kind; // or -1
    Vec3 point;
    int deaths, launches;
    float speed; // m/s, of the fastest launch
    bool lost;   // the victim left the map, or drowned
    float score, chief_score;
} Highlight;

typedef struct Death {
    int tick, unit, killer, team;
} Death;

// Zero is empty.
typedef struct Highlights {
    ARRAY(Highlight) moments; // all, in order
    ARRAY(Death) deaths;
} Highlights;

// Takes in a snapshot's events, once and in order.
void highlights_observe(Highlights *highlights, const Assets *assets, const Snapshot *snapshot);

// Forgets what came after a tick.
void highlights_cut(Highlights *highlights, int tick);

// Lists up to `most` of the best, in order and some seconds apart, and returns how many.
int highlights_best(const Highlights *highlights, Highlight *best, int most);

// The death that brought about a result; false if none did.
bool highlights_deciding(const Highlights *highlights, const Result *result, Highlight *blow);

// "Giant sends 4 flying"
const char *highlight_words(const Highlight *highlight, const Assets *assets, Arena *arena);

void highlights_free(Highlights *highlights);
