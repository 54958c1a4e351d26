// Turns a draw list's puffs into triangles that face the camera. It needs no GL.
#pragma once

#include "render/draw_list.h"

typedef struct PuffOrder {
    float depth;
    int puff;
} PuffOrder;

// Zero is empty. Laying out again reuses its memory.
typedef struct PuffLayout {
    Sprites triangles; // the farthest first
    ARRAY(PuffOrder) order;
} PuffLayout;

// Thins out puffs that together would cover the picture more than `most_layers` times.
void puffs_lay_out(PuffLayout *layout, const DrawList *list, float most_layers);

void puffs_free(PuffLayout *layout);
