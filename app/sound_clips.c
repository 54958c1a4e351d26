#include "app/sound_clips.h"

#include "base/rng.h"

static const float PEAK = 0.9f;         // of full scale
static const float WOBBLE_RATE = 9;     // Hz
static const float FORMANT_WIDTH = 110; // Hz
enum { MOST_LAYERS = 6 };

typedef enum Wave {
    TONE,  // a sine
    BRASS, // a softened sawtooth
    NOISE, // a band about the pitch
    VOICE, // a sawtooth through two formants
} Wave;

typedef enum Vowel { AH, OH, OO, EE, UH } Vowel;

static const float formants[][2] = {[AH] = {800, 1250},
                                    [OH] = {480, 850},
                                    [OO] = {320, 750},
                                    [EE] = {310, 2400},
                                    [UH] = {620, 1150}};

typedef struct Layer {
    Wave wave;
    float from, to; // Hz
    float seconds;
    float gain;
    float start;  // s
    float swell;  // the share of its time in which it rises; 0 is struck, and dies away fast
    float wobble; // the depth of its vibrato, as a share of the pitch
    Vowel open, close;
} Layer;

#define LAYER(kind, first, last, length, level)                                                    \
    .wave = (kind), .from = (first), .to = (last), .seconds = (length), .gain = (level)
#define NOTE(pitch, at, length)                                                                    \
    { LAYER(BRASS, pitch, pitch, length, 1), .start = (at), .swell = 0.12f, .wobble = 0.006f }

// Struck metal rings at partials that are no multiples of each other.
static const Layer recipes[CLIP_COUNT][MOST_LAYERS] = {
    [SOUND_CLICK] = {{LAYER(TONE, 1300, 900, 0.04f, 1)}, {LAYER(NOISE, 3500, 3500, 0.015f, 0.4f)}},
    [SOUND_PLACE] = {{LAYER(TONE, 260, 820, 0.11f, 1)}},
    [SOUND_REMOVE] = {{LAYER(TONE, 700, 200, 0.13f, 1)}},
    [SOUND_REFUSE] = {NOTE(139, 0, 0.09f), NOTE(117, 0.11f, 0.16f)},
    [SOUND_HORN] = {NOTE(196, 0, 0.3f), NOTE(294, 0.26f, 1), NOTE(147, 0.26f, 1)},
    [SOUND_VICTORY] = {NOTE(392, 0, 0.16f), NOTE(523, 0.15f, 0.16f), NOTE(659, 0.3f, 0.16f),
                       NOTE(784, 0.45f, 1), NOTE(523, 0.45f, 1), NOTE(330, 0.45f, 1)},
    [SOUND_DEFEAT] = {NOTE(294, 0, 0.35f),
                      NOTE(277, 0.36f, 0.35f),
                      {LAYER(BRASS, 262, 235, 1.1f, 1), .start = 0.72f, .swell = 0.1f,
                       .wobble = 0.03f}},
    [CLIP_WHOOSH] = {{LAYER(NOISE, 350, 1300, 0.24f, 1), .swell = 0.6f}},
    [CLIP_THUD] = {{LAYER(TONE, 190, 55, 0.2f, 1)}, {LAYER(NOISE, 700, 250, 0.08f, 0.7f)}},
    [CLIP_SLICE] = {{LAYER(NOISE, 4500, 1500, 0.14f, 0.8f)}, {LAYER(TONE, 220, 80, 0.14f, 1)}},
    [CLIP_KNOCK] = {{LAYER(TONE, 330, 290, 0.12f, 1)},
                    {LAYER(TONE, 740, 700, 0.07f, 0.6f)},
                    {LAYER(NOISE, 1500, 900, 0.04f, 0.6f)}},
    [CLIP_CLANG] = {{LAYER(TONE, 870, 866, 0.6f, 0.8f)},
                    {LAYER(TONE, 1410, 1404, 0.5f, 0.7f)},
                    {LAYER(TONE, 2390, 2384, 0.45f, 0.8f)},
                    {LAYER(TONE, 3720, 3710, 0.3f, 0.5f)},
                    {LAYER(NOISE, 5000, 3000, 0.04f, 1)}},
    [CLIP_PING] = {{LAYER(TONE, 3400, 1500, 0.4f, 1), .wobble = 0.02f},
                   {LAYER(NOISE, 6000, 4000, 0.03f, 0.8f)}},
    [CLIP_TWANG] = {{LAYER(BRASS, 210, 165, 0.3f, 1), .wobble = 0.05f},
                    {LAYER(NOISE, 2500, 900, 0.15f, 0.3f), .swell = 0.2f}},
    [CLIP_BANG] = {{LAYER(NOISE, 2400, 300, 0.45f, 1)}, {LAYER(TONE, 150, 45, 0.25f, 0.9f)}},
    [CLIP_BOOM] = {{LAYER(NOISE, 600, 50, 1.4f, 1)}, {LAYER(TONE, 95, 28, 0.9f, 1)}},
    [CLIP_BOING] = {{LAYER(TONE, 130, 380, 0.5f, 1), .wobble = 0.22f},
                    {LAYER(BRASS, 130, 380, 0.35f, 0.3f), .wobble = 0.22f}},
    [CLIP_SMASH] = {{LAYER(NOISE, 2200, 500, 0.45f, 1)},
                    {LAYER(TONE, 170, 60, 0.2f, 1)},
                    {LAYER(TONE, 520, 470, 0.07f, 0.5f), .start = 0.09f},
                    {LAYER(TONE, 690, 640, 0.06f, 0.4f), .start = 0.19f},
                    {LAYER(TONE, 410, 380, 0.07f, 0.3f), .start = 0.31f}},
    [CLIP_FLOP] = {{LAYER(TONE, 115, 45, 0.2f, 1)},
                   {LAYER(NOISE, 350, 150, 0.15f, 0.6f)},
                   {LAYER(TONE, 100, 50, 0.13f, 0.5f), .start = 0.12f}},
    [CLIP_CLATTER] = {{LAYER(TONE, 1180, 1170, 0.15f, 1)},
                      {LAYER(TONE, 1930, 1920, 0.15f, 0.7f), .start = 0.09f},
                      {LAYER(TONE, 1420, 1410, 0.2f, 0.5f), .start = 0.2f},
                      {LAYER(NOISE, 4000, 2500, 0.3f, 0.4f)}},
    [CLIP_SPLASH] = {{LAYER(NOISE, 900, 3200, 0.55f, 1), .swell = 0.06f},
                     {LAYER(TONE, 180, 650, 0.14f, 1)},
                     {LAYER(TONE, 350, 900, 0.08f, 0.6f), .start = 0.45f},
                     {LAYER(TONE, 420, 1100, 0.08f, 0.5f), .start = 0.62f}},
    [CLIP_CHIME] = {{LAYER(TONE, 1047, 1047, 0.5f, 1)},
                    {LAYER(TONE, 1319, 1319, 0.5f, 0.8f), .start = 0.07f},
                    {LAYER(TONE, 1976, 1976, 0.6f, 0.6f), .start = 0.14f}},
    [CLIP_HUP] = {{LAYER(VOICE, 170, 250, 0.15f, 1), .swell = 0.3f, .open = UH, .close = AH}},
    [CLIP_OOF] = {{LAYER(VOICE, 215, 130, 0.2f, 1), .swell = 0.1f, .open = UH, .close = OO}},
    [CLIP_OW] = {{LAYER(VOICE, 330, 210, 0.32f, 1), .swell = 0.15f, .wobble = 0.04f, .open = AH,
                  .close = OO}},
    [CLIP_WHOA] = {{LAYER(VOICE, 190, 290, 0.55f, 1), .swell = 0.3f, .wobble = 0.13f, .open = OO,
                    .close = AH}},
    [CLIP_WHEE] = {{LAYER(VOICE, 280, 560, 0.8f, 1), .swell = 0.15f, .wobble = 0.06f, .open = OO,
                    .close = EE}},
    [CLIP_GROAN] = {{LAYER(VOICE, 270, 95, 0.75f, 1), .swell = 0.08f, .wobble = 0.11f, .open = AH,
                     .close = OH}},
    [CLIP_WAIL] = {{LAYER(VOICE, 480, 200, 1.5f, 1), .swell = 0.05f, .wobble = 0.07f, .open = AH,
                    .close = UH}},
};

// A state-variable filter.
typedef struct Resonator {
    float low, band;
} Resonator;

typedef struct Oscillator {
    float phase; // turns
    Resonator filters[2];
    Rng rng;
} Oscillator;

// Stable up to about a sixth of the rate, which every recipe keeps under.
static float resonate(Resonator *filter, float input, float pitch, float width) {
    float turn = 2 * PI * pitch / SOUND_RATE, damping = width / pitch;
    filter->low += turn * filter->band;
    filter->band += turn * (input - filter->low - damping * filter->band);
    return filter->band * damping;
}

static float formant(const Layer *layer, Oscillator *state, int which, float saw, float progress) {
    float pitch = lerpf(formants[layer->open][which], formants[layer->close][which], progress);
    return resonate(&state->filters[which], saw, pitch, FORMANT_WIDTH);
}

static float oscillate(const Layer *layer, Oscillator *state, float pitch, float progress) {
    state->phase += pitch / SOUND_RATE;
    state->phase -= floorf(state->phase);
    float saw = 2 * state->phase - 1;
    switch (layer->wave) {
    case TONE:
        return sinf(2 * PI * state->phase);
    case BRASS:
        resonate(&state->filters[0], saw, 4 * pitch, 4 * pitch);
        return state->filters[0].low;
    case NOISE:
        // A low band is narrow and lets little through, so it is made up to the same loudness.
        return sqrtf(SOUND_RATE / (4 * pitch)) *
               resonate(&state->filters[0], rng_range(&state->rng, -1, 1), pitch, 0.7f * pitch);
    case VOICE:
        return formant(layer, state, 0, saw, progress) + formant(layer, state, 1, saw, progress);
    }
    return 0;
}

// Starts and ends at zero, so that no layer clicks.
static float envelope(const Layer *layer, float progress) {
    const float strike = 0.002f; // s
    float left = 1 - progress;
    if (layer->swell == 0) return minf(progress * layer->seconds / strike, 1) * left * left * left;
    return minf(progress / layer->swell, 1) * minf(2 * left / (1 - layer->swell), 1);
}

static int frames_in(float seconds) {
    return (int)(seconds * SOUND_RATE);
}

static void add_layer(const Layer *layer, Rng rng, float *mix) {
    Oscillator state = {.rng = rng};
    int frames = frames_in(layer->seconds);
    for (int i = 0; i < frames; i++) {
        float progress = (float)i / (float)frames;
        float vibrato = layer->wobble * sinf(2 * PI * WOBBLE_RATE * (float)i / SOUND_RATE);
        float pitch = layer->from * powf(layer->to / layer->from, progress) * (1 + vibrato);
        mix[frames_in(layer->start) + i] +=
            layer->gain * envelope(layer, progress) * oscillate(layer, &state, pitch, progress);
    }
}

int16_t *sound_clip_make(Clip clip, int *frames) {
    const Layer *layers = recipes[clip];
    *frames = 1;
    for (int i = 0; i < MOST_LAYERS; i++)
        *frames = maxi(*frames, frames_in(layers[i].start) + frames_in(layers[i].seconds));
    float *mix = NEW(float, *frames);
    for (int i = 0; i < MOST_LAYERS; i++)
        add_layer(&layers[i], rng_make(clip, (uint64_t)i), mix);

    float peak = 1e-6f;
    for (int i = 0; i < *frames; i++)
        peak = maxf(peak, fabsf(mix[i]));
    int16_t *samples = NEW(int16_t, *frames);
    for (int i = 0; i < *frames; i++)
        samples[i] = (int16_t)(mix[i] / peak * PEAK * INT16_MAX);
    free(mix);
    return samples;
}
