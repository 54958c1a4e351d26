// A battle in progress. Battles share nothing that changes, so several can run in one process.
#pragma once

#include "sim/battle_def.h"

typedef struct Battle Battle;

// How long a battle is shown and recorded after its end, for the last falls and the winners.
enum { BATTLE_AFTERMATH_TICKS = 4 * TICKS_PER_SECOND };

typedef struct BattleOptions {
    int threads;    // 0 is 1
    bool seamless;  // see PhysicsDef
    int most_lanes; // likewise
} BattleOptions;

typedef enum Reason {
    REASON_NONE,
    REASON_ELIMINATED,
    REASON_OBJECTIVE,
    REASON_TIME_LIMIT,
    REASON_STALEMATE
} Reason;

typedef struct TeamResult {
    int units, alive;
    float damage_dealt;
    float strength; // the cost of the living, weighted by what is left of each
} TeamResult;

// How the battle stands.
typedef struct Result {
    Reason reason; // REASON_NONE while it goes on
    int winner;    // a team, or -1
    int ticks;
    int team_count;
    TeamResult teams[MAX_TEAMS];
    float max_joint_gap; // m: the widest that stayed open for 0.1 s
    float max_speed;     // m/s, of any part of a unit
    int recoveries;
    int64_t curbed[CURB_COUNT];
} Result;

typedef enum Stage {
    STAGE_COMMANDS,
    STAGE_DECISIONS,
    STAGE_FORCES,
    STAGE_PHYSICS,
    STAGE_HITS,
    STAGE_DAMAGE,
    STAGE_SANITY,
    STAGE_VICTORY,
    STAGE_COUNT
} Stage;

// Spawns the armies. `def` and its catalog must outlive the battle.
Battle *battle_create(const BattleDef *def, BattleOptions options);
void battle_destroy(Battle *battle);

// A battle of its own that goes on exactly as this one would, and shares its `def`. Of the options,
// only `threads` counts.
Battle *battle_clone(const Battle *battle, BattleOptions options);

// The memory that a copy takes until it is first ticked, in bytes.
size_t battle_bytes(const Battle *battle);

// Moves on by one tick. After the end it still may, for the look of it; the result stays.
void battle_tick(Battle *battle);

// Checks a cue against the battle as it stands, and copies it, to be carried out in the next tick,
// or at its `time` or `when`. A command that is refused changes nothing. Once the battle is over,
// spawns and orders are refused. The cue's `message` and the definition of a unit that it spawns
// must outlive the battle and its copies; nothing else of it need outlive the call.
bool battle_command(Battle *battle, const CueDef *cue, Errors *errors);

// The same, for a player who is not told why a command is refused.
bool battle_try(Battle *battle, CueDef cue);

// The battle's definition, with every command so far at the end of its script. It repeats the fight
// exactly. Only the script is in `arena`; the rest is shared with the battle's own definition.
BattleDef battle_logged(const Battle *battle, Arena *arena);

// The commands so far, each with its time. They last until the next is given.
const CueDef *battle_commands(const Battle *battle, int *count);

const BattleDef *battle_def(const Battle *battle);
const Result *battle_result(const Battle *battle);

// The units, the physics and the last tick's events.
const Battlefield *battle_field(const Battle *battle);

// The same, for tests to plant faults in.
Battlefield *battle_tamper(Battle *battle);

// Covers all the state that the future depends on, besides the constant definitions.
uint64_t battle_hash(const Battle *battle);

// The wall time of each stage in the last tick, in seconds, by Stage.
const double *battle_stage_seconds(const Battle *battle);

// The pool that runs the battle's stages.
Pool *battle_pool(const Battle *battle);

const char *stage_name(Stage stage);
const char *reason_name(Reason reason);
