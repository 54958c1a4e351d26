// What `fracas render` films: a battle as it is fought, or a replay. It only runs forward.
#pragma once

#include "sim/replay/replay.h"
#include "view/view.h"

typedef struct Reel {
    const Assets *assets;
    View *view;
    Moment moment;   // after reel_advance
    Events messages; // of the script: all of a replay's, and a battle's so far
    bool overlay;
    unsigned stops; // held requests to stop (system/process/stop.h) that cut reel_advance short
    // If set, it is shown each snapshot that reel_advance passes or reaches, once.
    void (*watcher)(void *context, const Snapshot *snapshot);
    void *context;
    Replay *replay;
    // Without a replay.
    Battle *battle;
    Assets *own_assets;
    Snapshot snapshots[2];
} Reel;

void reel_open_battle(Reel *reel, const BattleDef *def, int threads);

// Takes over the replay.
void reel_open_replay(Reel *reel, Replay *replay);
void reel_close(Reel *reel);

// Moves on to a time, and shows the view what led up to it. Returns false, and stays at the end,
// if the time is past it; a battle ends a few seconds after it is decided, unless `onward`. It
// also returns false for a request among `stops`.
bool reel_advance(Reel *reel, float seconds, bool onward);
