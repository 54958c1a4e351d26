// One end of a connection as bytes in and bytes out, with no socket and no clock.
//
//   guest: MARK, Hello
//   host:  MARK, CHANNEL_YES, Answer; or MARK, a LinkCause, and nothing more
//   guest: its stream's header, and a heartbeat, which proves it
//   host:  a heartbeat, which lets it in; or a farewell
//
// A frame is the size of its contents in a byte, that byte inverted, and the contents sealed by
// crypto_secretstream. The size must be trusted before the seal can be checked, so frames are kept
// small: a false one is found out within 272 bytes.
#pragma once

#include "versus/link/greeting.h"
#include "versus/link/link.h"

enum {
    CHANNEL_MARK_BYTES = 4,
    CHANNEL_YES = 0xff,
    FRAME_MOST_BYTES = 255,
    FRAME_SIZE_BYTES = 2,
    FRAME_SEAL_BYTES = crypto_secretstream_xchacha20poly1305_ABYTES,
};

typedef enum FrameKind {
    FRAME_DATA = crypto_secretstream_xchacha20poly1305_TAG_MESSAGE,   // a message, or part of one
    FRAME_NOTE = crypto_secretstream_xchacha20poly1305_TAG_PUSH,      // a Note
    FRAME_FAREWELL = crypto_secretstream_xchacha20poly1305_TAG_FINAL, // a LinkCause
} FrameKind;

typedef enum Note {
    NOTE_BEAT,
    NOTE_PING, // a heartbeat that wants a pong
    NOTE_PONG,
    NOTE_LONG, // and the size, in 4 bytes from the lowest, of a message that fills several frames
} Note;

// What is to be read next.
typedef enum ChannelStage {
    CHANNEL_AT_MARK,
    CHANNEL_AT_HELLO,
    CHANNEL_AT_VERDICT,
    CHANNEL_AT_ANSWER,
    CHANNEL_AT_HEADER,
    CHANNEL_AT_SIZE,
    CHANNEL_AT_FRAME,
    CHANNEL_AT_END,
} ChannelStage;

typedef struct Channel {
    const CodeKeys *keys;
    bool hosting;
    size_t most_bytes;
    Greeting greeting;
    ChannelStage stage;
    bool keyed, proved, parted;
    uint8_t piece[FRAME_MOST_BYTES + FRAME_SEAL_BYTES]; // of the stage, as far as it has come
    size_t have, need;
    ARRAY(uint8_t) message;
    size_t missing;     // of a long message
    ARRAY(uint8_t) out; // for the owner to send and remove
    LinkCause cause;    // at the end
    bool told;          // the cause is the other end's
} Channel;

typedef enum ChannelNews {
    CHANNEL_HUNGRY,  // all the bytes are used
    CHANNEL_GREETED, // the other end's greeting is good, and this one can send
    CHANNEL_PROVED,  // its first frame is good
    CHANNEL_PART,    // of a long message
    CHANNEL_MESSAGE, // in `message`, until the next read
    CHANNEL_BEAT,    // or an empty frame
    CHANNEL_PING,
    CHANNEL_PONG,
    CHANNEL_ENDED, // for `cause`, and for good
} ChannelNews;

// A guest's hello is then in `out`. The keys must outlive the channel.
void channel_open(Channel *channel, const CodeKeys *keys, bool hosting, size_t most_bytes);

void channel_close(Channel *channel);

// Reads any bytes, up to the first news, and says how many it used.
ChannelNews channel_read(Channel *channel, const uint8_t *bytes, size_t size, size_t *used);

// These three add to `out`, after CHANNEL_GREETED.
void channel_send(Channel *channel, const void *message, size_t size);
void channel_note(Channel *channel, Note note);
void channel_seal(Channel *channel, FrameKind kind, const void *contents, uint8_t size);

// Adds a farewell, or a host's refusal of a caller whom it has not greeted. Nothing can follow.
void channel_part(Channel *channel, LinkCause cause);
