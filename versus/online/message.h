// What two players say to each other, to and from bytes. docs/two-players.md has the protocol.
#pragma once

#include "sim/cue.h"
#include "sim/replay/codec.h"
#include "versus/score.h"

enum { PROTOCOL_VERSION = 1 };

enum { TICKET_BYTES = 16, SALT_BYTES = 32, COMMITMENT_BYTES = 32 };
enum { MESSAGE_NAME_SIZE = 64, MESSAGE_VERSION_SIZE = 32, MESSAGE_TEXT_SIZE = 768 };
enum { TURN_MOST_COMMANDS = 5, CHECK_TICKS = TICKS_PER_SECOND };

typedef enum MessageKind {
    MESSAGE_HELLO,
    MESSAGE_MANIFEST, // `blob`: see edition_own
    MESSAGE_TERMS,    // `blob`: a parcel
    MESSAGE_WELCOME,  // `blob`: the guest's last army
    MESSAGE_REFUSAL,  // `text`
    MESSAGE_GOODBYE,
    // The rest are entries of the ledger, and have a `player`.
    MESSAGE_COMMIT,
    MESSAGE_REVEAL, // `blob`: an army
    MESSAGE_TURN,
    MESSAGE_CHECK,
    MESSAGE_KIND_COUNT
} MessageKind;

// What must be alike for two programs to fight the same battle.
typedef struct Edition {
    int protocol;
    char version[MESSAGE_VERSION_SIZE];
    uint64_t source, data, rounding; // digests
} Edition;

typedef struct Introduction {
    Edition build; // of another protocol, only the first two members are read
    char name[MESSAGE_NAME_SIZE];
    bool resumes;                 // the guest has been welcomed before, and remembers it
    uint8_t ticket[TICKET_BYTES]; // from then
    int held;                     // of the host's entries since
} Introduction;

typedef struct Welcome {
    uint8_t ticket[TICKET_BYTES];
    bool crowd; // every battle is fought on the crowd solver
    int held;   // of the guest's entries, for one who resumes
    // For one who does not.
    int round;
    Score score;
    int backlog; // the entries of this round, by both players, that follow
} Welcome;

typedef enum CommandKind {
    COMMAND_CONTROL,
    COMMAND_RELEASE,
    COMMAND_ORDER,
    COMMAND_KIND_COUNT
} CommandKind;

// The few cues that a player may give.
typedef struct Command {
    CommandKind kind;
    int unit; // for an order, NO_OWNER is the whole team
    Intent intent;
    Order order;
} Command;

// All that a player does in the ticks after their last turn. The commands act in the first.
typedef struct Turn {
    int ticks;
    Command commands[TURN_MOST_COMMANDS];
    int count;
} Turn;

// The hashes of the ticks after a player's last check: CHECK_TICKS of them, or up to the verdict.
typedef struct Check {
    int ticks;
    uint64_t hash;               // of the last
    uint16_t marks[CHECK_TICKS]; // the low bits of each one's glance: see Trace
    bool final;
    int winner; // of a final one: a team, or -1
} Check;

typedef struct Blob {
    const uint8_t *bytes;
    int size;
} Blob;

static inline Blob blob_of(const char *text) {
    return (Blob){(const uint8_t *)text, (int)strlen(text)};
}

typedef struct Message {
    MessageKind kind;
    int player;
    Blob blob;
    union {
        Introduction hello;
        Welcome welcome;
        char text[MESSAGE_TEXT_SIZE];
        uint8_t commitment[COMMITMENT_BYTES];
        uint8_t salt[SALT_BYTES];
        Turn turn;
        Check check;
    };
} Message;

static inline bool message_is_entry(const Message *message) {
    return message->kind >= MESSAGE_COMMIT;
}

// Its bytes, to be freed. Numbers are rounded, and held to their ranges.
Bytes message_write(const Message *message);

// Reads bytes that may be hostile, and returns what is wrong with them, or NULL. Its `blob` points
// into them, and its text is safe to show.
const char *message_read(const uint8_t *bytes, size_t size, Message *message);

// Whether two commands would be read as the same.
bool command_equals(const Command *a, const Command *b);
