// Tells a recording from others in what a Sound has mixed.
#pragma once

#include "app/audio/sound.h"

// Mixes the next ticks of a loopback, and returns the strongest that a pitch was in any one of
// them, as a share of full scale. Any within 12% of it counts, as no two playings are quite alike.
double ear_hears(Sound *sound, int ticks, double hertz);
