// Numbers that a file will show are kept short and within the ranges of a piece's fields.
#pragma once

#include "base/vec.h"

static inline Vec3 tidy_metres(Vec3 metres, float least) {
    for (int i = 0; i < 3; i++) // adding 0 turns -0 into 0
        metres.raw[i] = clampf(roundf(metres.raw[i] * 1000) / 1000, least, 1000) + 0;
    return metres;
}

// To the millimetre.
static inline Vec3 tidy_place(Vec3 at) {
    return tidy_metres(at, -1000);
}
static inline Vec3 tidy_size(Vec3 size) {
    return tidy_metres(size, 0.001f);
}

// To a tenth of a degree, as the loader would work it out.
static inline float tidy_angle(float angle) {
    return (float)(round(angle * (1800 / GLM_PI)) / 10 * (GLM_PI / 180)) + 0;
}
