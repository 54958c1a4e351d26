// The broad phase: numbered boxes in a hashed grid of upright columns, with no edge to it.
#pragma once

#include "physics/bounds.h"
#include "physics/slots.h"

typedef struct CellRange {
    int x0, y0, x1, y1; // inclusive
} CellRange;

typedef struct GridItem {
    Bounds bounds;
    CellRange cells;
    uint32_t stamp; // entries with another stamp are left over from an earlier place
    bool placed;
} GridItem;

typedef struct GridEntry {
    int x, y, item;
    uint32_t stamp;
    int next; // in the same bucket, counted from 1
} GridEntry;

// Zero is empty.
typedef struct Grid {
    ARRAY(GridItem) items;
    ARRAY(GridEntry) entries;
    Indices buckets;  // the first entry of each, counted from 1
    Indices sprawled; // items that cover too many cells to list in each
} Grid;

typedef void GridVisitor(void *context, int item);

// Adds or moves an item; empty bounds take it out.
void grid_place(Grid *grid, int item, Bounds bounds);

// Calls `visit` once for each item whose bounds overlap these. Safe on any thread.
void grid_visit(const Grid *grid, Bounds bounds, GridVisitor *visit, void *context);

void grid_free(Grid *grid);
