#include "render/ground_layer.h"

#include "base/hash.h"

#include <string.h>

static int tiles_over(int pixels) {
    return (pixels + LAYER_TILE_PIXELS - 1) / LAYER_TILE_PIXELS;
}

GridBox ground_layer_tile(const GroundLayer *layer, int tile) {
    int across = tiles_over(layer->columns);
    int x = tile % across * LAYER_TILE_PIXELS, y = tile / across * LAYER_TILE_PIXELS;
    return (GridBox){{x, y},
                     {mini(x + LAYER_TILE_PIXELS, layer->columns) - 1,
                      mini(y + LAYER_TILE_PIXELS, layer->rows) - 1}};
}

static uint64_t tile_hash(const GroundLayer *layer, int tile) {
    GridBox box = ground_layer_tile(layer, tile);
    uint64_t hash = HASH_START;
    bool shows = false;
    for (int y = box.first[1]; y <= box.last[1]; y++)
        for (int x = box.first[0]; x <= box.last[0]; x++) {
            const uint8_t *pixel = layer->pixels + 4 * (size_t)(y * layer->columns + x);
            uint32_t bits;
            memcpy(&bits, pixel, sizeof bits);
            hash = hash_number(hash, bits);
            shows |= pixel[3] > 0;
        }
    return shows ? hash | 1 : 0;
}

void ground_layer_touch(GroundLayer *layer, GridBox box) {
    for (int y = box.first[1] / LAYER_TILE_PIXELS; y <= box.last[1] / LAYER_TILE_PIXELS; y++)
        for (int x = box.first[0] / LAYER_TILE_PIXELS; x <= box.last[0] / LAYER_TILE_PIXELS; x++) {
            int tile = y * tiles_over(layer->columns) + x;
            layer->hashes.items[tile] = tile_hash(layer, tile);
        }
}

void ground_layer_touch_all(GroundLayer *layer) {
    int count = tiles_over(layer->columns) * tiles_over(layer->rows);
    array_reserve(&layer->hashes, count);
    layer->hashes.count = count;
    for (int tile = 0; tile < count; tile++)
        layer->hashes.items[tile] = tile_hash(layer, tile);
}

void ground_layer_free(GroundLayer *layer) {
    array_free(&layer->hashes);
    *layer = (GroundLayer){0};
}
