// The .replay file: a header, then the assets and each chunk as a block with its length.
#include "sim/replay/store.h"

#include "base/files.h"
#include "system/disk.h"

static const char MAGIC[8] = {'F', 'R', 'A', 'C', 'A', 'S', '\r', '\n'};

enum { FILE_MAX_MB = 1000 };                           // the chunks' cap, with room for the assets
enum { MOST_CHUNKS = 1000000, BLOCK_HEAD_BYTES = 18 }; // the head tells the size unpacked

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

// A file is read a block at a time, so that it is never in memory twice.
typedef struct Reader {
    const uint8_t *bytes; // or else
    FILE *file;
    size_t at, size;
    bool keeps; // the chunks, which a check does not need
    uint32_t version;
    bool cut_short;
    const char *fault;
    Bytes block, plain; // the last one, packed and unpacked
    Snapshot frame;
} Reader;

static bool take_bytes(Reader *reader, void *into, size_t size) {
    reader->cut_short |= size > reader->size - reader->at;
    if (reader->cut_short || !size) return !reader->cut_short;
    if (reader->file)
        reader->cut_short = fread(into, 1, size, reader->file) != size;
    else
        memcpy(into, reader->bytes + reader->at, size);
    reader->at += size;
    return !reader->cut_short;
}

static void go_to(Reader *reader, size_t at) {
    reader->at = at;
    if (reader->file) reader->cut_short |= fseek(reader->file, (long)at, SEEK_SET) != 0;
}

static uint32_t take_u32(Reader *reader) {
    uint8_t bytes[4] = {0};
    take_bytes(reader, bytes, sizeof bytes);
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static uint32_t take_block_size(Reader *reader) {
    uint32_t size = take_u32(reader);
    reader->cut_short |= size > reader->size - reader->at;
    return reader->cut_short ? 0 : size;
}

// What the chunks say that they unpack to, which is how long they take to check.
static uint64_t weigh_chunks(Reader *reader, uint32_t chunks) {
    size_t start = reader->at;
    uint64_t sum = 0;
    for (uint32_t i = 0; i < chunks && !reader->cut_short; i++) {
        uint8_t head[BLOCK_HEAD_BYTES];
        size_t size = take_block_size(reader), known = size < sizeof head ? size : sizeof head;
        if (!take_bytes(reader, head, known)) break;
        sum += block_size(head, known);
        if (size > known) go_to(reader, reader->at + size - known);
    }
    reader->cut_short = false; // whatever is wrong first will be told
    go_to(reader, start);
    return sum;
}

static bool take_block(Reader *reader) {
    uint32_t size = take_block_size(reader);
    if (size > 2 * BLOCK_MAX_MB << 20) reader->fault = "the size of a block";
    if (reader->cut_short || reader->fault) return false;
    array_reserve(&reader->block, (int)size);
    reader->block.count = (int)size;
    if (!take_bytes(reader, reader->block.items, size)) return false;
    reader->fault = block_unpack(reader->block.items, size, &reader->plain);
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
    if (reader->keeps) {
        put_bytes(&chunk.packed, reader->block.items, reader->block.count);
        array_push(&replay->chunks, chunk);
        replay_count_chunk(replay, &chunk, 1);
    }
    reader->fault = codec.fault;
    return !codec.fault;
}

static Replay *take_replay(Reader *reader, const char *name, Errors *errors) {
    Replay *replay = replay_adopt(assets_create(NULL), FILE_MAX_MB);
    replay->version = reader->version;
    uint32_t chunks = take_u32(reader);
    bool sound = take_assets(reader, replay), too_many = sound && chunks > MOST_CHUNKS;
    bool too_long = sound && (too_many || weigh_chunks(reader, chunks) >
                                              (uint64_t)REPLAY_MAX_UNPACKED_MB << 20);
    sound &= !too_long;
    for (uint32_t i = 0; sound && i < chunks; i++)
        sound = take_chunk(reader, replay);
    if (sound && (!chunks || reader->at != reader->size)) reader->fault = "the number of blocks";
    if (too_many)
        errors_add(errors, "%s: the replay has %u chunks, and the limit is %d", name, chunks,
                   MOST_CHUNKS);
    else if (too_long)
        errors_add(errors, "%s: the replay unpacks to more than the limit of %d MB", name,
                   REPLAY_MAX_UNPACKED_MB);
    else if (reader->cut_short)
        errors_add(errors, "%s: the replay is truncated: it ends before its last block does", name);
    else if (reader->fault)
        errors_add(errors, "%s: the replay is corrupt: %s is wrong", name, reader->fault);
    else
        return replay;
    replay_destroy(replay);
    return NULL;
}

static Replay *take_file(Reader *reader, const char *name, Errors *errors) {
    char magic[sizeof MAGIC];
    if (!take_bytes(reader, magic, sizeof magic) || memcmp(magic, MAGIC, sizeof MAGIC) != 0) {
        errors_add(errors, "%s: this is not a Fracas replay%s", name,
                   reader->cut_short             ? ", or it is truncated"
                   : !memcmp(magic, "PK\3\4", 4) ? ", but a zip archive"
                                                 : "");
        return NULL;
    }
    uint32_t version = reader->version = take_u32(reader);
    if (!reader->cut_short && (version < 1 || version > REPLAY_VERSION)) {
        errors_add(errors,
                   "%s: the replay is of version %u, and this Fracas plays versions 1 to %d", name,
                   version, REPLAY_VERSION);
        return NULL;
    }
    Replay *replay = take_replay(reader, name, errors);
    array_free(&reader->block);
    array_free(&reader->plain);
    snapshot_free(&reader->frame);
    return replay;
}

Replay *replay_parse(const char *name, const void *bytes, size_t size, Errors *errors) {
    return take_file(&(Reader){.bytes = bytes, .size = size, .keeps = true}, name, errors);
}

// A pipe, or a file in a pack, is read whole.
static Replay *load(const char *path, bool keeps, Errors *errors) {
    DiskStatus status = disk_status(path);
    if (status.size > FILE_MAX_MB << 20) {
        errors_add(errors, "%s: the replay is larger than the limit of %d MB", path, FILE_MAX_MB);
        return NULL;
    }
    Arena arena = {0};
    Reader reader = {.file = status.kind == DISK_FILE ? disk_open(path, "rb") : NULL,
                     .size = (size_t)status.size,
                     .keeps = keeps};
    if (!reader.file)
        reader.bytes = (const uint8_t *)file_read(path, FILE_MAX_MB, &reader.size, &arena, errors);
    Replay *replay = reader.file || reader.bytes ? take_file(&reader, path, errors) : NULL;
    if (reader.file) fclose(reader.file);
    arena_free(&arena);
    return replay;
}

Replay *replay_load(const char *path, Errors *errors) {
    return load(path, true, errors);
}

void replay_check(const char *path, Errors *errors) {
    replay_destroy(load(path, false, errors));
}
