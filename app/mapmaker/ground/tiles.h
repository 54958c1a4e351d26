// A grid of samples in square tiles, which its versions share until one of them is written to.
#pragma once

#include "base/memory.h"

#include <stdint.h>

enum { TILE_SAMPLES = 32 }; // along a side

// Zero is level ground, and no paint.
typedef union GridSample {
    float height;    // m; NAN in the void
    uint8_t rgba[4]; // sRGB, with straight alpha
    uint32_t bits;
} GridSample;

typedef struct GridTile {
    uint64_t hash; // of its samples, and 0 if all are zero
    GridSample samples[TILE_SAMPLES * TILE_SAMPLES];
} GridTile;

// The first row is that of the least y.
typedef struct TileGrid {
    int columns, rows;            // of samples
    const GridTile *const *tiles; // row by row; NULL for one that is all zero
} TileGrid;

// Gives the sample at a column and a row.
typedef GridSample GridSource(const void *context, int x, int y);

// A grid of what `source` gives, or with NULL of zeros.
TileGrid tiles_make(int columns, int rows, GridSource *source, const void *context, Arena *arena);

// How many tiles cover a side of so many samples.
static inline int tiles_along(int samples) {
    return (samples + TILE_SAMPLES - 1) / TILE_SAMPLES;
}

// How many tiles a grid has.
static inline int tiles_count(const TileGrid *grid) {
    return tiles_along(grid->columns) * tiles_along(grid->rows);
}

// The number of the tile that holds a sample.
static inline int tiles_index(const TileGrid *grid, int x, int y) {
    return y / TILE_SAMPLES * tiles_along(grid->columns) + x / TILE_SAMPLES;
}

// Where a sample is in its tile.
static inline int tiles_offset(int x, int y) {
    return y % TILE_SAMPLES * TILE_SAMPLES + x % TILE_SAMPLES;
}

// The sample at a column and a row of the grid.
static inline GridSample tiles_sample(const TileGrid *grid, int x, int y) {
    const GridTile *tile = grid->tiles[tiles_index(grid, x, y)];
    return tile ? tile->samples[tiles_offset(x, y)] : (GridSample){0};
}

// Sets a tile's hash from its samples.
void tiles_seal(GridTile *tile);

// A number that differs when the samples do; 0 if all are zero.
uint64_t tiles_hash(const TileGrid *grid);
