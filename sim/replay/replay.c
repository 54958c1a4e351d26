#include "sim/replay/store.h"

#include "base/words.h"
#include "sim/snapshot/bake.h"

#include <zstd.h>
#include <zstd_errors.h>

enum { CHUNK_FULL_BYTES = 8 << 20, REWIND_KB_A_UNIT = 160 };

// Errors of prediction hardly repeat, so searching harder for matches saves nothing.
enum { ZSTD_LEVEL = 1 };

Bytes block_pack(const Bytes *plain) {
    size_t room = ZSTD_compressBound((size_t)plain->count);
    uint8_t *scratch = NEW(uint8_t, room);
    FREE_ON_FAILURE(scratch);
    ZSTD_CCtx *context = memory_require(ZSTD_createCCtx());
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, ZSTD_LEVEL);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    size_t size = ZSTD_compress2(context, scratch, room, plain->items, (size_t)plain->count);
    ZSTD_freeCCtx(context);
    if (ZSTD_isError(size)) memory_exhausted(); // it had room for the worst case
    Bytes packed = {memcpy(NEW(uint8_t, size), scratch, size), (int)size, (int)size};
    free(scratch);
    return packed;
}

size_t block_size(const void *packed, size_t size) {
    unsigned long long length = ZSTD_getFrameContentSize(packed, size);
    return length > BLOCK_MAX_MB << 20 ? 0 : (size_t)length;
}

const char *block_unpack(const void *packed, size_t size, Bytes *plain) {
    size_t length = block_size(packed, size);
    if (!length) return "the size of a block";
    array_reserve(plain, (int)length);
    plain->count = (int)length;
    size_t unpacked = ZSTD_decompress(plain->items, length, packed, size);
    if (ZSTD_getErrorCode(unpacked) == ZSTD_error_memory_allocation) memory_exhausted();
    return unpacked == length ? NULL : "a block's checksum";
}

Replay *replay_adopt(Assets *assets, int cap_mb) {
    Replay *replay = NEW(Replay, 1);
    replay->assets = assets;
    replay->cap = (size_t)cap_mb << 20;
    replay->last_tick = replay->seen_tick = replay->cursor.chunk = -1;
    replay->version = REPLAY_VERSION;
    return replay;
}

int replay_rewind_mb(int units) {
    return clampi(units * REWIND_KB_A_UNIT >> 10, REPLAY_REWIND_MB, REPLAY_MAX_FILE_MB);
}

Replay *replay_create(const Assets *assets, int cap_mb) {
    return replay_adopt(assets_copy(assets), cap_mb);
}

void replay_destroy(Replay *replay) {
    if (!replay) return;
    for (int i = 0; i < replay->chunks.count; i++)
        array_free(&replay->chunks.items[i].packed);
    array_free(&replay->chunks);
    array_free(&replay->open.packed);
    array_free(&replay->pending);
    snapshot_free(&replay->frame);
    frame_history_clear(&replay->history);
    array_free(&replay->cursor.bytes);
    frame_history_clear(&replay->cursor.history);
    snapshot_free(&replay->cursor.from);
    snapshot_free(&replay->cursor.to);
    assets_destroy(replay->assets);
    free(replay);
}

void replay_count_chunk(Replay *replay, const Chunk *chunk, int sign) {
    replay->bytes += (size_t)(sign * (int64_t)chunk->packed.count);
    replay->unpacked +=
        sign * (int64_t)block_size(chunk->packed.items, (size_t)chunk->packed.count);
}

static bool is_over_full(const Replay *replay) {
    return replay->bytes > replay->cap || replay->unpacked > (int64_t)REPLAY_MAX_UNPACKED_MB << 20;
}

static void forget_oldest(Replay *replay) {
    Chunk *chunks = replay->chunks.items;
    replay_count_chunk(replay, chunks, -1);
    array_free(&chunks[0].packed);
    memmove(chunks, chunks + 1, (size_t)--replay->chunks.count * sizeof *chunks);
}

void replay_seal(Replay *replay) {
    Chunk chunk = replay->open;
    if (!chunk.packed.count) return;
    chunk.packed = block_pack(&replay->open.packed);
    array_push(&replay->chunks, chunk);
    replay_count_chunk(replay, &chunk, 1);
    while (is_over_full(replay) && replay->chunks.count > 1)
        forget_oldest(replay);
    replay->open.packed.count = 0;
    frame_history_reset(&replay->history);
    replay->cursor.chunk = -1;
}

static void write_frame(Replay *replay, const Snapshot *snapshot) {
    Chunk *open = &replay->open;
    if (snapshot->tick >= open->first_tick + CHUNK_TICKS || open->packed.count > CHUNK_FULL_BYTES)
        replay_seal(replay);
    int start = open->packed.count;
    if (!start) open->first_tick = snapshot->tick;
    snapshot_copy(&replay->frame, snapshot);
    array_copy(&replay->frame.events, &replay->pending);
    replay->pending.count = 0;
    Codec codec = {.bytes = &open->packed};
    format_frame(&codec, &replay->history, replay->assets, &replay->frame, replay->version);
    replay->fault = codec.fault;
    if (codec.fault)
        open->packed.count = start;
    else
        open->last_tick = replay->last_tick = snapshot->tick;
}

void replay_record(Replay *replay, const Snapshot *snapshot) {
    if (snapshot->tick <= replay->seen_tick || replay->fault) return;
    replay->seen_tick = snapshot->tick;
    for (int i = 0; i < snapshot->events.count; i++)
        array_push(&replay->pending, snapshot->events.items[i]);
    bool ending = snapshot->result.reason != REASON_NONE && !replay->ended;
    replay->ended |= ending;
    int stride = snapshot->units.count > REPLAY_CROWD_UNITS ? REPLAY_CROWD_STRIDE : REPLAY_STRIDE;
    if (ending || replay->last_tick < 0 || snapshot->tick >= replay->last_tick + stride)
        write_frame(replay, snapshot);
}

const Assets *replay_assets(const Replay *replay) {
    return replay->assets;
}

void replay_add_kind(Replay *replay, const UnitDef *def) {
    assets_add_kind(replay->assets, def);
}

void replay_find_files(Replay *replay, Mods mods, const char *path, Errors *errors) {
    assets_find_files(replay->assets, mods, path, errors);
}

int replay_first_tick(const Replay *replay) {
    return replay->chunks.count ? replay->chunks.items[0].first_tick : replay->open.first_tick;
}

int replay_last_tick(const Replay *replay) {
    return replay->last_tick;
}

size_t replay_bytes(const Replay *replay) {
    return replay->bytes + (size_t)replay->open.packed.count;
}

static void enter_chunk(Replay *replay, int chunk) {
    Cursor *cursor = &replay->cursor;
    cursor->chunk = chunk;
    cursor->codec = (Codec){.bytes = &replay->open.packed, .reading = true};
    frame_history_reset(&cursor->history);
    if (chunk == replay->chunks.count) return;
    const Bytes *packed = &replay->chunks.items[chunk].packed;
    block_unpack(packed->items, (size_t)packed->count, &cursor->bytes);
    cursor->codec.bytes = &cursor->bytes;
}

static void read_next(Replay *replay) {
    Cursor *cursor = &replay->cursor;
    if (cursor->codec.at == cursor->codec.bytes->count) enter_chunk(replay, cursor->chunk + 1);
    Snapshot spare = cursor->from;
    cursor->from = cursor->to;
    cursor->to = spare;
    format_frame(&cursor->codec, &cursor->history, replay->assets, &cursor->to, replay->version);
}

static void restart(Replay *replay, float tick) {
    int chunk = replay->chunks.count;
    if (!replay->open.packed.count || (float)replay->open.first_tick > tick) chunk--;
    while (chunk < replay->chunks.count && (float)replay->chunks.items[chunk].first_tick > tick)
        chunk--;
    enter_chunk(replay, chunk);
    read_next(replay);
    snapshot_copy(&replay->cursor.from, &replay->cursor.to);
}

// Puts the events of `from` before those of `to`, which takes them all.
static void carry_events(Cursor *cursor) {
    Events all = cursor->from.events;
    for (int i = 0; i < cursor->to.events.count && all.count < FRAME_MAX_EVENTS; i++)
        array_push(&all, cursor->to.events.items[i]);
    cursor->from.events = cursor->to.events;
    cursor->to.events = all;
}

Moment replay_seek(Replay *replay, float seconds) {
    Cursor *cursor = &replay->cursor;
    float tick = clampf(seconds * TICKS_PER_SECOND, (float)replay_first_tick(replay),
                        (float)replay->last_tick);
    // A time that was worked out from a tick means that tick, and not a hair past it.
    if (fabsf(tick - roundf(tick)) < 0.01f) tick = roundf(tick);
    bool unseen = cursor->chunk < 0 || tick < (float)cursor->from.tick ||
                  tick > (float)(cursor->to.tick + TICKS_PER_SECOND);
    if (unseen) restart(replay, tick);
    for (; (float)cursor->to.tick < tick; unseen = true) {
        read_next(replay);
        if (unseen) carry_events(cursor);
    }
    float span = (float)(cursor->to.tick - cursor->from.tick);
    return (Moment){&cursor->from, &cursor->to,
                    span > 0 ? (tick - (float)cursor->from.tick) / span : 1};
}

// Reads `open` up to a tick, which leaves the history as it was after writing that frame.
static void reopen_until(Replay *replay, int tick) {
    Codec codec = {.bytes = &replay->open.packed, .reading = true};
    frame_history_reset(&replay->history);
    do
        format_frame(&codec, &replay->history, replay->assets, &replay->frame, replay->version);
    while (replay->frame.tick < tick);
    replay->open.packed.count = codec.at;
}

void replay_cut(Replay *replay, int tick) {
    Moment moment = replay_seek(replay, (float)tick * TICK_SECONDS);
    const Snapshot *last = moment.to->tick <= tick ? moment.to : moment.from;
    Chunk *open = &replay->open;
    while (!open->packed.count || open->first_tick > last->tick) {
        Chunk chunk = replay->chunks.items[--replay->chunks.count];
        replay_count_chunk(replay, &chunk, -1);
        open->first_tick = chunk.first_tick;
        if (chunk.first_tick <= last->tick)
            block_unpack(chunk.packed.items, (size_t)chunk.packed.count, &open->packed);
        array_free(&chunk.packed);
    }
    reopen_until(replay, last->tick);
    open->last_tick = replay->last_tick = last->tick;
    replay->seen_tick = tick;
    replay->ended = last->result.reason != REASON_NONE;
    replay->pending.count = 0;
    replay->fault = NULL;
    replay->cursor.chunk = -1;
}

bool replay_is_path(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && words_same(dot, ".replay");
}
