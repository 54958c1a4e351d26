#include "app/audio/output.h"

#include "system/clock.h"
#include "system/thread.h"

#define SDL_MAIN_HANDLED
#include <SDL2/SDL.h>
#include <stdatomic.h>

enum { BUFFER_FRAMES = 1024, NAPS_BETWEEN_TRIES = 20 };

static const double NAP_SECONDS = 0.05;

struct Output {
    Mixer *mixer;
    Thread *keeper; // makes every call to SDL, since one may block for seconds
    atomic_bool playing, closing;
};

static void fill(void *mixer, Uint8 *stream, int bytes) {
    mixer_render(mixer, (void *)stream, bytes / (int)(2 * sizeof(int16_t)));
}

// SDL converts to whatever the card takes, and calls a card that has gone stopped.
static void play_until_lost(Output *output) {
    SDL_AudioSpec wanted = {.freq = SOUND_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = fill,
                            .userdata = output->mixer};
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!device) return;
    mixer_silence(output->mixer); // or all that was played meanwhile would sound at once
    SDL_PauseAudioDevice(device, 0);
    output->playing = true;
    while (!output->closing && SDL_GetAudioDeviceStatus(device) != SDL_AUDIO_STOPPED)
        clock_sleep(NAP_SECONDS);
    output->playing = false;
    SDL_CloseAudioDevice(device);
}

// SDL chooses among the sound servers as it starts, so each try starts it anew.
static void keep(void *context) {
    Output *output = context;
    SDL_SetMainReady();
    for (bool first = true; !output->closing; first = false) {
        SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Fracas");
        // A default card may open though none is listed, but ALSA prints a page at each failure.
        if (!SDL_Init(SDL_INIT_AUDIO) && (first || SDL_GetNumAudioDevices(0) != 0))
            play_until_lost(output);
        SDL_Quit();
        for (int nap = 0; nap < NAPS_BETWEEN_TRIES && !output->closing; nap++)
            clock_sleep(NAP_SECONDS);
    }
}

Output *output_open(Mixer *mixer) {
    Output *output = NEW(Output, 1);
    output->mixer = mixer;
    output->keeper = memory_require(thread_start(keep, output));
    return output;
}

bool output_is_playing(const Output *output) {
    return output->playing;
}

void output_close(Output *output) {
    if (!output) return;
    output->closing = true;
    thread_join(output->keeper);
    free(output);
}
