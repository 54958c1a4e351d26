#include "app/audio/sound.h"

#include "app/audio/cues.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

static const float FULL_DISTANCE = 14; // m within which a sound is at its full gain
static const float WORLD_GAIN = 0.4f;  // leaves room for many sounds at once
static const float INTERFACE_GAIN = 0.3f;
static const float LOWEST_PITCH = 0.45f; // in slow motion
static const float OUSTING_RATIO = 1.5f; // how much louder a sound must be to cut another short
enum { WORLD_SOURCES = 32, INTERFACE_SOURCES = 4, SOURCES = WORLD_SOURCES + INTERFACE_SOURCES };
enum { MOST_AT_ONCE = 4 }; // started by one call: more only smear into noise

struct Sound {
    ALCdevice *device;
    ALCcontext *context; // NULL when there is nothing to play on
    bool loopback;
    ALuint buffers[CLIP_COUNT];
    ALuint sources[SOURCES];
    float loudness[WORLD_SOURCES]; // at the ears, of what each source last started
    int next_interface;
    Vec3 ears;
};

// A cue that is waiting for a source.
typedef struct Candidate {
    SoundCue cue;
    Vec3 point;
    float loudness;
} Candidate;

static void load_clips(Sound *sound) {
    alGenBuffers(CLIP_COUNT, sound->buffers);
    for (int clip = 0; clip < CLIP_COUNT; clip++) {
        int frames;
        int16_t *samples = sound_clip_make((Clip)clip, &frames);
        alBufferData(sound->buffers[clip], AL_FORMAT_MONO16, samples, frames * (int)sizeof *samples,
                     SOUND_RATE);
        free(samples);
    }
}

static Sound *open_on(ALCdevice *device, const ALCint *attributes) {
    Sound *sound = NEW(Sound, 1);
    sound->device = device;
    if (device) sound->context = alcCreateContext(device, attributes);
    if (!sound->context) return sound;
    alcMakeContextCurrent(sound->context);
    load_clips(sound);
    alGenSources(SOURCES, sound->sources);
    for (int i = 0; i < SOURCES; i++) {
        alSourcef(sound->sources[i], AL_REFERENCE_DISTANCE, FULL_DISTANCE);
        alSourcei(sound->sources[i], AL_SOURCE_RELATIVE, i >= WORLD_SOURCES);
        alSourcef(sound->sources[i], AL_GAIN, INTERFACE_GAIN);
    }
    return sound;
}

Sound *sound_create(void) {
    return open_on(alcOpenDevice(NULL), NULL);
}

Sound *sound_create_loopback(void) {
    const ALCint format[] = {ALC_FORMAT_CHANNELS_SOFT,
                             ALC_STEREO_SOFT,
                             ALC_FORMAT_TYPE_SOFT,
                             ALC_SHORT_SOFT,
                             ALC_FREQUENCY,
                             SOUND_RATE,
                             0};
    Sound *sound = open_on(alcLoopbackOpenDeviceSOFT(NULL), format);
    sound->loopback = true;
    return sound;
}

void sound_destroy(Sound *sound) {
    if (!sound) return;
    if (sound->context) {
        alDeleteSources(SOURCES, sound->sources);
        alDeleteBuffers(CLIP_COUNT, sound->buffers);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(sound->context);
    }
    if (sound->device) alcCloseDevice(sound->device);
    free(sound);
}

bool sound_available(const Sound *sound) {
    return sound->context;
}

void sound_set_volume(Sound *sound, float volume) {
    volume = clampf(volume, 0, 1);
    // Squared, so that equal steps of a slider sound about equal.
    if (sound->context) alListenerf(AL_GAIN, volume * volume);
}

void sound_listen(Sound *sound, const Camera *camera) {
    if (!sound->context) return;
    Vec3 forward = camera_forward(camera), up = camera_up(camera);
    sound->ears = camera->position;
    alListenerfv(AL_POSITION, camera->position.raw);
    alListenerfv(AL_ORIENTATION,
                 (const float[]){forward.x, forward.y, forward.z, up.x, up.y, up.z});
}

static void start(const Sound *sound, int source, int clip) {
    alSourceStop(sound->sources[source]);
    alSourcei(sound->sources[source], AL_BUFFER, (ALint)sound->buffers[clip]);
    alSourcePlay(sound->sources[source]);
}

// A source that is free, or else the faintest if it is much fainter than `loudness`; or -1.
static int find_source(const Sound *sound, float loudness) {
    int faintest = 0;
    for (int i = 0; i < WORLD_SOURCES; i++) {
        ALint state;
        alGetSourcei(sound->sources[i], AL_SOURCE_STATE, &state);
        if (state != AL_PLAYING) return i;
        if (sound->loudness[i] < sound->loudness[faintest]) faintest = i;
    }
    return loudness > OUSTING_RATIO * sound->loudness[faintest] ? faintest : -1;
}

static void play_candidate(Sound *sound, const Candidate *candidate, float pitch) {
    int index = find_source(sound, candidate->loudness);
    if (index < 0) return;
    ALuint source = sound->sources[index];
    alSourcefv(source, AL_POSITION, candidate->point.raw);
    alSourcef(source, AL_GAIN, WORLD_GAIN * candidate->cue.gain);
    alSourcef(source, AL_PITCH, pitch * candidate->cue.pitch);
    sound->loudness[index] = candidate->loudness;
    start(sound, index, (int)candidate->cue.clip);
}

// Puts a candidate in place of the faintest of `best`, if it is louder.
static void keep_loudest(Candidate best[MOST_AT_ONCE], Candidate candidate) {
    Candidate *faintest = best;
    for (int i = 1; i < MOST_AT_ONCE; i++)
        if (best[i].loudness < faintest->loudness) faintest = &best[i];
    if (candidate.loudness > faintest->loudness) *faintest = candidate;
}

void sound_play_events(Sound *sound, const Event *events, int count, float speed) {
    if (!sound->context) return;
    Candidate best[MOST_AT_ONCE] = {0};
    for (int i = 0; i < count; i++) {
        SoundCue cues[SOUND_MOST_CUES];
        Vec3 point = events[i].point;
        if (!v3_finite(point)) continue;
        float reach = FULL_DISTANCE / maxf(v3_distance(point, sound->ears), FULL_DISTANCE);
        for (int cue = sound_cues(&events[i], cues) - 1; cue >= 0; cue--)
            keep_loudest(best, (Candidate){cues[cue], point, cues[cue].gain * reach});
    }
    float pitch = clampf(sqrtf(maxf(speed, 0)), LOWEST_PITCH, 1);
    for (int i = 0; i < MOST_AT_ONCE; i++)
        if (best[i].loudness > 0) play_candidate(sound, &best[i], pitch);
}

void sound_play(Sound *sound, InterfaceSound which) {
    if (!sound->context) return;
    start(sound, WORLD_SOURCES + sound->next_interface, (int)which);
    sound->next_interface = (sound->next_interface + 1) % INTERFACE_SOURCES;
}

void sound_render(Sound *sound, int16_t *samples, int frames) {
    if (sound->context && sound->loopback) alcRenderSamplesSOFT(sound->device, samples, frames);
}
