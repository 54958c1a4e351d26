// Anti-aliasing of a finished picture, on the processor. It finds the steps in each edge, and
// blends the pixels along them by the area that the line through those steps would cover.
#pragma once

#include "base/memory.h"
#include "render/rgba.h"

// A share of a neighbour's colour that a pixel takes.
typedef struct Blend {
    int pixel;
    int share; // of 256
    Rgba color;
} Blend;

// Working memory. Zero is empty.
typedef struct Smoothing {
    ARRAY(uint8_t) edges; // for each pixel
    ARRAY(Blend) blends;
} Smoothing;

// Smooths a picture whose alpha is premultiplied, in place.
void smoothing_apply(Smoothing *smoothing, Rgba *pixels, int width, int height);

void smoothing_free(Smoothing *smoothing);
