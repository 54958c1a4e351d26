// The samples of a PNG, as numbers. No gamma, sRGB or ICC chunk changes them.
#pragma once

#include "base/schema.h"

#include <stdint.h>

typedef struct Raster {
    int columns, rows; // the first row is the picture's top
    int channels;      // grey, grey and alpha, colour, or colour and alpha
    bool deep;         // a sample is two bytes, the higher first, and else one
    uint8_t *bytes;    // to be freed
} Raster;

// Reads the PNG that a FIELD_FILE names, or refuses that member. A palette is looked up, samples of
// under 8 bits are stretched to 8, and a transparent colour becomes alpha.
bool raster_read(Raster *raster, const char *const *member, int most_side, Review *review);

// A pixel's red, green, blue and alpha, each up to 255, or 65,535 if it is deep.
void raster_pixel(const Raster *raster, int index, unsigned rgba[4]);
