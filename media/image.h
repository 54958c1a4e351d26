// PNG and JPEG files, as textures.
#pragma once

#include "base/errors.h"
#include "base/vec.h"

#include <stdint.h>

enum {
    IMAGE_MAX_SIDE = 4096,  // pixels; a larger one is refused
    IMAGE_KEPT_SIDE = 2048, // a larger one is halved
    IMAGE_BLOCKY_SIDE = 64, // up to this it is taken for pixel art, unless a mesh says otherwise
};

typedef enum Coverage {
    COVERAGE_WHOLE,
    COVERAGE_HOLED, // its pixels are solid or clear, but for their edges
    COVERAGE_SHEER,
} Coverage;

typedef struct Image {
    int width, height;
    uint8_t *pixels; // sRGB and straight alpha, in rows from the top
    Coverage coverage;
    Vec3 mean;   // the colour of what is not clear
    int decoded; // the pixels of its file
} Image;

// Decodes a file's bytes, whatever its name says. `name` stands for it in messages.
bool image_decode(Image *image, const char *name, const void *bytes, size_t size, Arena *arena,
                  Errors *errors);

// Halves it, in place, until it is at most `side` pixels each way.
void image_shrink(Image *image, int side);

bool image_load(Image *image, const char *path, Arena *arena, Errors *errors);
