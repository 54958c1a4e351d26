#include "app/mapmaker/ground/stroke.h"

#include <string.h>

StrokeWork *stroke_begin(TileGrid grid, LandTool tool, Vec3 at) {
    StrokeWork *work = NEW(StrokeWork, 1);
    *work = (StrokeWork){tool, {{at.x, at.y}}, at.z, .before = grid, .now = grid};
    work->tiles = ARENA_NEW(&work->scratch, StrokeTile, tiles_count(&grid));
    return work;
}

void land_stroke_end(LandStroke *stroke) {
    if (stroke->work) arena_free(&stroke->work->scratch);
    free(stroke->work);
    stroke->work = NULL;
}

float *stroke_amount(StrokeWork *work, int x, int y) {
    int index = tiles_index(&work->now, x, y);
    StrokeTile *tile = &work->tiles[index];
    if (!tile->amounts) {
        const GridTile *before = work->before.tiles[index];
        tile->amounts = ARENA_NEW(&work->scratch, float, TILE_SAMPLES *TILE_SAMPLES);
        if (before && !stroke_paints(work->tool))
            memcpy(tile->amounts, before->samples, sizeof before->samples);
    }
    return &tile->amounts[tiles_offset(x, y)];
}

void stroke_write(StrokeWork *work, int x, int y, GridSample sample, Arena *arena) {
    if (tiles_sample(&work->now, x, y).bits == sample.bits) return;
    if (!work->table) {
        int count = tiles_count(&work->now);
        work->table = ARENA_NEW(arena, const GridTile *, count);
        for (int i = 0; i < count; i++)
            work->table[i] = work->before.tiles[i];
        work->now.tiles = work->table;
    }
    int index = tiles_index(&work->now, x, y);
    StrokeTile *tile = &work->tiles[index];
    if (!tile->own) {
        tile->own = ARENA_NEW(arena, GridTile, 1);
        if (work->table[index]) *tile->own = *work->table[index];
        work->table[index] = tile->own;
    }
    tile->own->samples[tiles_offset(x, y)] = sample;
    tile->unsealed = work->changed = true;
}

bool stroke_seal(StrokeWork *work) {
    if (!work->changed) return false;
    for (StrokeTile *tile = work->tiles; tile < work->tiles + tiles_count(&work->now); tile++) {
        if (tile->unsealed) tiles_seal(tile->own);
        tile->unsealed = false;
    }
    work->changed = false;
    return true;
}
