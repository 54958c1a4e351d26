// The records of a replay. docs/replays.md describes them; a change needs a new version.
#pragma once

#include "sim/replay/codec.h"
#include "sim/replay/replay.h"

enum { FRAME_MAX_EVENTS = 1 << 15, FORMAT_MAX_CUE = 1 << 30 };

typedef enum FrameTrack {
    TRACK_RESULT,
    TRACK_UNITS,
    TRACK_POSES,
    TRACK_THINGS,
    TRACK_MISSILES,
    TRACK_SHARDS,
    TRACK_COUNT
} FrameTrack;

// What predicts a frame from those before it in its chunk. Zero is the start of a chunk.
typedef struct FrameHistory {
    Track tracks[TRACK_COUNT];
} FrameHistory;

// Writes assets, or reads into empty ones and checks that they hold together.
void format_assets(Codec *codec, Assets *assets, uint32_t version);

// Writes a snapshot, which it may round as it goes, or reads one and checks it against the assets.
void format_frame(Codec *codec, FrameHistory *history, const Assets *assets, Snapshot *snapshot,
                  uint32_t version);

// Returns to the start of a chunk.
void frame_history_reset(FrameHistory *history);

// The same, and releases the memory.
void frame_history_clear(FrameHistory *history);
