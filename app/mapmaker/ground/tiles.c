#include "app/mapmaker/ground/tiles.h"

#include "base/hash.h"
#include "base/vec.h"

#include <string.h>

void tiles_seal(GridTile *tile) {
    uint64_t hash = HASH_START;
    uint32_t any = 0;
    for (int i = 0; i < COUNT_OF(tile->samples); i += 2) {
        uint32_t first = tile->samples[i].bits, second = tile->samples[i + 1].bits;
        hash = hash_number(hash, (uint64_t)first << 32 | second);
        any |= first | second;
    }
    tile->hash = any ? hash | 1 : 0;
}

TileGrid tiles_make(int columns, int rows, GridSource *source, const void *context, Arena *arena) {
    TileGrid grid = {columns, rows, NULL};
    const GridTile **tiles = ARENA_NEW(arena, const GridTile *, tiles_count(&grid));
    grid.tiles = tiles;
    for (int i = 0; source && i < tiles_count(&grid); i++) {
        int left = i % tiles_along(columns) * TILE_SAMPLES;
        int low = i / tiles_along(columns) * TILE_SAMPLES;
        GridTile tile = {0};
        for (int y = low; y < mini(low + TILE_SAMPLES, rows); y++)
            for (int x = left; x < mini(left + TILE_SAMPLES, columns); x++)
                tile.samples[tiles_offset(x, y)] = source(context, x, y);
        tiles_seal(&tile);
        if (tile.hash) tiles[i] = memcpy(ARENA_NEW(arena, GridTile, 1), &tile, sizeof tile);
    }
    return grid;
}

uint64_t tiles_hash(const TileGrid *grid) {
    uint64_t hash =
        hash_number(hash_number(HASH_START, (uint64_t)grid->columns), (uint64_t)grid->rows);
    uint64_t any = 0;
    for (int i = 0; i < tiles_count(grid); i++) {
        uint64_t own = grid->tiles[i] ? grid->tiles[i]->hash : 0;
        hash = hash_number(hash, own);
        any |= own;
    }
    return any ? hash | 1 : 0;
}
