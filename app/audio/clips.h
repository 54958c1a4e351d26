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
    CLIP_STAB,
    CLIP_SLAP,
    CLIP_CHOP,
    CLIP_THUNK,
    CLIP_CRACK,
    CLIP_CLANK,
    CLIP_TINK,
    CLIP_JINGLE,
    CLIP_TINKLE,
    CLIP_SCUFF,
    CLIP_THUMP,
    CLIP_CRUMBLE,
    CLIP_SHATTER,
    CLIP_SIZZLE,
    CLIP_HUP, // the first of the voices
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
