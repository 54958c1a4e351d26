// Which sounds an event makes.
#pragma once

#include "app/audio/clips.h"

// A clip to play at an event's place.
typedef struct SoundCue {
    Clip clip;
    float gain, pitch;
    const FileAsset *file; // if not NULL, it is played in the clip's place
    Bus bus;
} SoundCue;

// The battle that events are of.
typedef struct Soundscape {
    const Assets *assets;
    const Snapshot *snapshot;
    int heard_tick; // the last before the snapshot's that was sounded
} Soundscape;

// A unit's kind; NULL for NO_OWNER, or with no scene.
static inline const KindAsset *soundscape_kind(const Soundscape *scene, int unit) {
    if (!scene || unit < 0 || unit >= scene->snapshot->units.count) return NULL;
    return &scene->assets->kinds.items[scene->snapshot->units.items[unit].kind];
}

enum { SOUND_MOST_CUES = 2 }; // a noise and a voice

// Fills `cues`, and returns how many. `scene` may be NULL.
int sound_cues(const Soundscape *scene, const Event *event, SoundCue cues[SOUND_MOST_CUES]);

// Whether one of the winners begins to cheer, and with what.
bool sound_cheer(const Soundscape *scene, int unit, SoundCue *cue);
