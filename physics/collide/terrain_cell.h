// The cells of the height grid, for terrain.c and terrain_cast.c.
#pragma once

#include "physics/collide/terrain.h"

#define ON_THE_SURFACE 1e-4f // m

typedef struct Cell {
    Vec3 corner;      // with the least x and y
    float size;       // m
    float x, y, both; // the heights of the other corners above it
} Cell;

typedef struct Span {
    int first, last;
} Span;

// The index of the cell at an offset from the origin, or the one just beyond the edge.
static inline int cell_index(float offset, float size, int corners) {
    return (int)floorf(clampf(offset / size, -1, (float)(corners - 1)));
}

static inline Span span_of(const Terrain *terrain, int axis, float low, float high) {
    int corners = axis == 0 ? terrain->columns : terrain->rows;
    return (Span){cell_index(low - terrain->origin.raw[axis], terrain->cell, corners),
                  cell_index(high - terrain->origin.raw[axis], terrain->cell, corners)};
}

static inline bool cell_at(const Terrain *terrain, int x, int y, Cell *cell) {
    if (x < 0 || y < 0 || x >= terrain->columns - 1 || y >= terrain->rows - 1) return false;
    const float *near = terrain->heights + y * terrain->columns + x, *far = near + terrain->columns;
    *cell = (Cell){v3(terrain->origin.x + (float)x * terrain->cell,
                      terrain->origin.y + (float)y * terrain->cell, near[0]),
                   terrain->cell, near[1] - near[0], far[0] - near[0], far[1] - near[0]};
    return !isnan(cell->x + cell->y + cell->both);
}

static inline float cell_top(const Cell *cell) {
    return cell->corner.z + maxf(maxf(cell->x, cell->y), maxf(cell->both, 0));
}

// The rise of one of the cell's triangles per metre of x and of y; `upper` is the one toward +y.
static inline Vec3 cell_slope(const Cell *cell, bool upper) {
    Vec3 rise = upper ? v3(cell->both - cell->y, cell->y, 0) : v3(cell->x, cell->both - cell->x, 0);
    return v3_scale(rise, 1 / cell->size);
}

static inline Vec3 slope_normal(Vec3 slope) {
    return v3_unit_or(v3(-slope.x, -slope.y, 1), V3_UP);
}

// How far a point is above the cell's surface, and the slope there.
static inline float cell_clearance(const Cell *cell, Vec3 point, Vec3 *slope) {
    Vec3 local = v3_sub(point, cell->corner);
    *slope = cell_slope(cell, local.y > local.x);
    return local.z - v3_dot(local, *slope);
}

// The cell under a place. A place on a grid line belongs to either side that has ground.
static inline bool cell_under(const Terrain *terrain, float x, float y, Cell *cell) {
    if (!terrain->heights) return false;
    int column = span_of(terrain, 0, x, x).first, row = span_of(terrain, 1, y, y).first;
    for (int k = 0; k < 4; k++)
        if (cell_at(terrain, column - k % 2, row - k / 2, cell) &&
            maxf(x - cell->corner.x, y - cell->corner.y) <= cell->size + ON_THE_SURFACE)
            return isfinite(x + y);
    return false;
}
