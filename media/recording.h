// WAV, Ogg and FLAC files.
#pragma once

#include "base/errors.h"

#include <stdint.h>

enum { RECORDING_MAX_SECONDS = 10, RECORDING_MAX_CHANNELS = 8, RECORDING_MAX_RATE = 192000 };

// A sound of one channel.
typedef struct Recording {
    const int16_t *samples;
    int count;
    int rate; // samples a second
} Recording;

// Reads a file, whatever its name says, and mixes its channels into one.
bool recording_load(Recording *recording, const char *path, Arena *arena, Errors *errors);
