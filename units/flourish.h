// How a power shows. Nothing here touches the simulation.
#pragma once

#include "base/vec.h"

// Replays hold these as numbers, so they may only grow at their ends.
typedef enum Beam { BEAM_NONE, BEAM_LIGHTNING, BEAM_RAY, BEAM_RINGS, BEAM_DRAIN, BEAM_COUNT } Beam;

typedef enum Motes {
    MOTES_NONE,
    MOTES_DUST,
    MOTES_SPARKS,
    MOTES_FLAMES,
    MOTES_FROST,
    MOTES_HEALING,
    MOTES_MAGIC,
    MOTES_SMOKE,
    MOTES_BUBBLES,
    MOTES_DROPS,
    MOTES_HEARTS,
    MOTES_COUNT
} Motes;

typedef struct Flourish {
    Beam beam;
    Motes particles;
    Vec3 color; // black leaves them their own
} Flourish;

// Their names in files, ending in NULL.
extern const char *const beam_names[BEAM_COUNT + 1], *const motes_names[MOTES_COUNT + 1];

static inline bool flourish_is_colored(Vec3 color) {
    return color.x + color.y + color.z > 0;
}
