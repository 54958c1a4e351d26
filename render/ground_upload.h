// What the graphics card has of the ground, so that it is sent only what differs from that.
#pragma once

#include "render/landscape.h"

typedef struct SentBlock {
    int first, count; // vertices
    uint64_t hash;
} SentBlock;

// Zero is empty.
typedef struct SentMesh {
    int room; // vertices
    ARRAY(SentBlock) blocks;
} SentMesh;

// Zero is empty.
typedef struct SentLayer {
    unsigned texture;
    int columns, rows;
    ARRAY(uint64_t) hashes;
} SentLayer;

// Brings the bound array buffer up to date, and returns how many bytes that took.
long long ground_upload_mesh(SentMesh *sent, const Landscape *landscape);

// The same for a layer's texture, whose alpha is premultiplied. It is left bound to the active
// unit. A layer that is none is one clear pixel.
long long ground_upload_layer(SentLayer *sent, const GroundLayer *layer);

void ground_upload_free_layer(SentLayer *sent);
