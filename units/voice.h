// How a unit cries out. Nothing here touches the simulation.
#pragma once

#include "base/media.h"

#define VOICE_LEAST_PITCH 0.25f
#define VOICE_MOST_PITCH 4.0f
#define VOICE_MOST_VOLUME 4.0f

typedef struct VoiceDef {
    Takes attack, hurt, fall, death, cheer;
    float pitch, volume;
} VoiceDef;

extern const Schema voice_schema;
