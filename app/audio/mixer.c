#include "app/audio/mixer.h"

#include "app/audio/music.h"
#include "system/thread.h"

#include <string.h>

static const float FULL_DISTANCE = 14;   // m within which a sound is at its full gain
static const float OUSTING_RATIO = 1.5f; // how much louder a sound must be to cut another short
static const float WIDTH = 0.85f;        // of the stereo: at 1 the far ear would hear nothing
static const float CEILING = 0.97f;      // of full scale
static const float RECOVERY = 4.0f / SOUND_RATE; // of the limiter's gain, in a frame
enum { WORLD_VOICES = 32, INTERFACE_VOICES = 4, VOICES = WORLD_VOICES + INTERFACE_VOICES };
enum {
    BLOCK_FRAMES = MUSIC_MOST_FRAMES
}; // over which a voice's gains glide to where the ears now are

typedef struct Voice {
    Note note;
    double at; // in samples
    float gains[2];
    float loudness; // at the ears, when it started
} Voice;

struct Mixer {
    Mutex *lock;
    Voice voices[VOICES];
    int next_interface;
    Vec3 ears, right;
    float gains[BUS_COUNT], limiter;
    Music *music;
    float music_gain; // in the last block
};

Mixer *mixer_create(void) {
    Mixer *mixer = NEW(Mixer, 1);
    *mixer = (Mixer){.lock = memory_require(mutex_create()),
                     .right = {{0, -1, 0}},
                     .gains = {1, 1, 1},
                     .limiter = 1,
                     .music = music_create()};
    return mixer;
}

void mixer_destroy(Mixer *mixer) {
    mutex_destroy(mixer->lock);
    music_destroy(mixer->music);
    free(mixer);
}

void mixer_set_gain(Mixer *mixer, Bus bus, float gain) {
    mutex_lock(mixer->lock);
    mixer->gains[bus] = gain;
    mutex_unlock(mixer->lock);
}

void mixer_set_mood(Mixer *mixer, Mood mood) {
    mutex_lock(mixer->lock);
    music_set_mood(mixer->music, mood);
    mutex_unlock(mixer->lock);
}

void mixer_listen(Mixer *mixer, const Camera *camera) {
    mutex_lock(mixer->lock);
    mixer->ears = camera->position;
    mixer->right = camera_right(camera);
    mutex_unlock(mixer->lock);
}

float mixer_reach(const Mixer *mixer, Bus bus, Vec3 point) {
    return mixer->gains[bus] * FULL_DISTANCE / maxf(v3_distance(point, mixer->ears), FULL_DISTANCE);
}

// The two gains keep the same power wherever the note is.
static void find_gains(const Mixer *mixer, const Note *note, float gains[2]) {
    float side = 0, gain = note->gain * mixer->gains[note->bus];
    if (note->placed) {
        side = v3_dot(v3_unit_or(v3_sub(note->point, mixer->ears), V3_ZERO), mixer->right);
        gain = note->gain * mixer_reach(mixer, note->bus, note->point);
    }
    float angle = (1 + WIDTH * side) * PI / 4;
    gains[0] = gain * cosf(angle);
    gains[1] = gain * sinf(angle);
}

static bool is_sounding(const Voice *voice) {
    return voice->at < voice->note.recording.count;
}

// A voice that is free, or else the faintest if it is much fainter than `loudness`; or NULL.
static Voice *find_voice(Mixer *mixer, float loudness) {
    Voice *faintest = mixer->voices;
    for (Voice *voice = mixer->voices; voice < mixer->voices + WORLD_VOICES; voice++) {
        if (!is_sounding(voice)) return voice;
        if (voice->loudness < faintest->loudness) faintest = voice;
    }
    return loudness > OUSTING_RATIO * faintest->loudness ? faintest : NULL;
}

void mixer_play(Mixer *mixer, Note note) {
    mutex_lock(mixer->lock);
    float loudness = note.gain * mixer_reach(mixer, note.bus, note.point);
    Voice *voice = note.placed ? find_voice(mixer, loudness)
                               : &mixer->voices[WORLD_VOICES + mixer->next_interface];
    mixer->next_interface = (mixer->next_interface + !note.placed) % INTERFACE_VOICES;
    if (voice) {
        *voice = (Voice){.note = note, .loudness = loudness};
        find_gains(mixer, &note, voice->gains);
    }
    mutex_unlock(mixer->lock);
}

void mixer_silence(Mixer *mixer) {
    mutex_lock(mixer->lock);
    memset(mixer->voices, 0, sizeof mixer->voices);
    mutex_unlock(mixer->lock);
}

static void add_voice(const Mixer *mixer, Voice *voice, float mix[][2], int frames) {
    const Recording *recording = &voice->note.recording;
    double step = (double)voice->note.pitch * recording->rate / SOUND_RATE;
    float gains[2];
    find_gains(mixer, &voice->note, gains);
    for (int i = 0; i < frames && is_sounding(voice); i++, voice->at += step) {
        int whole = (int)voice->at;
        float next = whole + 1 < recording->count ? (float)recording->samples[whole + 1] : 0;
        float sample = lerpf(recording->samples[whole], next, (float)(voice->at - whole));
        for (int ear = 0; ear < 2; ear++)
            mix[i][ear] += sample * lerpf(voice->gains[ear], gains[ear], (float)i / (float)frames);
    }
    memcpy(voice->gains, gains, sizeof gains);
}

// Music that is turned off waits where it is, and costs nothing.
static void lay_music(Mixer *mixer, float mix[][2], int frames) {
    float from = mixer->music_gain, to = mixer->music_gain = mixer->gains[BUS_MUSIC];
    if (from == 0 && to == 0) return;
    music_render(mixer->music, mix, frames);
    for (int i = 0; i < frames; i++)
        for (int ear = 0; ear < 2; ear++)
            mix[i][ear] *= INT16_MAX * lerpf(from, to, (float)i / (float)frames);
}

// Turns everything down at once when it would clip, and slowly up again.
static void limit(Mixer *mixer, float mix[][2], int16_t *samples, int frames) {
    for (int i = 0; i < frames; i++) {
        float peak = maxf(fabsf(mix[i][0]), fabsf(mix[i][1])) / INT16_MAX;
        mixer->limiter = minf(minf(mixer->limiter + RECOVERY, 1), CEILING / maxf(peak, 1e-3f));
        for (int ear = 0; ear < 2; ear++)
            *samples++ = (int16_t)(mix[i][ear] * mixer->limiter);
    }
}

void mixer_render(Mixer *mixer, int16_t *samples, int frames) {
    mutex_lock(mixer->lock);
    for (int done = 0; done < frames; done += BLOCK_FRAMES) {
        int count = mini(frames - done, BLOCK_FRAMES);
        float mix[BLOCK_FRAMES][2] = {{0}};
        lay_music(mixer, mix, count);
        for (Voice *voice = mixer->voices; voice < mixer->voices + VOICES; voice++)
            if (is_sounding(voice)) add_voice(mixer, voice, mix, count);
        limit(mixer, mix, samples + (size_t)2 * (size_t)done, count);
    }
    mutex_unlock(mixer->lock);
}
