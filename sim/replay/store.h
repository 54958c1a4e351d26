// The inside of a replay, for the files that record, play and save it.
#pragma once

#include "sim/replay/format.h"

// The most that a block may unpack to.
enum { BLOCK_MAX_MB = 64 };

// The same for all the chunks. Past it, a recording forgets the oldest.
enum { REPLAY_MAX_UNPACKED_MB = 32000 };

// The frames of a chunk lie within this many ticks.
enum { CHUNK_TICKS = TICKS_PER_SECOND };

// About a second of frames, which can be read without those before them.
typedef struct Chunk {
    Bytes packed;
    int first_tick, last_tick;
} Chunk;

// Where playing has got to.
typedef struct Cursor {
    int chunk; // Replay.chunks.count is the open one; -1 is nowhere
    Bytes bytes;
    Codec codec;
    FrameHistory history;
    Snapshot from, to;
} Cursor;

struct Replay {
    Assets *assets;
    uint32_t version; // of its chunks, and so of any file that they are saved in
    ARRAY(Chunk) chunks;
    size_t bytes, cap; // of the chunks
    int64_t unpacked;  // their bytes then
    int last_tick;     // of the last frame
    Cursor cursor;
    // Recording.
    Chunk open;     // not packed yet
    Snapshot frame; // the next to be written
    Events pending; // of ticks that were not kept
    int seen_tick;
    bool ended;
    FrameHistory history;
    const char *fault; // why a frame could not be kept, which ends the recording
};

// An empty replay that takes over `assets`.
Replay *replay_adopt(Assets *assets, int cap_mb);

// Packs the open chunk, if it has any frames.
void replay_seal(Replay *replay);

// Adds a chunk to its sums of bytes, or with a `sign` of -1 takes it away.
void replay_count_chunk(Replay *replay, const Chunk *chunk, int sign);

// What a block unpacks to, by its first bytes; 0 if they do not tell, or tell too much.
size_t block_size(const void *packed, size_t size);

// A zstd frame with a checksum. Release it with array_free.
Bytes block_pack(const Bytes *plain);

// Fills `plain` from a zstd frame. Returns NULL, or what is wrong with it.
const char *block_unpack(const void *packed, size_t size, Bytes *plain);
