// A running battle's cues: those of its file, then the commands that it was given. They are
// numbered in that order, which is the order within a tick, and that of a saved fight's script.
#pragma once

#include "sim/groups.h"
#include "sim/hand.h"
#include "sim/spawner.h"

// A cue whose tick has yet to come.
typedef struct Appointment {
    int tick, cue;
} Appointment;

// A cue that waits for its condition.
typedef struct Tripwire {
    int cue;
    int team; // that it watches, or -1
} Tripwire;

// A cue that is to act after its delay, or again.
typedef struct Timer {
    int tick, cue;
    int times; // that it has yet to act
} Timer;

typedef struct Script {
    ARRAY(Tripwire) tripwires; // as they came due
    ARRAY(Timer) timers;
    ARRAY(int) acted; // the cues with names that have
    GroupRuns groups;
    Hand hand;
    int ordered_tick; // the last in which an order, or a cue on a thing, was carried out
    // A saved fight knows the rest sooner than the live one did, so the state table leaves it out
    // of the hash: see script_hash_awaited.
    ARRAY(CueDef) log;          // the commands, each with its time
    ARRAY(int) played;          // the cues whose turn came in the last tick
    ARRAY(Appointment) agenda;  // the last is the next
    int spawn_ticks[MAX_TEAMS]; // the latest appointment of a spawn for each team
    int order_tick;             // and of an order
    CueNames names;
    int numbers;  // that the file's cues may name
    int64_t load; // of the cues that have a condition or repeat
    int heads;    // placed, or in any spawn: what a saved fight's limit counts
} Script;

// What the script means for the verdict.
typedef struct Outlook {
    bool ordered;        // an order was carried out in this tick
    bool imminent;       // a condition is met, and its cue comes in the next tick
    bool orders;         // an order is still to come
    unsigned reinforced; // the teams for which a spawn is still to come, as bits
} Outlook;

struct Battle;

// A battle's script as it stands.
const Script *battle_script(const struct Battle *battle);

// Takes on the file's cues, once the armies are placed.
void script_start(Script *script, const BattleDef *def, const Battlefield *field);

// The cue with a number.
const CueDef *script_cue(const Script *script, const BattleDef *def, int number);

// Checks a command, and adds it if it is sound; see battle_command.
bool script_accept(Script *script, const BattleDef *def, const Battlefield *field,
                   const CueDef *command, Errors *errors);

// Carries out this tick's cues.
void script_play(Script *script, const BattleDef *def, Spawner *spawner, Battlefield *field);

// `hash` carried on over the cues that wait for a condition or a timer.
uint64_t script_hash_armed(uint64_t hash, const Script *script, const BattleDef *def);

// The same over the commands whose tick has yet to come. The file's own cues are constants.
uint64_t script_hash_awaited(uint64_t hash, const Script *script, const BattleDef *def);

// How things stand at the end of a tick.
Outlook script_outlook(const Script *script, const BattleDef *def, const Battlefield *field);
