// The record of an online match: both players' entries, and the rounds that they make. It holds
// each entry to the rules, whoever's it is, and knows nothing of sockets or threads.
#pragma once

#include "versus/online/message.h"
#include "versus/terms/army.h"

// A turn is at least this long, which bounds the traffic and the commands in a second.
enum { TURN_TICKS = 3 };

// How far a player's turns may run ahead of their checks. So none can go on without comparing
// hashes, or fill the other's memory.
enum { MOST_LEAD_TICKS = 10 * TICKS_PER_SECOND };

typedef struct TimedCommand {
    int tick;
    Command command;
} TimedCommand;

// One player's part in a round.
typedef struct Part {
    bool committed, revealed;
    uint8_t commitment[COMMITMENT_BYTES];
    bool has_army; // the player's own is known before it is revealed
    Army army;
    int sealed; // the last tick of their turns
    ARRAY(TimedCommand) commands;
    ARRAY(Check) checks;
    int checked; // the last tick of those
    bool finished;
    Arena arena; // of what its reveal made
} Part;

typedef struct Round {
    int number;
    int first_entry;
    Part parts[PLAYERS];
    BattleDef *def;      // once both armies are known
    const char *warning; // about that battle, or NULL
    int parted;          // the tick in which the two battles first differ, or 0
} Round;

typedef struct Entry {
    MessageKind kind;
    int player;
    Bytes bytes;
} Entry;

typedef struct Ledger {
    const Terms *terms;
    bool crowd; // replaces the solver of the battles to come
    Score score;
    ARRAY(Round *) rounds; // the last is under way
    ARRAY(Entry) entries;
} Ledger;

Ledger ledger_start(const Terms *terms, int round, Score score);
void ledger_free(Ledger *ledger);

Round *ledger_round(const Ledger *ledger);

// Whether both armies are revealed.
bool round_is_fought(const Round *round);

// Adds an entry, which message_read gave from `bytes`. One that breaks a rule changes nothing, and
// the first error then follows its player's name: "changed their army after committing to it".
bool ledger_enter(Ledger *ledger, const Message *message, Blob bytes, Errors *errors);

// Strikes out a guest's commitment that has not been revealed. They have seen nothing by then.
void ledger_void_commitment(Ledger *ledger);

// What binds a player to the text of an army, and hides it until the salt is shown.
void ledger_commitment(int round, int player, const uint8_t salt[SALT_BYTES], Blob army,
                       uint8_t commitment[COMMITMENT_BYTES]);

// The tick, from 1, in which two checks of the same second first differ; or 0.
int check_parting(const Check *a, const Check *b);
