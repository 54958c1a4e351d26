#include "app/audio/cues.h"

#include "base/rng.h"

#include <string.h>

static const float GUN_SPEED = 120;     // m/s: no string throws faster
static const float THROW_SPEED = 22;    // m/s: nor slower
static const float HARD_BLOW = 14;      // m/s at which a blow is at its loudest
static const float EDGE_MULTIPLIER = 2; // a zone that does this much more harm is sharp
static const float PITCH_SPREAD = 0.12f;

// A gain of zero is no sound.
typedef struct Score {
    Clip noise;
    float noise_gain;
    Clip voice;
    float voice_chance; // so that a crowd mutters, and does not chant
} Score;

static const Score scores[EVENT_TYPE_COUNT] = {
    [EVENT_SWING] = {CLIP_WHOOSH, 0.3f, CLIP_HUP, 0.25f},
    [EVENT_SHOT] = {CLIP_TWANG, 0.45f, CLIP_HUP, 0},
    [EVENT_HIT] = {CLIP_THUD, 0.9f, CLIP_OOF, 0.5f},
    [EVENT_BLOCK] = {CLIP_KNOCK, 0.7f, CLIP_HUP, 0},
    [EVENT_DEFLECT] = {CLIP_PING, 0.55f, CLIP_HUP, 0.2f},
    [EVENT_KNOCKDOWN] = {CLIP_FLOP, 0.4f, CLIP_WHOA, 0.7f},
    [EVENT_LAUNCH] = {CLIP_WHOOSH, 0.6f, CLIP_WHEE, 0.8f},
    [EVENT_DEATH] = {CLIP_FLOP, 0.5f, CLIP_GROAN, 1},
    [EVENT_SPARK] = {CLIP_CLANG, 0.25f, CLIP_HUP, 0},
    [EVENT_BLAST] = {CLIP_BOOM, 3, CLIP_HUP, 0},
    [EVENT_BOUNCE] = {CLIP_BOING, 0.8f, CLIP_OOF, 0.5f},
    [EVENT_SMASH] = {CLIP_SMASH, 1.6f, CLIP_OW, 1},
    [EVENT_LAND] = {CLIP_FLOP, 0.8f, CLIP_OOF, 0.5f},
    [EVENT_PARRY] = {CLIP_CLANG, 0.7f, CLIP_HUP, 0.3f},
    [EVENT_DODGE] = {CLIP_WHOOSH, 0.35f, CLIP_WHOA, 0.4f},
    [EVENT_ARMOR_BREAK] = {CLIP_CLATTER, 0.8f, CLIP_OW, 0},
    [EVENT_DISARM] = {CLIP_CLATTER, 0.5f, CLIP_OW, 1},
    [EVENT_ABILITY] = {CLIP_CHIME, 0.3f, CLIP_HUP, 0},
    [EVENT_MISS] = {CLIP_WHOOSH, 0.45f, CLIP_HUP, 0},
};

static Score score_of(const Event *event, Rng *rng) {
    Score score = scores[event->type];
    if (event->type == EVENT_HIT) {
        if (event->figures.multiplier >= EDGE_MULTIPLIER) score.noise = CLIP_SLICE;
        if (rng_below(rng, 2)) score.voice = CLIP_OW;
        score.noise_gain *= clampf(event->figures.speed / HARD_BLOW, 0.3f, 1);
    } else if (event->type == EVENT_SHOT && event->size > GUN_SPEED) {
        score = (Score){CLIP_BANG, 1.5f, CLIP_HUP, 0};
    } else if (event->type == EVENT_SHOT && event->size > 0 && event->size < THROW_SPEED) {
        score = (Score){CLIP_WHOOSH, 0.5f, CLIP_HUP, 0.7f};
    } else if (event->type == EVENT_DEATH && !strcmp(event->name, "drowned")) {
        score = (Score){CLIP_SPLASH, 1.2f, CLIP_WHOA, 1};
    } else if (event->type == EVENT_DEATH && !strcmp(event->name, "out_of_bounds")) {
        score = (Score){CLIP_WHOOSH, 0, CLIP_WAIL, 1};
    }
    return score;
}

// Each unit keeps one voice for life.
static float voice_pitch(int unit) {
    Rng rng = rng_make(0, (uint64_t)unit);
    return rng_range(&rng, 0.75f, 1.45f);
}

int sound_cues(const Event *event, SoundCue cues[SOUND_MOST_CUES]) {
    Rng rng = rng_make((uint64_t)event->tick, (uint64_t)event->unit);
    Score score = score_of(event, &rng);
    int count = 0;
    if (score.noise_gain > 0)
        cues[count++] = (SoundCue){score.noise, score.noise_gain,
                                   1 + rng_range(&rng, -PITCH_SPREAD, PITCH_SPREAD)};
    if (event->unit >= 0 && rng_range(&rng, 0, 1) < score.voice_chance)
        cues[count++] = (SoundCue){score.voice, 0.5f, voice_pitch(event->unit)};
    return count;
}
