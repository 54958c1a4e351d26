// The inside of a session, for the files of this folder.
#pragma once

#include "system/thread.h"
#include "versus/link/link.h"
#include "versus/online/ledger.h"
#include "versus/online/session.h"

// How far the present connection has come.
typedef enum Seating {
    SEATING_NONE, // there is no peer
    SEATING_HELLO,
    SEATING_MANIFEST, // the data differs, and each waits to learn how
    SEATING_TERMS,    // this and the next two are a guest's
    SEATING_WELCOME,
    SEATING_BACKLOG,
    SEATING_DONE,
} Seating;

// The player's own army, from its commitment until it is revealed.
typedef struct Pledge {
    int round;
    uint8_t salt[SALT_BYTES];
    const char *text; // or NULL
} Pledge;

struct Session {
    // Constant.
    int player;
    SessionOptions options;
    Edition build;
    const char *manifest;
    Thread *thread;
    // The thread's own, but for link_wake.
    Link *link;
    Introduction other;
    uint8_t ticket[TICKET_BYTES];
    int first_shared; // the entry from which that guest's are counted
    int unsent;       // the first entry that the peer may lack
    int backlog;      // entries still to come in SEATING_BACKLOG
    int tamperings;
    double connected_at, lost_at, refused_since, call_at; // s; 0 is not
    // The rest is shared, under the lock.
    Mutex *lock;
    CondVar *changed;
    Arena arena;
    Terms *terms;
    Ledger ledger; // once there are terms
    Seating seating;
    bool welcomed; // a guest holds `ticket`
    Pledge pledge;
    Army last_army;
    Arena welcome;            // holds that army if it came with a welcome
    ARRAY(Lockstep *) fights; // by the ledger's rounds
    SessionStatus status;     // but for what follows from the ledger
    ARRAY(char *) notices;
    const char *foul;      // that a fight has found, for the thread to refuse
    int blameless_through; // the last tick whose commands came from an earlier guest
    LinkGauge gauge;
    bool news, stopping;
};

// All of these are called with the lock.

// session.c

void session_notice(Session *session, const char *format, ...) PRINTF_LIKE(2, 3);

// Only the first ending counts.
void session_end(Session *session, Ending ending, const char *format, ...) PRINTF_LIKE(3, 4);

// Wakes whoever waits for the status to change.
void session_announce(Session *session);

// Names a player, after their team if they have given no name.
void session_name(Session *session, int player, const char *name);

// Adds an entry from the peer, and does what follows from it. See ledger_enter.
bool session_enter(Session *session, const Message *message, Blob bytes, Errors *errors);

// The same for one of the player's own, which the thread then sends.
void session_post(Session *session, Message message);

// Reveals the player's army if it is time to.
void session_reveal(Session *session);

// wire.c

// The thread, whose context is the session. It takes the lock itself.
void wire_run(void *context);
void wire_send(Session *session, Message message);

// Tells the peer what they did, which follows their name, and parts from them. A host waits for
// another guest.
void wire_refuse(Session *session, const char *deed);

// Parts from the peer without a word.
void wire_part(Session *session);

// seating.c

void seating_begin(Session *session);

// Takes a message of the handshake. It lets go of the lock while it opens the terms.
void seating_take(Session *session, const Message *message);

// Both now have the same ledger, or soon will.
void seating_finish(Session *session);

// lockstep.c

Lockstep *lockstep_create(Session *session, Round *round);
void lockstep_destroy(Lockstep *lockstep);

// Notes that all that both have sealed so far is in the past.
void lockstep_rejoin(Lockstep *lockstep);

// Ends the session, since the two battles differ from this tick on, and saves the evidence.
void lockstep_mismatch(Lockstep *lockstep, int tick);
