// A match over the network, and its rematches. It keeps the link alive on a thread of its own, and
// any thread may call it.
#pragma once

#include "versus/link/address.h"
#include "versus/online/lockstep.h"
#include "versus/terms/army.h"

enum { PLAYER_NAME_SIZE = 64, SESSION_TEXT_SIZE = 1024 };

typedef struct Session Session;

// The session copies all of it but the catalog.
typedef struct SessionOptions {
    Address address;
    const char *code;
    const char *name;       // the player's; with NULL or "", that of their team
    const Catalog *catalog; // the player's own, which must outlive the session
    const char *evidence;   // the folder in which a mismatch is saved
    double patience;        // s to wait for a player who has dropped out; 0 is for ever
    bool hands_off;         // the player will give no commands, so the other need not wait for any
} SessionOptions;

// Listens for a guest. The session takes over `terms`, even if it returns NULL.
Session *session_host(Terms *terms, SessionOptions options, Errors *errors);

// Calls a host. How that goes is in the status.
Session *session_join(SessionOptions options, Errors *errors);

// Says goodbye. Nothing may still use its terms or its fights.
void session_destroy(Session *session);

typedef enum Phase {
    PHASE_CALLING, // a guest has no terms yet
    PHASE_PLACING,
    PHASE_FIGHTING,
    PHASE_ENDED,
} Phase;

typedef enum Ending {
    ENDING_NONE,
    ENDING_REFUSED,  // a wrong code, another build or other data, or a rule that was broken
    ENDING_LOST,     // the connection
    ENDING_LEFT,     // the host has said goodbye
    ENDING_MISMATCH, // of hashes
} Ending;

typedef struct SessionStatus {
    Phase phase;
    int player;  // who is here
    int port;    // that a host listens on
    int round;   // that is being placed or fought, from 0 and through rematches
    Score score; // after the last round on which both agreed; see score_going_on
    bool ready[PLAYERS];
    bool connected; // the other player is there. A host places, and may be ready, without one
    bool met;       // or has been
    bool dropped;   // their connection is lost, and they have not said goodbye
    char names[PLAYERS][PLAYER_NAME_SIZE]; // safe to show
    double round_trip;                     // s
    uint64_t sent, received;               // bytes
    Ending ending;
    char why[SESSION_TEXT_SIZE]; // of the ending, as a sentence
} SessionStatus;

SessionStatus session_status(Session *session);

// The same, once something has changed since the last call, or after `seconds`.
SessionStatus session_wait(Session *session, double seconds);

// Takes the oldest sentence that the player has not been told: who has come or gone, who was
// refused and why, or that both use the crowd solver. False if there is none.
bool session_take_notice(Session *session, char text[SESSION_TEXT_SIZE]);

// NULL until a guest has them. They last as long as the session.
const Terms *session_terms(Session *session);

// Checks the player's army for this round and commits to it, which cannot be taken back. The fight
// begins when both have.
bool session_ready(Session *session, Army army, Errors *errors);

// The army with which the player last fought, even before they rejoined; it may be empty.
Army session_last_army(Session *session);

// A round's fight; NULL before its armies are revealed.
Lockstep *session_fight(Session *session, int round);
