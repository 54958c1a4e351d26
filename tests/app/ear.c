#include "tests/app/ear.h"

enum { FRAMES = SOUND_RATE / TICKS_PER_SECOND };

// By Goertzel's recurrence, under a triangular window.
static double strength(const int16_t *samples, double hertz) {
    double factor = 2 * cos(2 * GLM_PI * hertz / SOUND_RATE), last = 0, before = 0;
    for (int i = 0; i < FRAMES; i++) {
        double window = 1 - fabs(2.0 * i / FRAMES - 1);
        double next = window * (samples[2 * i] + samples[2 * i + 1]) + factor * last - before;
        before = last;
        last = next;
    }
    return 2 * sqrt(last * last + before * before - factor * last * before) / FRAMES / INT16_MAX;
}

double ear_hears(Sound *sound, int ticks, double hertz) {
    double strongest = 0;
    for (int tick = 0; tick < ticks; tick++) {
        int16_t samples[2 * FRAMES] = {0};
        sound_render(sound, samples, FRAMES);
        for (int percent = -12; percent <= 12; percent++)
            strongest = fmax(strongest, strength(samples, hertz * (1 + percent / 100.0)));
    }
    return strongest;
}
