// The sound card. This is all that knows which library reaches it.
#pragma once

#include "app/audio/mixer.h"

typedef struct Output Output;

// Plays what a mixer renders, whenever there is a card. It returns at once: a thread of its own
// opens the card, and looks for another while there is none.
Output *output_open(Mixer *mixer);

// Whether it has a card just now.
bool output_is_playing(const Output *output);

// Closes one, or NULL.
void output_close(Output *output);
