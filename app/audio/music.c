#include "app/audio/music.h"

#include "base/memory.h"
#include "base/vec.h"

#include <string.h>

static const float FADE_SECONDS = 1.5f;
static const float LEVEL = 0.63f; // at full volume, some 4 dB under a melee
// The hall is four echoes that feed each other. Their delays, in frames, share no factor.
enum { ECHOES = 4, LONGEST_DELAY = 3119 };
static const int DELAYS[ECHOES] = {1553, 2011, 2539, LONGEST_DELAY};
static const float FEEDBACK = 0.74f, WET = 0.13f;
static const float BRIGHTNESS = 0.4f; // the share of each new sample in an echo, which dulls it
static const float FLOOR = 1e-12f;    // keeps a dying echo from numbers so small that they are slow

// Those who play one mood's piece.
typedef struct Band {
    Ensemble ensemble;
    int step, wait; // the next step, and the frames until it
    float fade;     // 0 is silent and 1 is full
} Band;

typedef struct Echo {
    float line[LONGEST_DELAY], heard;
    int at;
} Echo;

struct Music {
    Mood mood;
    Band bands[MOOD_SILENT];
    Echo echoes[ECHOES];
};

Music *music_create(void) {
    Music *music = NEW(Music, 1);
    music->mood = MOOD_SILENT;
    return music;
}

void music_destroy(Music *music) {
    free(music);
}

void music_set_mood(Music *music, Mood mood) {
    if (mood == music->mood) return;
    music->mood = mood;
    if (mood == MOOD_SILENT || music->bands[mood].fade > 0) return;
    Band *band = &music->bands[mood];
    ensemble_reset(&band->ensemble);
    band->step = (band->step + VERSE_STEPS - 1) / VERSE_STEPS * VERSE_STEPS;
    band->wait = 0;
}

static void play(Band *band, Mood mood, float mix[][2], int frames) {
    for (int done = 0; done < frames;) {
        if (!band->wait) {
            Stroke strokes[SCORE_MOST_STROKES];
            for (int i = score_strokes(mood, band->step++, strokes) - 1; i >= 0; i--)
                ensemble_play(&band->ensemble, strokes[i]);
            band->wait = score_step_frames(mood);
        }
        int count = mini(frames - done, band->wait);
        ensemble_render(&band->ensemble, mix + done, count);
        band->wait -= count;
        done += count;
    }
}

// Along a quarter of a sine, so that two bands together keep the power of one.
static void add_band(Band *band, Mood mood, bool wanted, float out[][2], int frames) {
    if (!wanted && band->fade == 0) return;
    float mix[MUSIC_MOST_FRAMES][2] = {{0}}, from = sinf(band->fade * PI / 2);
    play(band, mood, mix, frames);
    float change = (float)frames / (FADE_SECONDS * SOUND_RATE);
    band->fade = clampf(band->fade + (wanted ? change : -change), 0, 1);
    float to = sinf(band->fade * PI / 2);
    for (int i = 0; i < frames; i++)
        for (int ear = 0; ear < 2; ear++)
            out[i][ear] += LEVEL * mix[i][ear] * lerpf(from, to, (float)i / (float)frames);
}

// Each echo is given half the sum of all less its own: a reflection, which adds no energy.
static void reverberate(Echo echoes[ECHOES], float frame[2]) {
    float sum = 0, dry[2] = {frame[0], frame[1]};
    for (Echo *echo = echoes; echo < echoes + ECHOES; echo++) {
        echo->heard = lerpf(echo->heard, echo->line[echo->at], BRIGHTNESS);
        sum += echo->heard;
    }
    for (int i = 0; i < ECHOES; i++) {
        Echo *echo = &echoes[i];
        frame[i / 2] += WET * echo->heard;
        echo->line[echo->at] = dry[i % 2] + FEEDBACK * (sum / 2 - echo->heard) + FLOOR;
        if (++echo->at == DELAYS[i]) echo->at = 0;
    }
}

void music_render(Music *music, float out[][2], int frames) {
    memset(out, 0, (size_t)frames * sizeof *out);
    for (Mood mood = 0; mood < MOOD_SILENT; mood++)
        add_band(&music->bands[mood], mood, mood == music->mood, out, frames);
    for (int i = 0; i < frames; i++)
        reverberate(music->echoes, out[i]);
}
