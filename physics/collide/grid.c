#include "physics/collide/grid.h"

#define CELL_METERS 1.5f
#define FARTHEST_CELL 1e6f
enum { MOST_CELLS_AN_ITEM = 1024, LEAST_BUCKETS = 256, FOUND_AT_ONCE = 64 };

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

// An item is reported from the first cell that it shares with the query. Half of the entries fail
// that or the overlap, in no pattern, so they are sifted without a branch.
static void visit_cell(const Grid *grid, const Bounds *bounds, GridEntry cell, GridVisitor *visit,
                       void *context) {
    const int *start = &grid->starts.items[bucket_of(grid, cell.x, cell.y)];
    for (int at = start[0]; at < start[1];) {
        int found[FOUND_AT_ONCE], count = 0;
        for (int end = mini(start[1], at + FOUND_AT_ONCE); at < end; at++) {
            const GridEntry *entry = &grid->entries.items[at];
            const GridItem *item = &grid->items.items[entry->item];
            found[count] = entry->item;
            count += (entry->x == cell.x) & (entry->y == cell.y) & (entry->first_x | cell.first_x) &
                     (entry->first_y | cell.first_y) & item->listed &
                     bounds_overlap(&item->bounds, bounds);
        }
        for (int i = 0; i < count; i++)
            visit(context, found[i]);
    }
}

void grid_visit(const Grid *grid, Bounds bounds, GridVisitor *visit, void *context) {
    if (grid->items.count == 0 || is_empty(&bounds)) return;
    const GridItem *items = grid->items.items;
    CellRange cells = cells_of(bounds);
    if (cell_count(cells) > grid->items.count / 4 || grid->starts.count == 0) {
        for (int i = 0; i < grid->items.count; i++)
            if (bounds_overlap(&items[i].bounds, &bounds)) visit(context, i);
        return;
    }
    for (int i = 0; i < grid->loose.count; i++)
        if (bounds_overlap(&items[grid->loose.items[i]].bounds, &bounds))
            visit(context, grid->loose.items[i]);
    for (int y = cells.y0; y <= cells.y1; y++)
        for (int x = cells.x0; x <= cells.x1; x++)
            visit_cell(grid, &bounds, (GridEntry){x, y, 0, x == cells.x0, y == cells.y0}, visit,
                       context);
}

void grid_free(Grid *grid) {
    array_free(&grid->items);
    array_free(&grid->cells);
    array_free(&grid->entries);
    array_free(&grid->starts);
    array_free(&grid->loose);
}
