// A battle as it was seen: its assets and packed snapshots. It serves both rewinding and .replay
// files. One thread at a time may use a replay.
#pragma once

#include "sim/snapshot/snapshot.h"

typedef struct Replay Replay;

enum {
    REPLAY_VERSION = 5,
    REPLAY_STRIDE = 2,       // ticks between the snapshots that are kept
    REPLAY_CROWD_STRIDE = 4, // the same, with more than REPLAY_CROWD_UNITS
    REPLAY_CROWD_UNITS = 2000,
    REPLAY_REWIND_MB = 256,   // the game's least cap: about a quarter of an hour of 100 v 100
    REPLAY_MAX_FILE_MB = 900, // the cap for recording to a file
};

// The game's cap for a battle of this many units.
int replay_rewind_mb(int units);

// An empty replay with its own copy of `assets`. Past `cap_mb` of snapshots it forgets the oldest.
Replay *replay_create(const Assets *assets, int cap_mb);
void replay_destroy(Replay *replay);

// Records a snapshot; call it for tick 0 and after every tick. All events are kept, and so is the
// snapshot in which the battle ends.
void replay_record(Replay *replay, const Snapshot *snapshot);

// Forgets the frames after a tick, which must not be before the first, so that recording goes on
// from there. A moment that was sought is no longer valid.
void replay_cut(Replay *replay, int tick);

// Adds a kind of unit to its assets, as assets_add_kind does to those that it was made from.
void replay_add_kind(Replay *replay, const UnitDef *def);

const Assets *replay_assets(const Replay *replay);

// Finds the meshes, images and sounds of a replay that was read from `path`. What is not found has
// a stand-in, and a warning.
void replay_find_files(Replay *replay, Mods mods, const char *path, Errors *errors);

// The first and last ticks that can be shown; the last is -1 while the replay is empty.
int replay_first_tick(const Replay *replay);
int replay_last_tick(const Replay *replay);

// The memory that its packed snapshots take.
size_t replay_bytes(const Replay *replay);

// The moment at a time, which is clamped to those recorded, in a replay that is not empty. It is
// valid until the next seek. Stepping forward is cheap, and `to` then holds the events of every
// snapshot passed over, up to a second's worth.
Moment replay_seek(Replay *replay, float seconds);

// Writes a file through a temporary one, so that a failure leaves the old file whole.
bool replay_save(Replay *replay, const char *path, Errors *errors);

// Reads and checks a whole file. NULL if it is refused.
Replay *replay_load(const char *path, Errors *errors);

// The same, keeping none of it.
void replay_check(const char *path, Errors *errors);

// As replay_load, from memory; `name` stands for the file in messages.
Replay *replay_parse(const char *name, const void *bytes, size_t size, Errors *errors);

// Whether a path ends in .replay, in any letter case.
bool replay_is_path(const char *path);
