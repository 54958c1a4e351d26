// One connection: a channel on a socket, with its heartbeats. `now` is the link's own clock.
#pragma once

#include "system/net/net.h"
#include "versus/link/channel.h"

typedef struct Line {
    Socket *socket;
    Channel channel;
    int flushed;     // bytes of the channel's `out`
    double opened;   // when it was made, proved or parted from
    double heard;    // when the last good frame came
    double beaten;   // when the last heartbeat left
    double asked;    // when the greeting or the ping left that is being timed
    bool pinging;    // and has had no pong
    double spare;    // heartbeats that the other end may yet send
    double refilled; // when, by clock_seconds
    LinkGauge gauge;
    LinkCause cause; // at the end
    const char *text;
} Line;

// It takes over the socket.
Line *line_create(Socket *socket, const CodeKeys *keys, bool hosting, size_t most_bytes,
                  double now);

void line_destroy(Line *line);

// Reads up to the next CHANNEL_PROVED, CHANNEL_MESSAGE or CHANNEL_ENDED; else CHANNEL_HUNGRY.
ChannelNews line_read(Line *line, double now);

// Sets the cause and its text, and returns CHANNEL_ENDED.
ChannelNews line_end(Line *line, LinkCause cause, const char *text);

// Sends a heartbeat if one is due.
void line_beat(Line *line, double now);

// Hands the socket what it will take, and returns how many bytes are left.
size_t line_flush(Line *line);

// Says farewell, for the line's cause.
void line_part(Line *line, double now);

// After that, sends what is left and ignores what comes. True once the other end has closed too.
bool line_linger(Line *line, double now);
