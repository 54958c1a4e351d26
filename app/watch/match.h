// A battle that runs on its own thread, a little ahead of a clock that the screen moves. The clock
// decides only when ticks run, so speed and pauses never change the outcome.
#pragma once

#include "sim/replay/replay.h"

typedef struct Match Match;

// Sees each snapshot once, as the clock reaches it.
typedef void MatchObserver(void *context, const Snapshot *snapshot);

// Starts at once. `def` must outlive the match.
Match *match_create(const BattleDef *def, int threads);

// Stops the battle, wherever it is.
void match_destroy(Match *match);

const Assets *match_assets(const Match *match);

// Moves the clock on by `seconds` of the battle's time, or as far as the simulation has come, and
// returns how far that was. It never waits.
float match_advance(Match *match, float seconds, MatchObserver *observer, void *context);

// The moment on the clock, until the next advance. `to` is NULL until the armies have spawned.
Moment match_moment(const Match *match);

// Whether the battle and its aftermath have run their course.
bool match_is_over(const Match *match);

// Steers a unit from the next tick on; NO_OWNER lets go. An attack, parry or dodge is held until a
// tick has seen it.
void match_possess(Match *match, int unit, const Intent *intent);

// Whether snapshots carry the physics overlay.
void match_probe(Match *match, bool on);

// Halts the simulation after the tick in hand, and lends its recording until the next advance.
Replay *match_replay(Match *match);

// Halts it likewise, and gives the battle with every command so far as its script. A unit that is
// possessed in an undecided battle is handed back where the script ends.
BattleDef match_logged(Match *match, Arena *arena);

typedef struct MatchReport {
    uint64_t hash;                     // of the tick that decided the battle; 0 before it
    double stage_seconds[STAGE_COUNT]; // of recent ticks
    double tick_seconds;               // their sum
} MatchReport;

MatchReport match_report(Match *match);
