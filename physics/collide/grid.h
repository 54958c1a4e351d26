// The broad phase: numbered boxes in a hashed grid of upright columns, with no edge to it.
#pragma once

#include "base/slots.h"
#include "physics/collide/bounds.h"

typedef struct CellRange {
    int x0, y0, x1, y1; // inclusive
} CellRange;

typedef struct GridItem {
    Bounds bounds;
    bool listed; // its entries are right
    bool loose;
} GridItem;

typedef struct GridEntry {
    int x, y, item;
    bool first_x, first_y; // whether this is the item's least cell on that axis
} GridEntry;

// Zero is empty.
typedef struct Grid {
    ARRAY(GridItem) items;
    ARRAY(CellRange) cells;    // by item
    ARRAY(GridEntry) entries;  // sorted by bucket
    ARRAY(GridEntry) unsorted; // working memory
    Indices starts; // where each bucket's entries begin, and then where the last one's end
    Indices loose;  // items with no entries, which every query tries
    int sprawled;   // how many of those cover too many cells ever to have any
} Grid;

typedef void GridVisitor(void *context, int item);

// Adds or moves an item; empty bounds take it out.
void grid_place(Grid *grid, int index, Bounds bounds);

// The same in two halves, for an item that has been placed before. Threads may do the first at
// once.
void grid_move(Grid *grid, int index, Bounds bounds);
void grid_note_move(Grid *grid, int index);

// Lists the items afresh if more than `slack` have changed cells. Queries are right without it, but
// slow down with each such item.
void grid_tidy(Grid *grid, int slack);

// Calls `visit` once for each item whose bounds overlap these, from the lowest number up, so that
// when the grid was last tidied changes nothing. Safe on any thread.
void grid_visit(const Grid *grid, Bounds bounds, GridVisitor *visit, void *context);

// To release it by. A grid follows from the bounds that it is given, so a copy makes its own.
extern const StateType grid_state;
