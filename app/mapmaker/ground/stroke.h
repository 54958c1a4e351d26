// The tiles that a stroke is writing to. Only the brushes include this.
#pragma once

#include "app/mapmaker/ground/brush.h"
#include "render/ground_layer.h"

typedef struct StrokeTile {
    GridTile *own; // the stroke's copy, once it has written there
    bool unsealed;
    // For each sample, what a stored one is too coarse to add up: its exact height, or how much of
    // the stroke's paint it has.
    float *amounts;
} StrokeTile;

typedef struct StrokeWork {
    LandTool tool;
    Vec2 last;   // where the brush was
    float level; // m: the stroke's height
    TileGrid before, now;
    const GridTile **table; // of `now`, once it has written anywhere
    StrokeTile *tiles;
    bool changed; // since it was last sealed
    Arena scratch;
} StrokeWork;

// Begins on a grid, of heights or of paint as the tool has it.
StrokeWork *stroke_begin(TileGrid grid, LandTool tool, Vec3 at);

// A sample's amount, which starts as its height, or as no paint.
float *stroke_amount(StrokeWork *work, int x, int y);

// Sets a sample of `now`, in a copy of its tile that is made in `arena` the first time.
void stroke_write(StrokeWork *work, int x, int y, GridSample sample, Arena *arena);

// Brings the hashes up to date, and returns whether anything was written since the last time.
bool stroke_seal(StrokeWork *work);

// Whether a tool works on the paint, and not the heights.
static inline bool stroke_paints(LandTool tool) {
    return tool == LAND_PAINT || tool == LAND_UNPAINT;
}
