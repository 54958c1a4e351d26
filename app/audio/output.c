#include "app/audio/output.h"

#include "system/clock.h"
#include "system/thread.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <stdatomic.h>

// OpenAL takes 1,024 frames at a time, so the queue holds more than twice that: 58 ms.
enum { BUFFERS = 5, BUFFER_FRAMES = 512 };

static const double NAP_SECONDS = 0.005;

struct Output {
    Mixer *mixer;
    ALCdevice *device;
    ALCcontext *context;
    ALuint source, buffers[BUFFERS];
    Thread *thread;
    atomic_bool closing;
};

static void queue(Output *output, ALuint buffer) {
    int16_t samples[2 * BUFFER_FRAMES];
    mixer_render(output->mixer, samples, BUFFER_FRAMES);
    alBufferData(buffer, AL_FORMAT_STEREO16, samples, sizeof samples, SOUND_RATE);
    alSourceQueueBuffers(output->source, 1, &buffer);
}

static void feed(void *context) {
    Output *output = context;
    for (int i = 0; i < BUFFERS; i++)
        queue(output, output->buffers[i]);
    while (!output->closing) {
        ALint state = AL_PLAYING, played = 0;
        alGetSourcei(output->source, AL_SOURCE_STATE, &state);
        alGetSourcei(output->source, AL_BUFFERS_PROCESSED, &played);
        for (ALuint buffer; played > 0; played--) {
            alSourceUnqueueBuffers(output->source, 1, &buffer);
            queue(output, buffer);
        }
        if (state != AL_PLAYING) alSourcePlay(output->source); // it stops whenever it runs dry
        clock_sleep(NAP_SECONDS);
    }
}

Output *output_open(Mixer *mixer) {
    Output *output = NEW(Output, 1);
    output->mixer = mixer;
    output->device = alcOpenDevice(NULL);
    if (output->device) output->context = alcCreateContext(output->device, NULL);
    if (output->context) {
        alcMakeContextCurrent(output->context);
        alGenSources(1, &output->source);
        alGenBuffers(BUFFERS, output->buffers);
        output->thread = thread_start(feed, output);
    }
    if (output->thread) return output;
    output_close(output);
    return NULL;
}

void output_close(Output *output) {
    if (!output) return;
    output->closing = true;
    if (output->thread) thread_join(output->thread);
    if (output->context) {
        alDeleteSources(1, &output->source);
        alDeleteBuffers(BUFFERS, output->buffers);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(output->context);
    }
    if (output->device) alcCloseDevice(output->device);
    free(output);
}
