// Plays the score as it is heard, so nothing is made beforehand.
#pragma once

#include "app/audio/score.h"

typedef struct Music Music;

enum { MUSIC_MOST_FRAMES = 256 }; // in a call

// It starts silent.
Music *music_create(void);
void music_destroy(Music *music);

// Fades one piece out and another in. One that had faded away comes back with its next verse.
void music_set_mood(Music *music, Mood mood);

// Fills `out` with the next `frames`, where 1 is full scale.
void music_render(Music *music, float out[][2], int frames);
