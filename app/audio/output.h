// The sound card. This is all that knows which library reaches it.
#pragma once

#include "app/audio/mixer.h"

typedef struct Output Output;

// Plays what a mixer renders, from a thread of its own. NULL if there is no card.
Output *output_open(Mixer *mixer);

// Closes one, or NULL.
void output_close(Output *output);
