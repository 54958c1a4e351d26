#include "view/lattice.h"

#include "render/landscape.h"

static const float LEVEL_CELL_M = 8; // haze still changes evenly across one
static const float PENUMBRA = 0.12f; // m of height that it spans, for each metre from its cause

// `level` is whether the ground may be taken for level, if it is.
static Lattice lay_out(const Assets *assets, bool level) {
    const Terrain *terrain = &assets->map.terrain;
    Lattice lattice = {.assets = assets, .stride = 1, .top = -INFINITY};
    if (terrain->columns < 2 || terrain->rows < 2) return lattice;
    for (int i = 0; i < terrain->columns * terrain->rows; i++) {
        level &= terrain->heights[i] == terrain->heights[0];
        lattice.top = fmaxf(lattice.top, terrain->heights[i]);
    }
    int cells = maxi(terrain->columns, terrain->rows) - 1;
    lattice.stride = (cells + LATTICE_MOST_CELLS - 1) / LATTICE_MOST_CELLS;
    if (level)
        lattice.stride =
            maxi(lattice.stride, (int)minf(LEVEL_CELL_M / terrain->cell, (float)cells));
    lattice.columns = (terrain->columns - 2) / lattice.stride + 1;
    lattice.rows = (terrain->rows - 2) / lattice.stride + 1;
    return lattice;
}

Lattice lattice_of(const Assets *assets) {
    return lay_out(assets, true);
}

Lattice lattice_for_editing(const Assets *assets) {
    return lay_out(assets, false);
}

Vec3 lattice_corner(const Lattice *lattice, int x, int y) {
    const Terrain *terrain = &lattice->assets->map.terrain;
    x = clampi(x * lattice->stride, 0, terrain->columns - 1);
    y = clampi(y * lattice->stride, 0, terrain->rows - 1);
    return v3(terrain->origin.x + (float)x * terrain->cell,
              terrain->origin.y + (float)y * terrain->cell,
              terrain->heights[y * terrain->columns + x]);
}

bool lattice_cell(const Lattice *lattice, int x, int y, Vec3 corners[4]) {
    if (x < 0 || y < 0 || x >= lattice->columns || y >= lattice->rows) return false;
    for (int i = 0; i < 4; i++)
        corners[i] = lattice_corner(lattice, x + (i == 1 || i == 2), y + (i >= 2));
    return !isnan(corners[0].z + corners[1].z + corners[2].z + corners[3].z);
}

float lattice_sunshine(const Lattice *lattice, int x, int y) {
    Vec3 at = lattice_corner(lattice, x, y);
    float step = (float)lattice->stride * lattice->assets->map.terrain.cell, share = 1;
    for (int i = 1; i <= LATTICE_SUN_STEPS && share > 0; i++) {
        at = v3_mad(at, TO_SUN, step);
        // Nothing from here on can shade it, so a `top` that is too high gives the same share.
        if (!(at.z - lattice->top < PENUMBRA * step * (float)i)) break;
        float clearance = at.z - assets_ground(lattice->assets, at.x, at.y);
        share = fminf(share, 0.5f + clearance / (PENUMBRA * step * (float)i));
    }
    return maxf(share, 0);
}
