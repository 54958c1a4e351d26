// The triangles of a map: its terrain, the cliffs at its edges and the hills on the horizon.
#pragma once

#include "render/draw_list.h"
#include "view/lattice.h"

enum { BLOCK_CELLS = 8 }; // of a lattice, along a side
enum { HORIZON_PEAKS = 56 };

typedef struct LandMesh {
    Lattice lattice;
    float *sunshine;               // of each of its corners
    ARRAY(GroundVertex) triangles; // that have been added
} LandMesh;

// Adds the cells of the block whose first is at `left`, `bottom`. Returns whether it has a cliff.
bool land_mesh_add_block(LandMesh *mesh, int left, int bottom);

// Adds one of the hills on the horizon.
void land_mesh_add_peak(LandMesh *mesh, int index);

// Closes the view through the water, at the depth from which nothing shows.
void land_mesh_add_sea_bed(LandMesh *mesh);

// A number in -1..1 that is always the same for a place on a grid and a salt.
float landscape_noise(int x, int y, int salt);
