// A picture that lies on the ground. It goes to the graphics card in tiles, as each one changes.
#pragma once

#include "base/memory.h"
#include "base/vec.h"

#include <stdint.h>

enum { LAYER_TILE_PIXELS = 32 }; // along a side

// Zero is none.
typedef struct GroundLayer {
    int columns, rows;      // the first row is that of the least y
    const uint8_t *pixels;  // four bytes each: sRGB, and straight alpha. They are its owner's
    Vec2 corner, size;      // m: the outer edges of its pixels, from the least x and y
    ARRAY(uint64_t) hashes; // of its tiles, row by row; 0 for one that is all clear
} GroundLayer;

// The columns or rows from `first` to `last`, on both axes.
typedef struct GridBox {
    int first[2], last[2];
} GridBox;

// The pixels of a tile.
GridBox ground_layer_tile(const GroundLayer *layer, int tile);

// Notes that the pixels in a box have changed.
void ground_layer_touch(GroundLayer *layer, GridBox box);

// The same for all of them, as when it is new.
void ground_layer_touch_all(GroundLayer *layer);

// Releases its hashes, and leaves it as none.
void ground_layer_free(GroundLayer *layer);
