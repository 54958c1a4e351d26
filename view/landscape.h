// Makes the Landscape of a map, and keeps it up with changes to the map block by block.
#pragma once

#include "view/land_mesh.h"

// Zero is empty.
typedef struct Landscaper {
    Landscape landscape;
    LandMesh mesh;
    int across, terrain_blocks; // the rest are the horizon's, and the sea bed
    bool *stale_blocks, *stale_sunshine;
} Landscaper;

// Makes all of it anew. The lattice's assets must outlive it.
void landscape_start(Landscaper *landscaper, Lattice lattice);
void landscape_free(Landscaper *landscaper);

// Notes that the heights in a box of the terrain's corners have changed.
void landscape_reshape(Landscaper *landscaper, GridBox corners);

// Notes that the pixels in a box of the paint have changed, or that the map has gained its paint.
void landscape_repaint(Landscaper *landscaper, GridBox pixels);

// Notes that the water or a colour has changed, and whether the terrain's triangles depend on it.
void landscape_restyle(Landscaper *landscaper, bool terrain);

// Redoes what has been noted, and returns how many blocks that was.
int landscape_catch_up(Landscaper *landscaper);

// Gives a list its landscape, its time and its focus.
void landscape_draw(const Landscaper *landscaper, DrawList *list, float seconds);
