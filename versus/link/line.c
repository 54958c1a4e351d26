#include "versus/link/line.h"

#include "system/clock.h"

#include <math.h>
#include <string.h>

#define BEAT_SECONDS 0.5
// An honest end sends four a second, with its pongs, and a stalled line delivers them together.
#define MOST_BEATS_A_SECOND 20.0
#define MOST_BEATS_AT_ONCE 250.0
#define SMOOTHING 0.2 // the weight of each new round trip
#define SPIKE_SECONDS 0.2

// For what this end has found, and for what the other says that it has.
static const char *const TEXTS[LINK_CAUSES][2] = {
    [LINK_CLOSED] = {"the connection was closed", "the other end closed the connection"},
    [LINK_SILENT] = {"nothing was heard for too long", "the other end heard nothing for too long"},
    [LINK_NO_HOST] = {"nobody is hosting at that address and port"},
    [LINK_UNREACHABLE] = {"the host cannot be reached"},
    [LINK_STRANGER] = {"the other end does not speak Fracas's protocol",
                       "the other end did not understand what it was sent"},
    [LINK_WRONG_CODE] = {"the code is wrong"},
    [LINK_FULL] = {"the match already has two players"},
    [LINK_TAMPERED] = {"a message was altered, repeated or left out on the way",
                       "a message to the other end was altered, repeated or left out on the way"},
    [LINK_OVERSIZED] = {"a message was too large", "a message was too large for the other end"},
    [LINK_FLOOD] = {"the other end sent a flood of empty messages",
                    "the other end had more calls or messages than it could take"},
};

Line *line_create(Socket *socket, const CodeKeys *keys, bool hosting, size_t most_bytes,
                  double now) {
    Line *line = NEW(Line, 1);
    *line = (Line){.socket = memory_require(socket), .opened = now, .heard = now, .asked = now};
    channel_open(&line->channel, keys, hosting, most_bytes);
    line->spare = MOST_BEATS_AT_ONCE;
    line->refilled = clock_seconds();
    return line;
}

void line_destroy(Line *line) {
    socket_close(line->socket);
    channel_close(&line->channel);
    free(line);
}

ChannelNews line_end(Line *line, LinkCause cause, const char *text) {
    line->cause = cause;
    line->text = text ? text : TEXTS[cause][0];
    return CHANNEL_ENDED;
}

size_t line_flush(Line *line) {
    Channel *channel = &line->channel;
    size_t left = (size_t)(channel->out.count - line->flushed);
    if (!left) return 0;
    size_t taken = socket_write(line->socket, channel->out.items + line->flushed, left);
    line->gauge.sent += taken;
    line->flushed += (int)taken;
    left -= taken;
    if ((size_t)line->flushed >= left) {
        memmove(channel->out.items, channel->out.items + line->flushed, left);
        channel->out.count = (int)left;
        line->flushed = 0;
    }
    return left;
}

// One stall, or a pong that waited behind a long message, says little about the next trip.
static void time_trip(Line *line, double now) {
    LinkGauge *gauge = &line->gauge;
    double trip = fmax(now - line->asked, 1e-6);
    if (gauge->round_trip == 0) {
        gauge->round_trip = trip;
        gauge->jitter = trip / 4;
        return;
    }
    double change = fmin(trip - gauge->round_trip, gauge->round_trip + SPIKE_SECONDS);
    gauge->round_trip += SMOOTHING * change;
    gauge->jitter += SMOOTHING * (fabs(change) - gauge->jitter);
}

void line_beat(Line *line, double now) {
    if (now - line->beaten < BEAT_SECONDS) return;
    channel_note(&line->channel, line->pinging ? NOTE_BEAT : NOTE_PING);
    if (!line->pinging) line->asked = now;
    line->pinging = true;
    line->beaten = now;
}

// By the true clock, since heartbeats pile up while this process is stopped.
static bool allow_beat(Line *line) {
    double now = clock_seconds();
    line->spare += (now - line->refilled) * MOST_BEATS_A_SECOND;
    line->spare = fmin(line->spare, MOST_BEATS_AT_ONCE) - 1;
    line->refilled = now;
    return line->spare >= 0;
}

// When all that came has been read.
static ChannelNews check_socket(Line *line) {
    switch (socket_state(line->socket)) {
    case SOCKET_ENDED:
        return line_end(line, LINK_CLOSED, NULL);
    case SOCKET_UNKNOWN_NAME:
        return line_end(line, LINK_UNREACHABLE, "the host's name is unknown");
    case SOCKET_REFUSED:
        return line_end(line, LINK_NO_HOST, NULL);
    case SOCKET_UNREACHABLE:
        return line_end(line, LINK_UNREACHABLE, NULL);
    default:
        return CHANNEL_HUNGRY;
    }
}

ChannelNews line_read(Line *line, double now) {
    Channel *channel = &line->channel;
    if (line->text) return CHANNEL_ENDED;
    if (!channel->hosting && !line->gauge.sent) line->asked = now; // the hello is yet to leave
    for (;;) {
        const uint8_t *bytes;
        size_t size = socket_peek(line->socket, &bytes), used;
        ChannelNews news = channel_read(channel, bytes, size, &used);
        socket_skip(line->socket, used);
        line->gauge.received += used;
        if (news == CHANNEL_HUNGRY) return check_socket(line);
        if (news == CHANNEL_ENDED)
            return line_end(line, channel->cause, TEXTS[channel->cause][channel->told]);
        line->heard = now;
        if (news == CHANNEL_MESSAGE) return news;
        if (news == CHANNEL_PART) continue;
        if (!allow_beat(line)) return line_end(line, LINK_FLOOD, NULL);
        if (news == CHANNEL_PING) channel_note(channel, NOTE_PONG);
        if (news == CHANNEL_PONG && line->pinging) {
            time_trip(line, now);
            line->pinging = false;
        }
        if (news == CHANNEL_GREETED && channel->hosting) line->asked = now;
        if (news == (channel->hosting ? CHANNEL_PROVED : CHANNEL_GREETED)) time_trip(line, now);
        if (news == CHANNEL_PROVED) {
            line->opened = line->beaten = now;
            socket_widen(line->socket);
            return news;
        }
    }
}

void line_part(Line *line, double now) {
    // Whatever a caller sends in place of the code, its refusal is the same.
    bool stranger = line->cause == LINK_STRANGER && !line->channel.keyed;
    if (!line->channel.told) channel_part(&line->channel, stranger ? LINK_WRONG_CODE : line->cause);
    line->opened = line->heard = now;
}

bool line_linger(Line *line, double now) {
    if (!line->channel.keyed && !line->channel.hosting) return true;
    uint64_t sent = line->gauge.sent;
    if (!line_flush(line)) socket_finish(line->socket);
    const uint8_t *bytes;
    // A stranger's bytes are left where they are, so that it cannot keep the host reading.
    size_t size = line->channel.proved ? socket_peek(line->socket, &bytes) : 0;
    socket_skip(line->socket, size);
    if (size || line->gauge.sent > sent) line->heard = now;
    return socket_state(line->socket) != SOCKET_OPEN;
}
