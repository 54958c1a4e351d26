// The grid of corners on which a terrain is drawn.
#pragma once

#include "sim/snapshot/assets.h"

enum { LATTICE_MOST_CELLS = 256 }; // along a side
enum { LATTICE_SUN_STEPS = 64 }; // of a cell each, toward the sun, within which ground casts shade

typedef struct Lattice {
    const Assets *assets;
    int stride; // corners of the terrain to a cell: a fine or level one is drawn at every few
    int columns, rows; // of cells; none if the map has no terrain
    float top;         // the greatest height, or more
} Lattice;

Lattice lattice_of(const Assets *assets);

// The same, but as fine on level ground as on any, since that may not stay level.
Lattice lattice_for_editing(const Assets *assets);

// A corner, or the nearest that there is. Its height is NAN over the void.
Vec3 lattice_corner(const Lattice *lattice, int x, int y);

// Fills a cell's corners, anticlockwise, and returns whether it has ground. Its two triangles meet
// between the first corner and the third.
bool lattice_cell(const Lattice *lattice, int x, int y, Vec3 corners[4]);

// The share of the sun that the rest of the terrain leaves to a corner.
float lattice_sunshine(const Lattice *lattice, int x, int y);
