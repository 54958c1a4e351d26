#include "app/audio/sound.h"

#include "app/audio/impact.h"
#include "app/audio/output.h"
#include "media/inspect.h"

static const float WORLD_GAIN = 0.4f; // leaves room for many sounds at once
static const float INTERFACE_GAIN = 0.3f;
static const float LOWEST_PITCH = 0.45f; // in slow motion
enum { MOST_AT_ONCE = 4 };               // started by one call: more only smear into noise

// A mod's sound, which is silent if its file could not be read.
typedef struct Loaded {
    uint64_t key;
    Recording recording;
} Loaded;

struct Sound {
    Mixer *mixer;
    Output *output;              // NULL in a loopback
    Recording clips[CLIP_COUNT]; // each is made when it is first played
    ARRAY(Loaded) loaded;
    Arena samples;  // of those
    int generation; // of the media that they were read from
    int last_tick;  // of the last snapshot
};

// A cue that is waiting its turn.
typedef struct Candidate {
    SoundCue cue;
    const Event *event; // NULL for a cheer
    Vec3 point;
    float loudness;
} Candidate;

Sound *sound_create_loopback(void) {
    Sound *sound = NEW(Sound, 1);
    sound->mixer = mixer_create();
    return sound;
}

Sound *sound_create(void) {
    Sound *sound = sound_create_loopback();
    sound->output = output_open(sound->mixer);
    return sound;
}

void sound_destroy(Sound *sound) {
    if (!sound) return;
    output_close(sound->output);
    mixer_destroy(sound->mixer);
    for (int clip = 0; clip < CLIP_COUNT; clip++)
        free((void *)sound->clips[clip].samples);
    array_free(&sound->loaded);
    arena_free(&sound->samples);
    free(sound);
}

bool sound_available(const Sound *sound) {
    return !sound->output || output_is_playing(sound->output);
}

void sound_set_volumes(Sound *sound, Volumes volumes) {
    const float shares[BUS_COUNT] = {[BUS_EFFECTS] = volumes.effects,
                                     [BUS_VOICES] = volumes.voices,
                                     [BUS_MUSIC] = volumes.music};
    for (Bus bus = 0; bus < BUS_COUNT; bus++) {
        float volume = clampf(volumes.master, 0, 1) * clampf(shares[bus], 0, 1);
        // Squared, so that equal steps of a slider sound about equal.
        mixer_set_gain(sound->mixer, bus, volume * volume);
    }
}

void sound_set_mood(Sound *sound, Mood mood) {
    mixer_set_mood(sound->mixer, mood);
}

void sound_listen(Sound *sound, const Camera *camera) {
    mixer_listen(sound->mixer, camera);
}

static Recording clip_of(Sound *sound, Clip clip) {
    Recording *made = &sound->clips[clip];
    if (!made->samples) made->samples = sound_clip_make(clip, &made->count);
    made->rate = SOUND_RATE;
    return *made;
}

// A file that has broken is reported when its definition is read again.
static Recording recording_of(Sound *sound, const Assets *assets, const FileAsset *file) {
    if (sound->generation != media_generation()) {
        mixer_silence(sound->mixer);
        arena_free(&sound->samples);
        sound->loaded.count = 0;
        sound->generation = media_generation();
    }
    for (int i = 0; i < sound->loaded.count; i++)
        if (sound->loaded.items[i].key == file->key) return sound->loaded.items[i].recording;
    Errors ignored = {0};
    Recording recording;
    enum { MOST_KEPT_MB = 256 }; // about 45 minutes
    if (sound->samples.bytes > (size_t)MOST_KEPT_MB << 20 ||
        !recording_load(&recording, assets_path(assets, file), &sound->samples, &ignored))
        recording = (Recording){0};
    errors_free(&ignored);
    array_push(&sound->loaded, (Loaded){file->key, recording});
    return recording;
}

// Puts a cue in place of the faintest of `best`, if it is louder.
static void keep_loudest(const Sound *sound, Candidate best[MOST_AT_ONCE], SoundCue cue,
                         const Event *event, Vec3 point) {
    Candidate *faintest = best;
    for (int i = 1; i < MOST_AT_ONCE; i++)
        if (best[i].loudness < faintest->loudness) faintest = &best[i];
    float loudness = cue.gain * mixer_reach(sound->mixer, cue.bus, point);
    if (v3_finite(point) && loudness > faintest->loudness)
        *faintest = (Candidate){cue, event, point, loudness};
}

static void play_candidate(Sound *sound, const Soundscape *scene, const Candidate *one,
                           float pitch) {
    SoundCue layers[IMPACT_MOST_LAYERS] = {one->cue};
    int count = one->event ? impact_layers(scene, one->event, one->cue, layers) : 1;
    for (const SoundCue *cue = layers; cue < layers + count; cue++) {
        Recording recording = scene && cue->file ? recording_of(sound, scene->assets, cue->file)
                                                 : clip_of(sound, cue->clip);
        mixer_play(sound->mixer, (Note){recording, WORLD_GAIN * cue->gain, pitch * cue->pitch, true,
                                        one->point, cue->bus});
    }
}

static void play_scene(Sound *sound, const Soundscape *scene, const Event *events, int count,
                       float speed) {
    if (!sound_available(sound)) return;
    Candidate best[MOST_AT_ONCE] = {0};
    SoundCue cues[SOUND_MOST_CUES];
    for (int i = 0; i < count; i++)
        for (int cue = sound_cues(scene, &events[i], cues) - 1; cue >= 0; cue--)
            keep_loudest(sound, best, cues[cue], &events[i], events[i].point);
    bool won =
        scene && scene->snapshot->result.reason != REASON_NONE && scene->assets->sounds.count;
    for (int unit = 0; won && unit < scene->snapshot->units.count; unit++)
        if (sound_cheer(scene, unit, cues))
            keep_loudest(sound, best, cues[0], NULL,
                         moment_pose(moment_of(scene->snapshot), unit, 0).position);
    float pitch = clampf(sqrtf(maxf(speed, 0)), LOWEST_PITCH, 1);
    for (const Candidate *one = best; one < best + MOST_AT_ONCE; one++)
        if (one->loudness > 0) play_candidate(sound, scene, one, pitch);
}

void sound_play_events(Sound *sound, const Event *events, int count, float speed) {
    play_scene(sound, NULL, events, count, speed);
}

void sound_play_snapshot(Sound *sound, const Assets *assets, const Snapshot *snapshot,
                         float speed) {
    bool follows =
        snapshot->tick >= sound->last_tick && snapshot->tick - sound->last_tick < TICKS_PER_SECOND;
    Soundscape scene = {assets, snapshot, follows ? sound->last_tick : snapshot->tick - 1};
    sound->last_tick = snapshot->tick;
    play_scene(sound, &scene, snapshot->events.items, snapshot->events.count, speed);
}

void sound_play(Sound *sound, InterfaceSound which) {
    mixer_play(sound->mixer, (Note){clip_of(sound, (Clip)which), INTERFACE_GAIN, .pitch = 1});
}

void sound_render(Sound *sound, int16_t *samples, int frames) {
    if (!sound->output) mixer_render(sound->mixer, samples, frames);
}
