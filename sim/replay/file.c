// The .replay file: a header, then the assets and each chunk as a block with its length.
#include "sim/replay/store.h"

#include "base/files.h"
#include "system/disk.h"

static const char MAGIC[8] = {'F', 'R', 'A', 'C', 'A', 'S', '\r', '\n'};

enum { FILE_MAX_MB = 1000 }; // the chunks' cap, with room for the assets

static void put_bytes(Bytes *file, const void *bytes, int count) {
    array_reserve(file, file->count + count);
    memcpy(file->items + file->count, bytes, (size_t)count);
    file->count += count;
}

static void put_u32(Bytes *file, int value) {
    for (int shift = 0; shift < 32; shift += 8)
        array_push(file, (uint8_t)(value >> shift));
}

static void put_block(Bytes *file, const Bytes *packed) {
    put_u32(file, packed->count);
    put_bytes(file, packed->items, packed->count);
}

// Returns NULL, or what of the assets is too large. Writing works on a copy, which it may change.
static const char *put_assets(Bytes *file, const Assets *assets, uint32_t version) {
    Bytes plain = {0};
    Codec codec = {.bytes = &plain};
    Assets *copy = assets_copy(assets);
    format_assets(&codec, copy, version);
    assets_destroy(copy);
    codec_require(&codec, plain.count <= BLOCK_MAX_MB << 20, "the size of the map");
    Bytes packed = block_pack(&plain);
    put_block(file, &packed);
    array_free(&packed);
    array_free(&plain);
    return codec.fault;
}

bool replay_save(Replay *replay, const char *path, Errors *errors) {
    replay_seal(replay);
    Bytes file = {0};
    put_bytes(&file, MAGIC, sizeof MAGIC);
    put_u32(&file, (int)replay->version);
    put_u32(&file, replay->chunks.count);
    const char *fault = put_assets(&file, replay->assets, replay->version);
    if (replay->fault) fault = replay->fault;
    for (int i = 0; i < replay->chunks.count; i++)
        put_block(&file, &replay->chunks.items[i].packed);
    bool saved = false;
    if (fault)
        errors_add(errors, "%s: cannot write: %s is beyond what a replay can hold", path, fault);
    else if (!replay->chunks.count)
        errors_add(errors, "%s: cannot write: nothing has been recorded", path);
    else
        saved = file_write(path, file.items, (size_t)file.count, errors);
    array_free(&file);
    return saved;
}

typedef struct Reader {
    const uint8_t *at, *end;
    uint32_t version;
    bool cut_short;
    const char *fault;
    const uint8_t *block; // the last one, still packed
    uint32_t block_size;
    Bytes plain;
    Snapshot frame;
} Reader;

static uint32_t take_u32(Reader *reader) {
    uint32_t value = 0;
    reader->cut_short |= reader->end - reader->at < 4;
    for (int shift = 0; shift < 32 && !reader->cut_short; shift += 8)
        value |= (uint32_t)*reader->at++ << shift;
    return value;
}

static bool take_block(Reader *reader) {
    reader->block_size = take_u32(reader);
    reader->cut_short |= reader->block_size > (size_t)(reader->end - reader->at);
    if (reader->cut_short) return false;
    reader->block = reader->at;
    reader->at += reader->block_size;
    reader->fault = block_unpack(reader->block, reader->block_size, &reader->plain);
    return !reader->fault;
}

static bool take_assets(Reader *reader, Replay *replay) {
    if (!take_block(reader)) return false;
    Codec codec = {.bytes = &reader->plain, .reading = true};
    format_assets(&codec, replay->assets, reader->version);
    codec_require(&codec, codec.at == reader->plain.count, "the length of the assets");
    reader->fault = codec.fault;
    return !codec.fault;
}

// Reads every frame, so that playing never meets a bad one.
static bool take_chunk(Reader *reader, Replay *replay) {
    if (!take_block(reader)) return false;
    Chunk chunk = {.first_tick = -1};
    Codec codec = {.bytes = &reader->plain, .reading = true};
    FrameHistory history = {0};
    while (codec.at < reader->plain.count && !codec.fault) {
        int units = reader->frame.units.count;
        format_frame(&codec, &history, replay->assets, &reader->frame, reader->version);
        int tick = reader->frame.tick;
        if (chunk.first_tick < 0) chunk.first_tick = tick;
        codec_require(&codec, tick > replay->last_tick && tick < chunk.first_tick + CHUNK_TICKS,
                      "the order of its frames");
        codec_require(&codec, reader->frame.units.count >= units, "the number of units");
        chunk.last_tick = replay->last_tick = replay->seen_tick = tick;
    }
    frame_history_clear(&history);
    put_bytes(&chunk.packed, reader->block, (int)reader->block_size);
    array_push(&replay->chunks, chunk);
    replay->bytes += reader->block_size;
    reader->fault = codec.fault;
    return !codec.fault;
}

static Replay *take_replay(Reader *reader, const char *name, Errors *errors) {
    Replay *replay = replay_adopt(assets_create(NULL), FILE_MAX_MB);
    replay->version = reader->version;
    uint32_t chunks = take_u32(reader);
    bool sound = take_assets(reader, replay);
    for (uint32_t i = 0; sound && i < chunks; i++)
        sound = take_chunk(reader, replay);
    if (sound && (!chunks || reader->at != reader->end)) reader->fault = "the number of blocks";
    if (reader->cut_short)
        errors_add(errors, "%s: the replay is truncated: it ends before its last block does", name);
    else if (reader->fault)
        errors_add(errors, "%s: the replay is corrupt: %s is wrong", name, reader->fault);
    else
        return replay;
    replay_destroy(replay);
    return NULL;
}

Replay *replay_parse(const char *name, const void *bytes, size_t size, Errors *errors) {
    if (size < sizeof MAGIC || memcmp(bytes, MAGIC, sizeof MAGIC) != 0) {
        errors_add(errors, "%s: this is not a Fracas replay%s", name,
                   size < sizeof MAGIC           ? ", or it is truncated"
                   : !memcmp(bytes, "PK\3\4", 4) ? ", but a zip archive"
                                                 : "");
        return NULL;
    }
    Reader reader = {.at = (const uint8_t *)bytes + sizeof MAGIC,
                     .end = (const uint8_t *)bytes + size};
    uint32_t version = reader.version = take_u32(&reader);
    if (!reader.cut_short && (version < 1 || version > REPLAY_VERSION)) {
        errors_add(errors,
                   "%s: the replay is of version %u, and this Fracas plays versions 1 to %d", name,
                   version, REPLAY_VERSION);
        return NULL;
    }
    Replay *replay = take_replay(&reader, name, errors);
    array_free(&reader.plain);
    snapshot_free(&reader.frame);
    return replay;
}

Replay *replay_load(const char *path, Errors *errors) {
    if (disk_status(path).size > FILE_MAX_MB << 20) {
        errors_add(errors, "%s: the replay is larger than the limit of %d MB", path, FILE_MAX_MB);
        return NULL;
    }
    Arena arena = {0};
    size_t size;
    const char *bytes = file_read(path, FILE_MAX_MB, &size, &arena, errors);
    Replay *replay = bytes ? replay_parse(path, bytes, size, errors) : NULL;
    arena_free(&arena);
    return replay;
}
