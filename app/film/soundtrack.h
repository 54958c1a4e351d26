// A film's sound, mixed a frame at a time.
#pragma once

#include "app/audio/sound.h"

typedef struct Soundtrack Soundtrack;

typedef struct Stereo {
    const int16_t *samples; // left and right in turn, at SOUND_RATE
    int frames;
} Stereo;

Soundtrack *soundtrack_create(Volumes volumes, int fps);
void soundtrack_destroy(Soundtrack *track);

// As film_hear and film_play.
void soundtrack_hear(Soundtrack *track, const Assets *assets, const Snapshot *snapshot,
                     float speed);
void soundtrack_play(Soundtrack *track, InterfaceSound which);

// The sound for as long as the next frame shows, which lasts until the next call. `assets` is NULL
// with no battle.
Stereo soundtrack_mix(Soundtrack *track, const Camera *camera, const Assets *assets, Moment moment);
