#include "versus/link/channel.h"

#include <string.h>

// It names neither the program nor a version, and begins no text.
static const uint8_t MARK[CHANNEL_MARK_BYTES] = {0xf7, 0xac, 0xa5, 0x9d};

enum { LONG_NOTE_BYTES = 5, MOST_MESSAGE_BYTES = 1 << 29 }; // an array counts in an int

static uint8_t *extend(Channel *channel, size_t size) {
    array_reserve(&channel->out, channel->out.count + (int)size);
    channel->out.count += (int)size;
    return channel->out.items + channel->out.count - size;
}

static void put(Channel *channel, const void *bytes, size_t size) {
    memcpy(extend(channel, size), bytes, size);
}

static void put_verdict(Channel *channel, uint8_t verdict) {
    put(channel, MARK, sizeof MARK);
    put(channel, &verdict, 1);
}

void channel_seal(Channel *channel, FrameKind kind, const void *contents, uint8_t size) {
    if (!channel->keyed || channel->parted) return;
    uint8_t *frame = extend(channel, FRAME_SIZE_BYTES + FRAME_SEAL_BYTES + (size_t)size);
    frame[0] = size;
    frame[1] = (uint8_t)~size;
    crypto_secretstream_xchacha20poly1305_push(&channel->greeting.out, frame + FRAME_SIZE_BYTES,
                                               NULL, contents, size, NULL, 0, (uint8_t)kind);
}

void channel_note(Channel *channel, Note note) {
    channel_seal(channel, FRAME_NOTE, &(uint8_t){(uint8_t)note}, 1);
}

void channel_send(Channel *channel, const void *message, size_t size) {
    if (size > MOST_MESSAGE_BYTES) memory_exhausted();
    if (size > FRAME_MOST_BYTES) {
        uint8_t note[LONG_NOTE_BYTES] = {NOTE_LONG};
        for (int i = 1; i < LONG_NOTE_BYTES; i++)
            note[i] = (uint8_t)(size >> 8 * (i - 1));
        channel_seal(channel, FRAME_NOTE, note, sizeof note);
    }
    for (size_t at = 0; at < size; at += FRAME_MOST_BYTES)
        channel_seal(channel, FRAME_DATA, (const uint8_t *)message + at,
                     (uint8_t)(size - at < FRAME_MOST_BYTES ? size - at : FRAME_MOST_BYTES));
}

void channel_part(Channel *channel, LinkCause cause) {
    if (channel->keyed)
        channel_seal(channel, FRAME_FAREWELL, &(uint8_t){(uint8_t)cause}, 1);
    else if (channel->hosting && !channel->parted)
        put_verdict(channel, (uint8_t)cause);
    channel->parted = true;
}

static ChannelNews expect(Channel *channel, ChannelStage stage, size_t size, ChannelNews news) {
    channel->stage = stage;
    channel->need = size;
    channel->have = 0;
    return news;
}

static ChannelNews end(Channel *channel, LinkCause cause) {
    channel->cause = cause;
    return expect(channel, CHANNEL_AT_END, 0, CHANNEL_ENDED);
}

static ChannelNews end_as_told(Channel *channel, uint8_t cause) {
    channel->told = true;
    return end(channel, cause < LINK_CAUSES ? (LinkCause)cause : LINK_CLOSED);
}

void channel_open(Channel *channel, const CodeKeys *keys, bool hosting, size_t most_bytes) {
    if (most_bytes > MOST_MESSAGE_BYTES) most_bytes = MOST_MESSAGE_BYTES;
    *channel =
        (Channel){.keys = keys, .hosting = hosting, .most_bytes = most_bytes, .need = sizeof MARK};
    if (hosting) return;
    Hello hello = greeting_begin(&channel->greeting, keys);
    put(channel, MARK, sizeof MARK);
    put(channel, &hello, sizeof hello);
}

void channel_close(Channel *channel) {
    array_free(&channel->message);
    array_free(&channel->out);
    sodium_memzero(&channel->greeting, sizeof channel->greeting);
}

static ChannelNews read_hello(Channel *channel) {
    Answer answer;
    if (!greeting_answer(&channel->greeting, channel->keys, (Hello *)channel->piece, &answer))
        return end(channel, LINK_WRONG_CODE);
    channel->keyed = true;
    put_verdict(channel, CHANNEL_YES);
    put(channel, &answer, sizeof answer);
    return expect(channel, CHANNEL_AT_HEADER, sizeof(StreamHeader), CHANNEL_GREETED);
}

// Anyone could have sent a refusal, so only those that a host gives are believed.
static ChannelNews read_verdict(Channel *channel) {
    uint8_t verdict = channel->piece[0];
    if (verdict == CHANNEL_YES)
        return expect(channel, CHANNEL_AT_ANSWER, sizeof(Answer), CHANNEL_HUNGRY);
    if (verdict == LINK_WRONG_CODE || verdict == LINK_SILENT || verdict == LINK_FLOOD)
        return end_as_told(channel, verdict);
    return end(channel, LINK_STRANGER);
}

static ChannelNews read_answer(Channel *channel) {
    StreamHeader header;
    if (!greeting_accept(&channel->greeting, channel->keys, (Answer *)channel->piece, &header))
        return end(channel, LINK_TAMPERED);
    channel->keyed = true;
    put(channel, &header, sizeof header);
    channel_note(channel, NOTE_BEAT);
    return expect(channel, CHANNEL_AT_SIZE, FRAME_SIZE_BYTES, CHANNEL_GREETED);
}

static ChannelNews read_note(Channel *channel, const uint8_t *note, size_t size) {
    if (size == 1 && note[0] == NOTE_BEAT) return CHANNEL_BEAT;
    if (size == 1 && note[0] == NOTE_PING) return CHANNEL_PING;
    if (size == 1 && note[0] == NOTE_PONG) return CHANNEL_PONG;
    if (size != LONG_NOTE_BYTES || note[0] != NOTE_LONG || channel->missing)
        return end(channel, LINK_STRANGER);
    for (int i = 1; i < LONG_NOTE_BYTES; i++)
        channel->missing |= (size_t)note[i] << 8 * (i - 1);
    if (channel->missing > channel->most_bytes) return end(channel, LINK_OVERSIZED);
    if (channel->missing <= FRAME_MOST_BYTES) return end(channel, LINK_STRANGER);
    channel->message.count = 0;
    return CHANNEL_PART;
}

// Memory is taken as a message comes, and not on the word of its note.
static ChannelNews read_data(Channel *channel, const uint8_t *data, size_t size) {
    if (!size) return CHANNEL_BEAT;
    if (!channel->missing) {
        if (size > channel->most_bytes) return end(channel, LINK_OVERSIZED);
        channel->missing = size;
        channel->message.count = 0;
    }
    if (size != (channel->missing < FRAME_MOST_BYTES ? channel->missing : FRAME_MOST_BYTES))
        return end(channel, LINK_STRANGER);
    array_reserve(&channel->message, channel->message.count + (int)size);
    memcpy(channel->message.items + channel->message.count, data, size);
    channel->message.count += (int)size;
    channel->missing -= size;
    return channel->missing ? CHANNEL_PART : CHANNEL_MESSAGE;
}

static ChannelNews read_frame(Channel *channel) {
    uint8_t contents[FRAME_MOST_BYTES], kind;
    size_t size = channel->need - FRAME_SEAL_BYTES;
    if (crypto_secretstream_xchacha20poly1305_pull(&channel->greeting.in, contents, NULL, &kind,
                                                   channel->piece, channel->need, NULL, 0))
        return end(channel, LINK_TAMPERED);
    expect(channel, CHANNEL_AT_SIZE, FRAME_SIZE_BYTES, CHANNEL_HUNGRY);
    if (kind == FRAME_FAREWELL && size == 1) return end_as_told(channel, contents[0]);
    if (!channel->proved) {
        channel->proved = kind == FRAME_NOTE && size == 1 && contents[0] == NOTE_BEAT;
        return channel->proved ? CHANNEL_PROVED : end(channel, LINK_STRANGER);
    }
    if (kind == FRAME_NOTE) return read_note(channel, contents, size);
    return kind == FRAME_DATA ? read_data(channel, contents, size) : end(channel, LINK_STRANGER);
}

static ChannelNews read_piece(Channel *channel) {
    const uint8_t *piece = channel->piece;
    switch (channel->stage) {
    case CHANNEL_AT_MARK:
        return channel->hosting ? expect(channel, CHANNEL_AT_HELLO, sizeof(Hello), CHANNEL_HUNGRY)
                                : expect(channel, CHANNEL_AT_VERDICT, 1, CHANNEL_HUNGRY);
    case CHANNEL_AT_HELLO:
        return read_hello(channel);
    case CHANNEL_AT_VERDICT:
        return read_verdict(channel);
    case CHANNEL_AT_ANSWER:
        return read_answer(channel);
    case CHANNEL_AT_HEADER:
        greeting_finish(&channel->greeting, (const StreamHeader *)piece);
        return expect(channel, CHANNEL_AT_SIZE, FRAME_SIZE_BYTES, CHANNEL_HUNGRY);
    case CHANNEL_AT_SIZE:
        if ((piece[0] ^ piece[1]) != 0xff) return end(channel, LINK_TAMPERED);
        return expect(channel, CHANNEL_AT_FRAME, (size_t)piece[0] + FRAME_SEAL_BYTES,
                      CHANNEL_HUNGRY);
    default:
        return read_frame(channel);
    }
}

ChannelNews channel_read(Channel *channel, const uint8_t *bytes, size_t size, size_t *used) {
    ChannelNews news = channel->stage == CHANNEL_AT_END ? CHANNEL_ENDED : CHANNEL_HUNGRY;
    for (*used = 0; news == CHANNEL_HUNGRY && *used < size;) {
        size_t step = channel->need - channel->have;
        if (step > size - *used) step = size - *used;
        memcpy(channel->piece + channel->have, bytes + *used, step);
        channel->have += step;
        *used += step;
        if (channel->stage == CHANNEL_AT_MARK && memcmp(channel->piece, MARK, channel->have) != 0)
            return end(channel, LINK_STRANGER);
        if (channel->have == channel->need) news = read_piece(channel);
    }
    return news;
}
