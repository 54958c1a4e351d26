#include "app/audio/cues.h"

#include "app/audio/impact.h"
#include "base/rng.h"

#include <string.h>

static const float THROW_SPEED = 22;                      // m/s: nor slower
static const float HARD_FALL = 14, SOFT_FALL_GAIN = 0.4f; // m/s at which a landing is loudest
static const float USUAL_HEIGHT = 1.8f; // m, of a body that swings and falls at a clip's own pitch
static const float MOST_SIZE = 1.7f;    // by which a larger one is louder and deeper
static const float PITCH_SPREAD = 0.12f, VOICE_GAIN = 0.5f;
// A mod's sounds are heard much as they were recorded, and often enough to be noticed.
static const float OWN_SPREAD = 0.05f, OWN_VOICE_RANGE = 0.25f; // of the usual range, in octaves
static const float OWN_LEAST_GAIN = 0.7f, OWN_LEAST_CHANCE = 0.6f;
enum { CHEER_TICKS = 2 * TICKS_PER_SECOND }; // after the verdict, in which each winner cheers once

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
    [EVENT_SPARK] = {CLIP_CLANG, 0.35f, CLIP_HUP, 0},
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
        if (!impact_is_blow(event))
            score = (Score){CLIP_SIZZLE, 0.3f, score.voice, score.voice_chance};
        if (rng_below(rng, 2)) score.voice = CLIP_OW;
    } else if (event->type == EVENT_LAND || event->type == EVENT_BOUNCE) {
        score.noise_gain *= clampf(event->size / HARD_FALL, SOFT_FALL_GAIN, 1);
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

// One of a kind's takes for an occasion and an event's name, or NULL.
static const FileAsset *pick_take(const Soundscape *scene, const KindAsset *kind, Sounding occasion,
                                  const char *name, Rng *rng) {
    const FileAsset *picked = NULL;
    for (int i = 0, count = 0; kind && i < kind->sounds.count; i++) {
        const SoundAsset *sound = &scene->assets->sounds.items[kind->sounds.first + i];
        if (sound->occasion != occasion || (*sound->name && strcmp(sound->name, name) != 0))
            continue;
        const FileAsset *file = assets_file(scene->assets, sound->file);
        if (file && !rng_below(rng, ++count)) picked = file;
    }
    return picked;
}

static const FileAsset *pick_tagged(const Soundscape *scene, int tag, Rng *rng) {
    const FileAsset *picked = NULL;
    for (int i = 0, count = 0; scene && i < scene->assets->sounds.count; i++) {
        const SoundAsset *sound = &scene->assets->sounds.items[i];
        const FileAsset *file = sound->tag == tag ? assets_file(scene->assets, sound->file) : NULL;
        if (file && !rng_below(rng, ++count)) picked = file;
    }
    return picked;
}

static bool has_own_voice(const Soundscape *scene, const KindAsset *kind) {
    for (int i = 0; kind && i < kind->sounds.count; i++) {
        const SoundAsset *sound = &scene->assets->sounds.items[kind->sounds.first + i];
        if (sound->occasion <= SOUNDING_CHEER && assets_file(scene->assets, sound->file))
            return true;
    }
    return false;
}

static Sounding noise_occasion(EventType type) {
    switch (type) {
    case EVENT_SWING:
        return SOUNDING_SWING;
    case EVENT_SHOT:
        return SOUNDING_SHOT;
    case EVENT_HIT:
        return SOUNDING_HIT;
    case EVENT_BLAST:
        return SOUNDING_BLAST;
    case EVENT_BLOCK:
    case EVENT_PARRY:
    case EVENT_DEFLECT:
        return SOUNDING_BLOCK;
    default:
        return SOUNDING_COUNT;
    }
}

static Sounding voice_occasion(const Event *event, Clip usual) {
    if (event->type == EVENT_DEATH) return SOUNDING_DEATH;
    if (event->type == EVENT_SWING || event->type == EVENT_SHOT) return SOUNDING_ATTACK;
    if (event->type == EVENT_KNOCKDOWN || event->type == EVENT_LAUNCH) return SOUNDING_FALL;
    return usual == CLIP_OOF || usual == CLIP_OW ? SOUNDING_HURT : SOUNDING_COUNT;
}

static SoundCue noise_cue(const Soundscape *scene, const Event *event, Score score, Rng *rng) {
    if (event->sound == EVENT_SILENT) return (SoundCue){.gain = 0};
    const KindAsset *maker =
        soundscape_kind(scene, event->type == EVENT_HIT ? event->other : event->unit);
    const FileAsset *own =
        event->sound > 0 ? pick_tagged(scene, event->sound, rng)
                         : pick_take(scene, maker, noise_occasion(event->type), event->name, rng);
    float spread = own ? OWN_SPREAD : PITCH_SPREAD;
    SoundCue cue = {score.noise, score.noise_gain, 1 + rng_range(rng, -spread, spread), own,
                    BUS_EFFECTS};
    float pitch = cue.pitch;
    if (impact_is_blow(event)) impact_weigh(scene, event, &cue);
    if (maker && (cue.clip == CLIP_FLOP || cue.clip == CLIP_WHOOSH)) {
        float size = clampf(sqrtf(maker->height / USUAL_HEIGHT), 1 / MOST_SIZE, MOST_SIZE);
        cue.gain *= size;
        cue.pitch /= size;
    }
    if (own) cue = (SoundCue){cue.clip, maxf(cue.gain, OWN_LEAST_GAIN), pitch, own, BUS_EFFECTS};
    return cue;
}

// With no gain if it has no take for the occasion.
static SoundCue own_voice_cue(const Soundscape *scene, int unit, Sounding occasion, Rng *rng) {
    const KindAsset *kind = soundscape_kind(scene, unit);
    const FileAsset *own = pick_take(scene, kind, occasion, "", rng);
    return (SoundCue){.gain = own ? OWN_LEAST_GAIN * kind->voice_volume : 0,
                      .pitch = kind->voice_pitch * powf(voice_pitch(unit), OWN_VOICE_RANGE),
                      .file = own,
                      .bus = BUS_VOICES};
}

static SoundCue voice_cue(const Soundscape *scene, const Event *event, Score score, Rng *rng) {
    const KindAsset *kind = soundscape_kind(scene, event->unit);
    float roll = rng_range(rng, 0, 1);
    if (has_own_voice(scene, kind)) {
        Sounding occasion = voice_occasion(event, score.voice);
        bool speaks =
            roll < score.voice_chance || (occasion == SOUNDING_ATTACK && roll < OWN_LEAST_CHANCE);
        return speaks ? own_voice_cue(scene, event->unit, occasion, rng) : (SoundCue){.gain = 0};
    }
    if (event->unit < 0 || roll >= score.voice_chance) return (SoundCue){.gain = 0};
    return (SoundCue){score.voice, VOICE_GAIN * (kind ? kind->voice_volume : 1),
                      voice_pitch(event->unit) * (kind ? kind->voice_pitch : 1), NULL, BUS_VOICES};
}

int sound_cues(const Soundscape *scene, const Event *event, SoundCue cues[SOUND_MOST_CUES]) {
    Rng rng = rng_make((uint64_t)event->tick, (uint64_t)event->unit);
    Score score = score_of(event, &rng);
    cues[0] = noise_cue(scene, event, score, &rng);
    int count = cues[0].gain > 0;
    cues[count] = voice_cue(scene, event, score, &rng);
    return count + (cues[count].gain > 0);
}

bool sound_cheer(const Soundscape *scene, int unit, SoundCue *cue) {
    const Snapshot *snapshot = scene->snapshot;
    const SnapshotUnit *seen = &snapshot->units.items[unit];
    if (!seen->alive || seen->removed || seen->team != snapshot->result.winner) return false;
    Rng rng = rng_make((uint64_t)snapshot->result.ticks, (uint64_t)unit);
    int tick = snapshot->result.ticks + 1 + rng_below(&rng, CHEER_TICKS);
    if (tick <= scene->heard_tick || tick > snapshot->tick) return false;
    *cue = own_voice_cue(scene, unit, SOUNDING_CHEER, &rng);
    return cue->gain > 0;
}
