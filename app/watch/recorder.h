// Records a replay on a thread of its own, so that packing a big battle never holds up its ticks.
// One thread at a time may use a recorder.
#pragma once

#include "sim/replay/replay.h"

typedef struct Recorder Recorder;

// Takes over `replay`.
Recorder *recorder_create(Replay *replay);
void recorder_destroy(Recorder *recorder);

// As replay_record. It waits only if the thread has fallen far behind.
void recorder_add(Recorder *recorder, const Snapshot *snapshot);

// Waits until all that was added is recorded, and lends the replay until more is.
Replay *recorder_replay(Recorder *recorder);
