// The game's sounds, made from oscillators and noise.
#pragma once

#include "app/audio/sound.h"

// The first are the InterfaceSounds.
typedef enum Clip {
    CLIP_WHOOSH = SOUND_INTERFACE_COUNT,
    CLIP_THUD,
    CLIP_SLICE,
    CLIP_KNOCK,
    CLIP_CLANG,
    CLIP_PING,
    CLIP_TWANG,
    CLIP_BANG,
    CLIP_BOOM,
    CLIP_BOING,
    CLIP_SMASH,
    CLIP_FLOP,
    CLIP_CLATTER,
    CLIP_SPLASH,
    CLIP_CHIME,
    CLIP_HUP,
    CLIP_OOF,
    CLIP_OW,
    CLIP_WHOA,
    CLIP_WHEE,
    CLIP_GROAN,
    CLIP_WAIL,
    CLIP_COUNT,
} Clip;

// A clip's mono samples at SOUND_RATE, to be freed.
int16_t *sound_clip_make(Clip clip, int *frames);
