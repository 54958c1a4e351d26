#include "versus/link/link.h"

#include "system/clock.h"
#include "versus/link/porch.h"

#include <math.h>
#include <stdatomic.h>

#define GREETING_SECONDS 10.0
#define SILENCE_SECONDS 15.0
#define REPLACE_SECONDS 3.0 // of the peer's silence, after which a caller may take its place
#define ECHO_SECONDS 0.5    // for which a peer that has died may still be heard
#define TURN_SECONDS 0.05   // between looks at the deadlines
#define MOST_TURN_SECONDS 0.5
// link_destroy waits for a peer who shows no life, and for any.
#define PARTING_SECONDS 2.0
#define MOST_PARTING_SECONDS 10.0

enum { MOST_UNSENT_BYTES = 32 << 20 };

struct Link {
    LinkOptions options;
    bool hosting;
    CodeKeys keys;
    Net *net;
    Line *peer; // or a guest's call
    Porch porch;
    size_t largest;    // that the peer was sent, in frames
    LinkGauge past;    // of former peers
    double now, clock; // see turn
    atomic_bool woken;
};

static Link *create(LinkOptions options, bool hosting, Errors *errors) {
    Link *link = NEW(Link, 1);
    if (!code_keys(options.code ? options.code : "", &link->keys))
        errors_add(errors, "there is not enough memory to make a key from the code");
    else if (link->net = net_create(), !link->net)
        errors_add(errors, "the system grants no access to the network");
    if (!link->net) {
        free(link);
        return NULL;
    }
    options.code = NULL;
    if (options.greeting_seconds <= 0) options.greeting_seconds = GREETING_SECONDS;
    if (options.silence_seconds <= 0) options.silence_seconds = SILENCE_SECONDS;
    if (!options.most_unsent) options.most_unsent = MOST_UNSENT_BYTES;
    link->options = options;
    link->hosting = hosting;
    link->clock = clock_seconds();
    return link;
}

Link *link_host(LinkOptions options, Errors *errors) {
    if (!options.code || !*options.code) {
        errors_add(errors, "the code is empty");
        return NULL;
    }
    Link *link = create(options, true, errors);
    if (!link) return NULL;
    Address *address = &link->options.address;
    const char *why = address->port < 0 || address->port > UINT16_MAX
                          ? "the port is a number from 0 to 65535"
                          : net_listen(link->net, address->host, &address->port);
    if (!why) return link;
    errors_add(errors, "cannot listen on port %d%s%s: %s", address->port,
               *address->host ? " of " : "", address->host, why);
    link_destroy(link);
    return NULL;
}

Link *link_join(LinkOptions options, Errors *errors) {
    Link *link = create(options, false, errors);
    if (link) link_call_again(link);
    return link;
}

// Waits, and moves the link's own clock on. That clock all but stands while the process is stopped
// or busy elsewhere, since the other end could not have been heard then.
static void turn(Link *link, double seconds) {
    net_wait(link->net, seconds);
    double clock = clock_seconds();
    link->now += fmin(clock - link->clock, MOST_TURN_SECONDS);
    link->clock = clock;
}

static Line *open_line(Link *link, Socket *socket) {
    return line_create(socket, &link->keys, link->hosting, link->options.most_bytes, link->now);
}

void link_call_again(Link *link) {
    if (link->hosting || link->peer) return;
    turn(link, 0);
    const Address *address = &link->options.address;
    link->peer = open_line(link, net_call(link->net, address->host, address->port));
}

static bool is_joined(const Link *link) {
    return link->peer && link->peer->channel.proved;
}

static LinkEvent lose_peer(Link *link) {
    LinkEvent event = {.news = LINK_LOST, .cause = link->peer->cause, .text = link->peer->text};
    LinkGauge gauge = link_gauge(link);
    link->past = (LinkGauge){.sent = gauge.sent, .received = gauge.received};
    link->largest = 0;
    porch_leave(&link->porch, link->peer, link->now);
    link->peer = NULL;
    return event;
}

void link_drop(Link *link) {
    if (!link->peer) return;
    if (!link->peer->text) line_end(link->peer, LINK_CLOSED, NULL);
    lose_peer(link);
}

void link_destroy(Link *link) {
    if (!link) return;
    turn(link, 0);
    link_drop(link);
    while (link->now - porch_linger(&link->porch, MOST_PARTING_SECONDS, link->now) <
           PARTING_SECONDS)
        turn(link, TURN_SECONDS);
    porch_free(&link->porch);
    net_destroy(link->net);
    sodium_memzero(&link->keys, sizeof link->keys);
    free(link);
}

static void flush_peer(Link *link) {
    if (line_flush(link->peer) > link->options.most_unsent + link->largest)
        line_end(link->peer, LINK_FLOOD, "the other end does not read what it is sent");
}

static LinkEvent hear_peer(Link *link) {
    Line *peer = link->peer;
    ChannelNews news = line_read(peer, link->now);
    if (news == CHANNEL_HUNGRY && !is_joined(link)) {
        if (link->now - peer->opened > link->options.greeting_seconds)
            news = line_end(peer, LINK_UNREACHABLE, "the host does not answer");
    } else if (news == CHANNEL_HUNGRY) {
        double silence = link->now - peer->heard;
        if (silence > link->options.silence_seconds ||
            (silence > REPLACE_SECONDS && porch_next(&link->porch)))
            news = line_end(peer, LINK_SILENT, NULL);
    }
    if (news == CHANNEL_ENDED) return lose_peer(link);
    if (is_joined(link)) line_beat(peer, link->now);
    flush_peer(link);
    if (news != CHANNEL_MESSAGE)
        return (LinkEvent){.news = news == CHANNEL_PROVED ? LINK_JOINED : LINK_QUIET};
    return (LinkEvent){.news = LINK_MESSAGE,
                       .bytes = peer->channel.message.items,
                       .size = (size_t)peer->channel.message.count};
}

// A caller with the code waits until the peer has shown that it lives, or has been lost. So a guest
// who comes straight back gets in, even if the end of its old connection never arrives.
static LinkEvent hear_callers(Link *link) {
    Porch *porch = &link->porch;
    porch_greet(porch, link->options.greeting_seconds, link->now);
    Socket *socket = net_accept(link->net);
    if (socket) porch_enter(porch, open_line(link, socket), link->now);
    Line *caller = porch_next(porch);
    if (caller && !link->peer) {
        porch_admit(porch, caller);
        link->peer = caller;
        caller->heard = link->now;
        channel_note(&caller->channel, NOTE_BEAT);
        line_flush(caller);
        return (LinkEvent){.news = LINK_JOINED};
    }
    if (caller && link->peer->heard > caller->opened + ECHO_SECONDS &&
        socket_state(link->peer->socket) == SOCKET_OPEN) {
        line_end(caller, LINK_FULL, NULL);
        porch_refuse(porch, caller, link->now);
    }
    return porch_report(porch, link->now);
}

LinkEvent link_wait(Link *link, double seconds) {
    double deadline = clock_seconds() + seconds;
    for (turn(link, 0);; turn(link, fmin(deadline - link->clock, TURN_SECONDS))) {
        porch_linger(&link->porch, fmax(link->options.silence_seconds, MOST_PARTING_SECONDS),
                     link->now);
        LinkEvent event = {.news = LINK_QUIET};
        if (link->hosting) event = hear_callers(link);
        if (event.news == LINK_QUIET && link->peer) event = hear_peer(link);
        if (event.news != LINK_QUIET || atomic_exchange(&link->woken, false) ||
            link->clock >= deadline)
            return event;
    }
}

void link_wake(Link *link) {
    atomic_store(&link->woken, true);
    net_wake(link->net);
}

void link_send(Link *link, const void *bytes, size_t size) {
    if (!is_joined(link) || link->peer->text) return;
    Line *peer = link->peer;
    int before = peer->channel.out.count;
    channel_send(&peer->channel, bytes, size);
    size_t framed = (size_t)(peer->channel.out.count - before);
    if (framed > link->largest) link->largest = framed;
    flush_peer(link);
}

double link_seconds(const Link *link) {
    return link->now;
}

int link_port(const Link *link) {
    return link->options.address.port;
}

LinkGauge link_gauge(const Link *link) {
    LinkGauge gauge = is_joined(link) ? link->peer->gauge : (LinkGauge){0};
    gauge.sent += link->past.sent;
    gauge.received += link->past.received;
    return gauge;
}
