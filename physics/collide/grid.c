#include "physics/collide/grid.h"

#define CELL_METERS 1.5f
#define FARTHEST_CELL 1e6f
enum { MOST_CELLS_AN_ITEM = 1024, LEAST_BUCKETS = 256, MOST_FOUND = 128 };

static int cell_of(float place) {
    float cell = clampf(place / CELL_METERS, -FARTHEST_CELL, FARTHEST_CELL);
    return (int)cell - (cell < (float)(int)cell);
}

static CellRange cells_of(Bounds bounds) {
    return (CellRange){cell_of(bounds.low.x), cell_of(bounds.low.y), cell_of(bounds.high.x),
                       cell_of(bounds.high.y)};
}

static int64_t cell_count(CellRange cells) {
    return (int64_t)(cells.x1 - cells.x0 + 1) * (cells.y1 - cells.y0 + 1);
}

static bool is_empty(const Bounds *bounds) {
    return !(bounds->low.x <= bounds->high.x);
}

static int bucket_of(const Grid *grid, int x, int y) {
    uint32_t mixed = (uint32_t)x + ((uint32_t)y * 0x9e3779b1U >> 9);
    return (int)(mixed & (uint32_t)(grid->starts.count - 2));
}

void grid_place(Grid *grid, int index, Bounds bounds) {
    while (grid->items.count <= index) {
        array_push(&grid->items, (GridItem){.bounds = BOUNDS_EMPTY});
        array_push(&grid->cells, (CellRange){0});
    }
    GridItem *item = &grid->items.items[index];
    CellRange cells = cells_of(bounds), *before = &grid->cells.items[index];
    item->bounds = bounds;
    item->listed = item->listed && memcmp(&cells, before, sizeof cells) == 0;
    *before = cells;
    if (item->listed || item->loose) return;
    item->loose = true;
    array_push(&grid->loose, index);
}

// Decides which items get entries, and returns how many entries that makes.
static int sort_out(Grid *grid) {
    int entries = 0;
    grid->loose.count = 0;
    for (int i = 0; i < grid->items.count; i++) {
        GridItem *item = &grid->items.items[i];
        int64_t cells = is_empty(&item->bounds) ? 0 : cell_count(grid->cells.items[i]);
        item->loose = cells > MOST_CELLS_AN_ITEM;
        item->listed = cells > 0 && !item->loose;
        if (item->loose) array_push(&grid->loose, i);
        if (item->listed) entries += (int)cells;
    }
    grid->sprawled = grid->loose.count;
    return entries;
}

// The two passes of a counting sort.
static void count_or_fill(Grid *grid, bool fill) {
    for (int i = 0; i < grid->items.count; i++) {
        CellRange cells = grid->cells.items[i];
        for (int y = cells.y0; y <= cells.y1 && grid->items.items[i].listed; y++)
            for (int x = cells.x0; x <= cells.x1; x++) {
                int *start = &grid->starts.items[bucket_of(grid, x, y)];
                if (fill)
                    grid->entries.items[--*start] =
                        (GridEntry){x, y, i, x == cells.x0, y == cells.y0};
                else
                    ++*start;
            }
    }
}

void grid_tidy(Grid *grid, int slack) {
    if (grid->loose.count <= grid->sprawled + slack) return;
    int entries = sort_out(grid), buckets = LEAST_BUCKETS;
    while (buckets < entries)
        buckets *= 2;
    grid->starts.count = 0;
    array_extend(&grid->starts, buckets + 1);
    array_reserve(&grid->entries, buckets);
    count_or_fill(grid, false);
    for (int i = 1; i <= buckets; i++)
        grid->starts.items[i] += grid->starts.items[i - 1];
    count_or_fill(grid, true);
}

// The items that a query has found, in any order.
typedef struct Found {
    int count;
    int items[MOST_FOUND + 1];
} Found;

// An item is reported from the first cell that it shares with the query. Half of the entries fail
// that or the overlap, in no pattern, so they are sifted without a branch.
static void search_cell(const Grid *grid, const Bounds *bounds, GridEntry cell, Found *found) {
    const int *start = &grid->starts.items[bucket_of(grid, cell.x, cell.y)];
    int count = found->count;
    for (int at = start[0], end = start[1]; at < end && count <= MOST_FOUND; at++) {
        const GridEntry *entry = &grid->entries.items[at];
        const GridItem *item = &grid->items.items[entry->item];
        found->items[count] = entry->item;
        count += (entry->x == cell.x) & (entry->y == cell.y) & (entry->first_x | cell.first_x) &
                 (entry->first_y | cell.first_y) & item->listed &
                 bounds_overlap(&item->bounds, bounds);
    }
    found->count = count;
}

// False if it is quicker to try every item than to search the cells, or to sort what they hold.
static bool search(const Grid *grid, const Bounds *bounds, Found *found) {
    CellRange cells = cells_of(*bounds);
    if (cell_count(cells) > grid->items.count / 4 || grid->starts.count == 0) return false;
    found->count = 0;
    for (int i = 0; i < grid->loose.count && found->count <= MOST_FOUND; i++)
        if (bounds_overlap(&grid->items.items[grid->loose.items[i]].bounds, bounds))
            found->items[found->count++] = grid->loose.items[i];
    for (int y = cells.y0; y <= cells.y1; y++)
        for (int x = cells.x0; x <= cells.x1; x++)
            search_cell(grid, bounds, (GridEntry){x, y, 0, x == cells.x0, y == cells.y0}, found);
    return found->count <= MOST_FOUND;
}

void grid_visit(const Grid *grid, Bounds bounds, GridVisitor *visit, void *context) {
    if (grid->items.count == 0 || is_empty(&bounds)) return;
    Found found;
    if (!search(grid, &bounds, &found)) {
        for (int i = 0; i < grid->items.count; i++)
            if (bounds_overlap(&grid->items.items[i].bounds, &bounds)) visit(context, i);
        return;
    }
    // An item's place is the number of those below it, which is counted without a branch.
    int sorted[MOST_FOUND];
    for (int i = 0; i < found.count; i++) {
        int place = 0;
        for (int k = 0; k < found.count; k++)
            place += found.items[k] < found.items[i];
        sorted[place] = found.items[i];
    }
    for (int i = 0; i < found.count; i++)
        visit(context, sorted[i]);
}

STATE_TYPE(grid_state, Grid, STATE_LIST(Grid, items, NULL), STATE_LIST(Grid, cells, NULL),
           STATE_LIST(Grid, entries, NULL), STATE_LIST(Grid, starts, NULL),
           STATE_LIST(Grid, loose, NULL), STATE_VALUES(Grid, sprawled));
