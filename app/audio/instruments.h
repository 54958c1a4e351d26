// The instruments of the music, which are sums of sines, and those of them that are sounding.
#pragma once

#include "app/audio/mixer.h"
#include "base/rng.h"

typedef enum Instrument {
    INSTRUMENT_HARP,
    INSTRUMENT_LUTE,
    INSTRUMENT_BASS,
    INSTRUMENT_FLUTE,
    INSTRUMENT_REED,
    INSTRUMENT_BELLS,
    INSTRUMENT_STRINGS,
    INSTRUMENT_DRUM,
    INSTRUMENT_SHAKER,
    INSTRUMENT_COUNT,
} Instrument;

// One note for an instrument.
typedef struct Stroke {
    Instrument instrument;
    int key; // as in MIDI: 69 is the A of 440 Hz
    float seconds, gain;
} Stroke;

enum { MOST_PARTIALS = 5, ENSEMBLE_PLAYERS = 32, SINE_STEPS = 1024 };

typedef struct Player {
    Stroke stroke;
    int age, frames;      // it is free once they are equal
    uint32_t phase, step; // of the fundamental; 2³² is a turn
    float levels[MOST_PARTIALS], decays[MOST_PARTIALS];
    float low, band; // of the filter on its noise
} Player;

typedef struct Ensemble {
    Player players[ENSEMBLE_PLAYERS];
    float sine[SINE_STEPS + 1];
    Rng noise;
} Ensemble;

// Leaves it ready, and silent.
void ensemble_reset(Ensemble *ensemble);

// Starts a note, and returns false if every player is busy.
bool ensemble_play(Ensemble *ensemble, Stroke stroke);

// Adds the next `frames` to `mix`, where 1 is full scale.
void ensemble_render(Ensemble *ensemble, float mix[][2], int frames);
