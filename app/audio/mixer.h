// Mixes recordings into stereo, each from its place, over the music. One thread may render while
// another plays.
#pragma once

#include "media/recording.h"
#include "render/camera.h"

enum { SOUND_RATE = 44100 }; // frames a second

typedef struct Mixer Mixer;

// Which music plays.
typedef enum Mood { MOOD_CALM, MOOD_BATTLE, MOOD_SILENT } Mood;

// What has a volume of its own.
typedef enum Bus { BUS_EFFECTS, BUS_VOICES, BUS_MUSIC, BUS_COUNT } Bus;

// One playing of a recording, whose samples must last until it ends or the mixer is silenced.
typedef struct Note {
    Recording recording;
    float gain, pitch;
    bool placed; // it comes from `point`; otherwise it is the interface's
    Vec3 point;
    Bus bus;
} Note;

Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer);

// Multiplies everything on a bus.
void mixer_set_gain(Mixer *mixer, Bus bus, float gain);

void mixer_set_mood(Mixer *mixer, Mood mood);

// Puts the ears where the camera is.
void mixer_listen(Mixer *mixer, const Camera *camera);

// The share of its gain that a sound from a place, on a bus, has at the ears.
float mixer_reach(const Mixer *mixer, Bus bus, Vec3 point);

// Starts a note. When too many sound already, it cuts the faintest short, or is dropped.
void mixer_play(Mixer *mixer, Note note);

// Ends every note, but not the music.
void mixer_silence(Mixer *mixer);

// Mixes the next `frames` into `samples`, left and right in turn.
void mixer_render(Mixer *mixer, int16_t *samples, int frames);
