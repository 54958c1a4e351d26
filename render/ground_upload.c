#include "render/ground_upload.h"

#include <glad/gl.h>

// A landscape's blocks never overlap, so one that is sent spoils none that is kept.
long long ground_upload_mesh(SentMesh *sent, const Landscape *landscape) {
    const GLsizeiptr each = sizeof(GroundVertex);
    int wanted = landscape->triangles.count;
    if (wanted > sent->room || (landscape->changing && wanted > sent->room - sent->room / 8)) {
        sent->room = landscape->changing ? 2 * wanted : wanted;
        sent->blocks.count = 0;
        glBufferData(GL_ARRAY_BUFFER, sent->room * each, NULL, GL_STATIC_DRAW);
    }
    while (sent->blocks.count < landscape->blocks.count)
        array_push(&sent->blocks, (SentBlock){0});
    sent->blocks.count = landscape->blocks.count;
    long long bytes = 0;
    for (int i = 0; i < landscape->blocks.count; i++) {
        const GroundBlock *block = &landscape->blocks.items[i];
        SentBlock *known = &sent->blocks.items[i];
        if (known->first == block->first && known->count == block->count &&
            known->hash == block->hash)
            continue;
        *known = (SentBlock){block->first, block->count, block->hash};
        if (!block->count) continue;
        glBufferSubData(GL_ARRAY_BUFFER, block->first * each, block->count * each,
                        landscape->triangles.items + block->first);
        bytes += block->count * each;
    }
    return bytes;
}

// Premultiplied, or the colour of clear pixels would bleed into their neighbours.
static int send_tile(const GroundLayer *layer, int tile) {
    uint8_t pixels[4 * LAYER_TILE_PIXELS * LAYER_TILE_PIXELS], *out = pixels;
    GridBox box = ground_layer_tile(layer, tile);
    for (int y = box.first[1]; y <= box.last[1]; y++)
        for (int x = box.first[0]; x <= box.last[0]; x++) {
            const uint8_t *pixel = layer->pixels + 4 * (size_t)(y * layer->columns + x);
            for (int i = 0; i < 3; i++)
                *out++ = (uint8_t)((pixel[i] * pixel[3] + 127) / 255);
            *out++ = pixel[3];
        }
    glTexSubImage2D(GL_TEXTURE_2D, 0, box.first[0], box.first[1], box.last[0] - box.first[0] + 1,
                    box.last[1] - box.first[1] + 1, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return (int)(out - pixels);
}

static void make_clear(SentLayer *sent, int columns, int rows) {
    uint32_t *clear = NEW(uint32_t, columns * rows);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, columns, rows, 0, GL_RGBA, GL_UNSIGNED_BYTE, clear);
    free(clear);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    sent->columns = columns;
    sent->rows = rows;
    sent->hashes.count = 0;
}

long long ground_upload_layer(SentLayer *sent, const GroundLayer *layer) {
    if (!sent->texture) glGenTextures(1, &sent->texture);
    glBindTexture(GL_TEXTURE_2D, sent->texture);
    int columns = maxi(layer->columns, 1), rows = maxi(layer->rows, 1);
    if (columns != sent->columns || rows != sent->rows || layer->hashes.count < sent->hashes.count)
        make_clear(sent, columns, rows);
    while (sent->hashes.count < layer->hashes.count)
        array_push(&sent->hashes, 0);
    long long bytes = 0;
    for (int tile = 0; tile < layer->hashes.count; tile++) {
        if (sent->hashes.items[tile] != layer->hashes.items[tile]) bytes += send_tile(layer, tile);
        sent->hashes.items[tile] = layer->hashes.items[tile];
    }
    return bytes;
}

void ground_upload_free_layer(SentLayer *sent) {
    glDeleteTextures(1, &sent->texture);
    array_free(&sent->hashes);
    *sent = (SentLayer){0};
}
