#include "app/audio/instruments.h"

#include "base/vec.h"

static const double TURN = 0x1p32;
static const float VIBRATO_RATE = 5.2f, VIBRATO_ONSET = 0.5f; // Hz, s
static const float BEND_SECONDS = 0.04f;                      // in which a drum's skin settles
static const float HISS_PITCH = 4200, HISS_WIDTH = 0.5f;      // Hz, and a share of that
static const float INAUDIBLE =
    1e-6f; // a level that decays no further, since far smaller ones are slow

typedef struct Timbre {
    float levels[MOST_PARTIALS]; // of the harmonics, from the fundamental up
    float attack, release;       // s
    float ring; // s in which the fundamental falls to 1/e, and harmonic n in 1/n of that; 0 holds
    float side; // -1 is left and 1 is right
    float vibrato; // as a share of the pitch
    float bend;    // the same, by which it starts sharp
    float noise;
} Timbre;

static const Timbre TIMBRES[INSTRUMENT_COUNT] = {
    [INSTRUMENT_HARP] = {{1, 0.45f, 0.2f, 0.1f, 0.05f}, 0.004f, 0.5f, 0.9f, .side = -0.35f},
    [INSTRUMENT_LUTE] = {{0.8f, 0.7f, 0.5f, 0.3f, 0.22f}, 0.003f, 0.12f, 0.45f, .side = 0.35f},
    [INSTRUMENT_BASS] = {{1, 0.6f, 0.3f, 0.12f}, 0.008f, 0.15f, 0.8f, .side = 0},
    [INSTRUMENT_FLUTE] =
        {{1, 0.2f, 0.1f, 0.02f}, 0.05f, 0.12f, .side = 0.15f, .vibrato = 0.004f, .noise = 0.012f},
    [INSTRUMENT_REED] =
        {{0.9f, 0.08f, 0.42f, 0.06f, 0.16f}, 0.025f, 0.07f, .side = -0.15f, .vibrato = 0.002f},
    [INSTRUMENT_BELLS] = {{1.2f, 0.05f, 0, 0.3f}, 0.002f, 0.6f, 0.7f, .side = 0.3f},
    [INSTRUMENT_STRINGS] =
        {{1, 0.4f, 0.2f, 0.1f, 0.04f}, 0.7f, 0.8f, .side = 0.2f, .vibrato = 0.0015f},
    [INSTRUMENT_DRUM] = {{1, 0.3f, 0.15f}, 0.002f, 0.1f, 0.1f, .bend = 0.7f, .noise = 0.05f},
    [INSTRUMENT_SHAKER] = {{0}, 0.01f, 0.05f, .side = -0.5f, .noise = 0.3f},
};

void ensemble_reset(Ensemble *ensemble) {
    *ensemble = (Ensemble){0};
    for (int i = 0; i <= SINE_STEPS; i++)
        ensemble->sine[i] = sinf(2 * PI * (float)i / SINE_STEPS);
}

bool ensemble_play(Ensemble *ensemble, Stroke stroke) {
    const Timbre *timbre = &TIMBRES[stroke.instrument];
    for (Player *player = ensemble->players; player < ensemble->players + ENSEMBLE_PLAYERS;
         player++) {
        if (player->age < player->frames) continue;
        *player =
            (Player){stroke, .frames = (int)((stroke.seconds + timbre->release) * SOUND_RATE),
                     .step = (uint32_t)(440 * exp2((stroke.key - 69) / 12.0) / SOUND_RATE * TURN)};
        for (int i = 0; i < MOST_PARTIALS; i++) {
            player->levels[i] = timbre->levels[i];
            player->decays[i] =
                timbre->ring > 0 ? expf(-(float)(i + 1) / (timbre->ring * SOUND_RATE)) : 1;
        }
        return true;
    }
    return false;
}

static float sine_at(const Ensemble *ensemble, uint32_t phase) {
    const uint32_t span = (uint32_t)(TURN / SINE_STEPS);
    const float *at = &ensemble->sine[phase / span];
    return lerpf(at[0], at[1], (float)(phase % span) / (float)span);
}

static float ease(float share) {
    share = minf(share, 1);
    return share * share * (3 - 2 * share);
}

// White noise through a state-variable filter, which leaves neither rumble nor fizz.
static float hiss(Ensemble *ensemble, Player *player) {
    const float turn = 2 * PI * HISS_PITCH / SOUND_RATE;
    player->low += turn * player->band;
    player->band +=
        turn * (rng_range(&ensemble->noise, -1, 1) - player->low - HISS_WIDTH * player->band);
    return player->band;
}

static float next_sample(Ensemble *ensemble, Player *player, const Timbre *timbre) {
    float seconds = (float)player->age / SOUND_RATE, sample = 0;
    for (uint32_t i = 0; i < MOST_PARTIALS; i++) {
        if (player->levels[i] < INAUDIBLE) continue;
        sample += player->levels[i] * sine_at(ensemble, (i + 1) * player->phase);
        player->levels[i] *= player->decays[i];
    }
    if (timbre->noise > 0)
        sample +=
            timbre->noise * hiss(ensemble, player) * (timbre->ring > 0 ? player->levels[0] : 1);
    float sharp = timbre->bend * maxf(1 - seconds / BEND_SECONDS, 0);
    if (timbre->vibrato > 0)
        sharp +=
            timbre->vibrato * minf(seconds / VIBRATO_ONSET, 1) *
            sine_at(ensemble, (uint32_t)player->age * (uint32_t)(VIBRATO_RATE * TURN / SOUND_RATE));
    player->phase += player->step + (uint32_t)(int32_t)(sharp * (float)player->step);
    float left = (float)(player->frames - ++player->age) / SOUND_RATE;
    return sample * ease(seconds / timbre->attack) * ease(left / timbre->release);
}

void ensemble_render(Ensemble *ensemble, float mix[][2], int frames) {
    for (Player *player = ensemble->players; player < ensemble->players + ENSEMBLE_PLAYERS;
         player++) {
        const Timbre *timbre = &TIMBRES[player->stroke.instrument];
        float left = player->stroke.gain * sqrtf((1 - timbre->side) / 2);
        float right = player->stroke.gain * sqrtf((1 + timbre->side) / 2);
        for (int i = 0; i < frames && player->age < player->frames; i++) {
            float sample = next_sample(ensemble, player, timbre);
            mix[i][0] += left * sample;
            mix[i][1] += right * sample;
        }
    }
}
