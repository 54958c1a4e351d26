// The watching screen: a battle as it is fought, or a replay.
#pragma once

#include "app/shell/shell.h"
#include "app/ui/camera_rig.h"
#include "app/watch/offer.h"
#include "app/watch/reward.h"
#include "sim/battle.h"
#include "sim/campaign/locks.h"

// Gives the battle to fight, at each start. It may use `arena`.
typedef const BattleDef *BattleSource(void *context, App *app, Arena *arena);

// Hears how a level's fight ended, each time that it does, and returns what that earns.
typedef Reward ResultListener(void *context, App *app, const Result *result, bool meddled);

// A trial needs only `def`, which must outlive the screen.
typedef struct WatchOptions {
    const BattleDef *def;
    BattleSource *source; // in place of `def`
    ResultListener *finished;
    // Only where the player may change the solver. The offer outlives the screen, so that fighting
    // again does not repeat it; accepting it must change what `source` gives.
    Offer *offer;
    void (*use_crowd_solver)(void *context);
    // With `finished`: leaves a won level, for the reward's `next` if it has one.
    void (*go_on)(void *context, App *app, const Reward *reward);
    void *context;
    Screen *level;        // the placing screen, if this is a level
    const Locks *locks;   // on what the hand may drop in, or NULL
    const CameraRig *rig; // where the camera starts
} WatchOptions;

// Starts a battle on top of the other screens, or reports why not.
void watch_battle(App *app, WatchOptions options);

// Plays a replay file on top of the other screens.
bool watch_replay(App *app, const char *path, Errors *errors);
