// Which sounds an event makes.
#pragma once

#include "app/audio/clips.h"

// A clip to play at an event's place.
typedef struct SoundCue {
    Clip clip;
    float gain, pitch;
} SoundCue;

enum { SOUND_MOST_CUES = 2 }; // a noise and a voice

// Fills `cues`, and returns how many.
int sound_cues(const Event *event, SoundCue cues[SOUND_MOST_CUES]);
