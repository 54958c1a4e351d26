// Whole messages to and from one peer who knows the code, over TCP. They come in order, once and
// unchanged, or the peer is lost. A link belongs to one thread at a time, but for link_wake.
#pragma once

#include "versus/link/address.h"

#include <stdint.h>

typedef struct Link Link;

typedef struct LinkOptions {
    Address address;
    const char *code;
    size_t most_bytes; // of a message from the peer
    // Seconds for a caller to prove itself, and for which a peer may be silent. 0 is the default.
    double greeting_seconds, silence_seconds;
    size_t most_unsent; // bytes that may wait for the peer, beside the largest message; 0 is 32 MiB
} LinkOptions;

typedef enum LinkNews {
    LINK_QUIET,       // the wait is over, or link_wake was called
    LINK_JOINED,      // there is now a peer
    LINK_MESSAGE,     // from the peer
    LINK_LOST,        // the peer is gone, or a call has failed
    LINK_TURNED_AWAY, // the host has refused a caller who was not the peer
} LinkNews;

// These numbers cross the wire, so a new one goes last.
typedef enum LinkCause {
    LINK_CLOSED,      // by the other end or the network
    LINK_SILENT,      // for too long
    LINK_NO_HOST,     // nothing listens there
    LINK_UNREACHABLE, // the name is unknown, or the call gets no answer
    LINK_STRANGER,    // what is there does not speak this protocol
    LINK_WRONG_CODE,
    LINK_FULL,      // the host has a peer, who has been heard lately
    LINK_TAMPERED,  // a message was altered, repeated or left out
    LINK_OVERSIZED, // past `most_bytes`
    LINK_FLOOD,     // too many calls or messages, or the peer does not read what it is sent
} LinkCause;

enum { LINK_CAUSES = LINK_FLOOD + 1 };

// What it points to lasts until the next link_wait.
typedef struct LinkEvent {
    LinkNews news;
    const uint8_t *bytes; // of a message
    size_t size;
    LinkCause cause;  // of a loss or a refusal
    const char *text; // the same for a player, with no capital or full stop: "the code is wrong"
    int callers;      // how many were turned away: each cause is reported at most once a second
} LinkEvent;

// Listens, for as long as it lasts. NULL if it cannot.
Link *link_host(LinkOptions options, Errors *errors);

// Calls a host. LINK_JOINED or LINK_LOST follows. NULL only if the system grants no link.
Link *link_join(LinkOptions options, Errors *errors);

// A guest's next call, after LINK_LOST or link_drop.
void link_call_again(Link *link);

// Gives what was sent a moment to arrive, and closes.
void link_destroy(Link *link);

// The port that a host listens on.
int link_port(const Link *link);

// Does the link's work until there is news, for at most `seconds`. The peer takes a link that is
// not waited on for silent.
LinkEvent link_wait(Link *link, double seconds);

// Ends the wait that is under way, or else the next. Any thread may call it.
void link_wake(Link *link);

// Queues a message of at least a byte. Without a peer it does nothing.
void link_send(Link *link, const void *bytes, size_t size);

// Parts from the peer once what was sent has gone. No more is heard of it, not even LINK_LOST.
void link_drop(Link *link);

typedef struct LinkGauge {
    double round_trip, jitter; // s, smoothed; 0 until they are known
    uint64_t sent, received;   // bytes of TCP's stream, with every peer so far
} LinkGauge;

LinkGauge link_gauge(const Link *link);

// Seconds on a clock that link_wait moves on, and that all but stands while the process is stopped
// or the machine sleeps.
double link_seconds(const Link *link);
