// A battle that runs on its own thread, a little ahead of a clock that the screen moves. The clock
// decides only when ticks run, so speed and pauses never change the outcome.
#pragma once

#include "app/watch/pilot.h"
#include "sim/replay/replay.h"
#include "versus/online/lockstep.h"

typedef struct Match Match;

enum { MATCH_SEATS = 3 }; // that may each steer a unit: the keyboard's, and two gamepads'

// Sees each snapshot once, as the clock reaches it.
typedef void MatchObserver(void *context, const Snapshot *snapshot);

// Starts at once. `def` must outlive the match.
Match *match_create(const BattleDef *def, int threads);

// The same for a round between two players, which cannot branch. With a lockstep it keeps its own
// time until its verdict, and the clock follows. The ticks of a backlog are then never shown:
// `historian` sees them, on the simulation's thread, while the report says `catching_up`.
Match *match_create_round(const BattleDef *def, int threads, Lockstep *lockstep,
                          MatchObserver *historian, void *context);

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

// Steers a unit from the next tick on; NO_OWNER lets go. A button is held until a tick has
// seen it.
void match_possess(Match *match, int seat, int unit, const Intent *intent);

// Adds a kind of unit to the assets, as is needed before a command spawns it.
void match_admit(Match *match, const UnitDef *def);

// Gives a command for the next tick that is fought. What it points to must outlive the match.
// Online it must be an order, to one of the player's units or to all.
void match_command(Match *match, const CueDef *cue);

// Moves the reasons for which commands have been refused into `errors`.
void match_take_refusals(Match *match, Errors *errors);

// The battle's time from the clock to the end of the tick in which a command given now would act.
float match_lead(Match *match);

// Throws away all that is after a frame of the match's own replay, and goes on live from there. The
// clock stands while the battle is brought back, for which see MatchReport.
void match_branch(Match *match, const Snapshot *frame);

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
    bool rewinding;                    // after a branch
    float rewound;                     // the share of that work that is done
    Gauges gauges[MATCH_SEATS];        // of the possessed units
    // Online.
    double waited;    // s in all, for the other player
    bool catching_up; // it begins only within an advance
    bool stopped;     // the session has ended, and there will be no verdict
} MatchReport;

MatchReport match_report(Match *match);
