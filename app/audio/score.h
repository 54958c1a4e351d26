// The two pieces of music: which notes start at each step, for ever.
#pragma once

#include "app/audio/instruments.h"

// A step is a quaver. A verse is one tune, once through.
enum { BAR_STEPS = 6, VERSE_BARS = 8, VERSE_STEPS = BAR_STEPS * VERSE_BARS };
enum { SCORE_MOST_STROKES = 10 }; // in a step

// How long a step of a mood's piece lasts. Neither function takes MOOD_SILENT.
int score_step_frames(Mood mood);

// Fills `strokes`, and returns how many.
int score_strokes(Mood mood, int step, Stroke strokes[SCORE_MOST_STROKES]);
