#include "app/audio/clips.h"

#include "base/rng.h"

static const float PEAK = 0.9f;         // of full scale
static const float WOBBLE_RATE = 9;     // Hz
static const float FORMANT_WIDTH = 110; // Hz
enum { MOST_STRANDS = 6 };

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

typedef struct Strand {
    Wave wave;
    float from, to; // Hz
    float seconds;
    float gain;
    float start;  // s
    float swell;  // the share of its time in which it rises; 0 is struck, and dies away fast
    float wobble; // the depth of its vibrato, as a share of the pitch
    Vowel open, close;
} Strand;

#define STRAND(kind, first, last, length, level)                                                   \
    .wave = (kind), .from = (first), .to = (last), .seconds = (length), .gain = (level)
#define NOTE(pitch, at, length)                                                                    \
    { STRAND(BRASS, pitch, pitch, length, 1), .start = (at), .swell = 0.12f, .wobble = 0.006f }

// Struck metal rings at partials that are no multiples of each other.
static const Strand recipes[CLIP_COUNT][MOST_STRANDS] = {
    [SOUND_CLICK] = {{STRAND(TONE, 1300, 900, 0.04f, 1)},
                     {STRAND(NOISE, 3500, 3500, 0.015f, 0.4f)}},
    [SOUND_PLACE] = {{STRAND(TONE, 260, 820, 0.11f, 1)}},
    [SOUND_REMOVE] = {{STRAND(TONE, 700, 200, 0.13f, 1)}},
    [SOUND_REFUSE] = {NOTE(139, 0, 0.09f), NOTE(117, 0.11f, 0.16f)},
    [SOUND_HORN] = {NOTE(196, 0, 0.3f), NOTE(294, 0.26f, 1), NOTE(147, 0.26f, 1)},
    [SOUND_VICTORY] = {NOTE(392, 0, 0.16f), NOTE(523, 0.15f, 0.16f), NOTE(659, 0.3f, 0.16f),
                       NOTE(784, 0.45f, 1), NOTE(523, 0.45f, 1), NOTE(330, 0.45f, 1)},
    [SOUND_DEFEAT] = {NOTE(294, 0, 0.35f),
                      NOTE(277, 0.36f, 0.35f),
                      {STRAND(BRASS, 262, 235, 1.1f, 1), .start = 0.72f, .swell = 0.1f,
                       .wobble = 0.03f}},
    [SOUND_GRAB] = {{STRAND(TONE, 330, 560, 0.07f, 1)},
                    {STRAND(NOISE, 1800, 900, 0.03f, 0.35f)},
                    {STRAND(TONE, 660, 440, 0.09f, 0.6f), .start = 0.05f}},
    [SOUND_STAR] = {{STRAND(TONE, 1175, 1175, 0.25f, 0.7f)},
                    {STRAND(TONE, 1568, 1568, 0.7f, 1), .start = 0.08f},
                    {STRAND(TONE, 3136, 3136, 0.4f, 0.3f), .start = 0.08f},
                    {STRAND(TONE, 4699, 4699, 0.25f, 0.12f), .start = 0.08f}},
    [SOUND_UNLOCK] = {{STRAND(NOISE, 2600, 1800, 0.03f, 0.9f)},
                      {STRAND(TONE, 620, 480, 0.06f, 0.8f), .start = 0.09f},
                      {STRAND(TONE, 784, 784, 0.5f, 0.7f), .start = 0.22f},
                      {STRAND(TONE, 988, 988, 0.5f, 0.7f), .start = 0.31f},
                      {STRAND(TONE, 1175, 1175, 0.6f, 0.7f), .start = 0.4f},
                      {STRAND(TONE, 1568, 1568, 0.9f, 0.8f), .start = 0.49f}},
    [CLIP_WHOOSH] = {{STRAND(NOISE, 350, 1300, 0.24f, 1), .swell = 0.6f}},
    [CLIP_THUD] = {{STRAND(TONE, 190, 55, 0.2f, 1)}, {STRAND(NOISE, 700, 250, 0.08f, 0.7f)}},
    [CLIP_SLICE] = {{STRAND(NOISE, 4500, 1500, 0.14f, 0.8f)}, {STRAND(TONE, 220, 80, 0.14f, 1)}},
    [CLIP_KNOCK] = {{STRAND(TONE, 330, 290, 0.12f, 1)},
                    {STRAND(TONE, 740, 700, 0.07f, 0.6f)},
                    {STRAND(NOISE, 1500, 900, 0.04f, 0.6f)}},
    [CLIP_CLANG] = {{STRAND(TONE, 870, 866, 0.6f, 0.8f)},
                    {STRAND(TONE, 1410, 1404, 0.5f, 0.7f)},
                    {STRAND(TONE, 2390, 2384, 0.45f, 0.8f)},
                    {STRAND(TONE, 3720, 3710, 0.3f, 0.5f)},
                    {STRAND(NOISE, 5000, 3000, 0.04f, 1)}},
    [CLIP_PING] = {{STRAND(TONE, 3400, 1500, 0.4f, 1), .wobble = 0.02f},
                   {STRAND(NOISE, 6000, 4000, 0.03f, 0.8f)}},
    [CLIP_TWANG] = {{STRAND(BRASS, 210, 165, 0.3f, 1), .wobble = 0.05f},
                    {STRAND(NOISE, 2500, 900, 0.15f, 0.3f), .swell = 0.2f}},
    [CLIP_BANG] = {{STRAND(NOISE, 2400, 300, 0.45f, 1)}, {STRAND(TONE, 150, 45, 0.25f, 0.9f)}},
    [CLIP_BOOM] = {{STRAND(NOISE, 600, 50, 1.4f, 1)}, {STRAND(TONE, 95, 28, 0.9f, 1)}},
    [CLIP_BOING] = {{STRAND(TONE, 130, 380, 0.5f, 1), .wobble = 0.22f},
                    {STRAND(BRASS, 130, 380, 0.35f, 0.3f), .wobble = 0.22f}},
    [CLIP_SMASH] = {{STRAND(NOISE, 2200, 500, 0.45f, 1)},
                    {STRAND(TONE, 170, 60, 0.2f, 1)},
                    {STRAND(TONE, 520, 470, 0.07f, 0.5f), .start = 0.09f},
                    {STRAND(TONE, 690, 640, 0.06f, 0.4f), .start = 0.19f},
                    {STRAND(TONE, 410, 380, 0.07f, 0.3f), .start = 0.31f}},
    [CLIP_FLOP] = {{STRAND(TONE, 115, 45, 0.2f, 1)},
                   {STRAND(NOISE, 350, 150, 0.15f, 0.6f)},
                   {STRAND(TONE, 100, 50, 0.13f, 0.5f), .start = 0.12f}},
    [CLIP_CLATTER] = {{STRAND(TONE, 1180, 1170, 0.15f, 1)},
                      {STRAND(TONE, 1930, 1920, 0.15f, 0.7f), .start = 0.09f},
                      {STRAND(TONE, 1420, 1410, 0.2f, 0.5f), .start = 0.2f},
                      {STRAND(NOISE, 4000, 2500, 0.3f, 0.4f)}},
    [CLIP_SPLASH] = {{STRAND(NOISE, 900, 3200, 0.55f, 1), .swell = 0.06f},
                     {STRAND(TONE, 180, 650, 0.14f, 1)},
                     {STRAND(TONE, 350, 900, 0.08f, 0.6f), .start = 0.45f},
                     {STRAND(TONE, 420, 1100, 0.08f, 0.5f), .start = 0.62f}},
    [CLIP_CHIME] = {{STRAND(TONE, 1047, 1047, 0.5f, 1)},
                    {STRAND(TONE, 1319, 1319, 0.5f, 0.8f), .start = 0.07f},
                    {STRAND(TONE, 1976, 1976, 0.6f, 0.6f), .start = 0.14f}},
    [CLIP_STAB] = {{STRAND(NOISE, 2600, 700, 0.07f, 0.8f)}, {STRAND(TONE, 300, 90, 0.11f, 1)}},
    [CLIP_SLAP] = {{STRAND(NOISE, 1900, 1100, 0.06f, 1)}, {STRAND(TONE, 260, 150, 0.05f, 0.5f)}},
    [CLIP_CHOP] = {{STRAND(NOISE, 3200, 1200, 0.05f, 1)},
                   {STRAND(TONE, 470, 400, 0.1f, 0.9f)},
                   {STRAND(TONE, 1130, 1050, 0.06f, 0.5f)},
                   {STRAND(NOISE, 1400, 2200, 0.09f, 0.25f), .start = 0.03f}},
    [CLIP_THUNK] = {{STRAND(TONE, 390, 300, 0.07f, 1)},
                    {STRAND(NOISE, 2000, 1000, 0.025f, 0.6f)},
                    {STRAND(BRASS, 150, 135, 0.3f, 0.45f), .wobble = 0.1f}},
    [CLIP_CRACK] = {{STRAND(NOISE, 3400, 1900, 0.05f, 1)},
                    {STRAND(TONE, 1250, 1150, 0.035f, 0.6f)},
                    {STRAND(TONE, 210, 130, 0.08f, 0.6f)},
                    {STRAND(NOISE, 2500, 1500, 0.14f, 0.2f), .start = 0.04f}},
    [CLIP_CLANK] = {{STRAND(TONE, 415, 410, 0.26f, 1)},
                    {STRAND(TONE, 694, 688, 0.2f, 0.8f)},
                    {STRAND(TONE, 1187, 1178, 0.15f, 0.7f)},
                    {STRAND(TONE, 1873, 1860, 0.1f, 0.5f)},
                    {STRAND(NOISE, 2800, 1600, 0.03f, 0.8f)}},
    [CLIP_TINK] = {{STRAND(TONE, 2650, 2640, 0.2f, 1)},
                   {STRAND(TONE, 4170, 4150, 0.13f, 0.6f)},
                   {STRAND(TONE, 1090, 1085, 0.09f, 0.4f)},
                   {STRAND(NOISE, 5500, 4000, 0.02f, 0.7f)}},
    [CLIP_JINGLE] = {{STRAND(TONE, 180, 70, 0.14f, 1)},
                     {STRAND(NOISE, 5800, 4600, 0.2f, 0.6f)},
                     {STRAND(TONE, 3900, 3880, 0.06f, 0.35f), .start = 0.02f},
                     {STRAND(TONE, 4830, 4810, 0.06f, 0.3f), .start = 0.06f},
                     {STRAND(TONE, 4310, 4290, 0.07f, 0.25f), .start = 0.11f}},
    [CLIP_TINKLE] = {{STRAND(TONE, 2210, 2210, 0.3f, 1)},
                     {STRAND(TONE, 3530, 3530, 0.25f, 0.8f)},
                     {STRAND(TONE, 5380, 5380, 0.18f, 0.6f)},
                     {STRAND(NOISE, 5800, 5000, 0.02f, 0.6f)}},
    [CLIP_SCUFF] = {{STRAND(NOISE, 900, 300, 0.13f, 1)}, {STRAND(TONE, 130, 65, 0.1f, 0.8f)}},
    [CLIP_THUMP] = {{STRAND(TONE, 130, 48, 0.4f, 1)}, {STRAND(NOISE, 260, 90, 0.3f, 0.6f)}},
    [CLIP_CRUMBLE] = {{STRAND(NOISE, 1300, 160, 0.9f, 1)},
                      {STRAND(TONE, 120, 45, 0.35f, 1)},
                      {STRAND(NOISE, 2800, 1800, 0.05f, 0.6f), .start = 0.12f},
                      {STRAND(NOISE, 2200, 1400, 0.06f, 0.5f), .start = 0.29f},
                      {STRAND(NOISE, 1700, 1100, 0.07f, 0.35f), .start = 0.5f}},
    [CLIP_SHATTER] = {{STRAND(NOISE, 5800, 3000, 0.4f, 1)},
                      {STRAND(TONE, 2790, 2790, 0.3f, 0.6f)},
                      {STRAND(TONE, 4430, 4430, 0.2f, 0.6f), .start = 0.08f},
                      {STRAND(TONE, 3360, 3360, 0.2f, 0.5f), .start = 0.17f},
                      {STRAND(TONE, 5270, 5270, 0.18f, 0.4f), .start = 0.28f},
                      {STRAND(TONE, 3910, 3910, 0.2f, 0.3f), .start = 0.41f}},
    [CLIP_SIZZLE] = {{STRAND(NOISE, 4800, 3000, 0.22f, 1), .swell = 0.15f},
                     {STRAND(TONE, 200, 110, 0.08f, 0.4f)}},
    [CLIP_HUP] = {{STRAND(VOICE, 170, 250, 0.15f, 1), .swell = 0.3f, .open = UH, .close = AH}},
    [CLIP_OOF] = {{STRAND(VOICE, 215, 130, 0.2f, 1), .swell = 0.1f, .open = UH, .close = OO}},
    [CLIP_OW] = {{STRAND(VOICE, 330, 210, 0.32f, 1), .swell = 0.15f, .wobble = 0.04f, .open = AH,
                  .close = OO}},
    [CLIP_WHOA] = {{STRAND(VOICE, 190, 290, 0.55f, 1), .swell = 0.3f, .wobble = 0.13f, .open = OO,
                    .close = AH}},
    [CLIP_WHEE] = {{STRAND(VOICE, 280, 560, 0.8f, 1), .swell = 0.15f, .wobble = 0.06f, .open = OO,
                    .close = EE}},
    [CLIP_GROAN] = {{STRAND(VOICE, 270, 95, 0.75f, 1), .swell = 0.08f, .wobble = 0.11f, .open = AH,
                     .close = OH}},
    [CLIP_WAIL] = {{STRAND(VOICE, 480, 200, 1.5f, 1), .swell = 0.05f, .wobble = 0.07f, .open = AH,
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

static float formant(const Strand *strand, Oscillator *state, int which, float saw,
                     float progress) {
    float pitch = lerpf(formants[strand->open][which], formants[strand->close][which], progress);
    return resonate(&state->filters[which], saw, pitch, FORMANT_WIDTH);
}

static float oscillate(const Strand *strand, Oscillator *state, float pitch, float progress) {
    state->phase += pitch / SOUND_RATE;
    state->phase -= floorf(state->phase);
    float saw = 2 * state->phase - 1;
    switch (strand->wave) {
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
        return formant(strand, state, 0, saw, progress) + formant(strand, state, 1, saw, progress);
    }
    return 0;
}

// Starts and ends at zero, so that no strand clicks.
static float envelope(const Strand *strand, float progress) {
    const float strike = 0.002f; // s
    float left = 1 - progress;
    if (strand->swell == 0)
        return minf(progress * strand->seconds / strike, 1) * left * left * left;
    return minf(progress / strand->swell, 1) * minf(2 * left / (1 - strand->swell), 1);
}

static int frames_in(float seconds) {
    return (int)(seconds * SOUND_RATE);
}

static void add_strand(const Strand *strand, Rng rng, float *mix) {
    Oscillator state = {.rng = rng};
    int frames = frames_in(strand->seconds);
    for (int i = 0; i < frames; i++) {
        float progress = (float)i / (float)frames;
        float vibrato = strand->wobble * sinf(2 * PI * WOBBLE_RATE * (float)i / SOUND_RATE);
        float pitch = strand->from * powf(strand->to / strand->from, progress) * (1 + vibrato);
        mix[frames_in(strand->start) + i] +=
            strand->gain * envelope(strand, progress) * oscillate(strand, &state, pitch, progress);
    }
}

int16_t *sound_clip_make(Clip clip, int *frames) {
    const Strand *strands = recipes[clip];
    *frames = 1;
    for (int i = 0; i < MOST_STRANDS; i++)
        *frames = maxi(*frames, frames_in(strands[i].start) + frames_in(strands[i].seconds));
    float *mix = NEW(float, *frames);
    for (int i = 0; i < MOST_STRANDS; i++)
        add_strand(&strands[i], rng_make(clip, (uint64_t)i), mix);

    float peak = 1e-6f;
    for (int i = 0; i < *frames; i++)
        peak = maxf(peak, fabsf(mix[i]));
    int16_t *samples = NEW(int16_t, *frames);
    for (int i = 0; i < *frames; i++)
        samples[i] = (int16_t)(mix[i] / peak * PEAK * INT16_MAX);
    free(mix);
    return samples;
}
