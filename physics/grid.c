#include "physics/grid.h"

#define CELL_METRES 1.5f
#define FARTHEST_CELL 1e6f
enum { MOST_CELLS_AN_ITEM = 1024, LEAST_BUCKETS = 256 };

static int cell_of(float place) {
    float cell = clampf(place / CELL_METRES, -FARTHEST_CELL, FARTHEST_CELL);
    return (int)cell - (cell < (float)(int)cell);
}

static CellRange cells_of(Bounds bounds) {
    return (CellRange){cell_of(bounds.low.x), cell_of(bounds.low.y), cell_of(bounds.high.x),
                       cell_of(bounds.high.y)};
}

static int64_t cell_count(CellRange cells) {
    return (int64_t)(cells.x1 - cells.x0 + 1) * (cells.y1 - cells.y0 + 1);
}

static bool sprawls(const GridItem *item) {
    return cell_count(item->cells) > MOST_CELLS_AN_ITEM;
}

static int *bucket_of(const Grid *grid, int x, int y) {
    uint32_t mixed = (uint32_t)x + ((uint32_t)y * 0x9e3779b1U >> 9);
    return &grid->buckets.items[mixed & (uint32_t)(grid->buckets.count - 1)];
}

static void add_entries(Grid *grid, int index) {
    const GridItem *item = &grid->items.items[index];
    for (int y = item->cells.y0; y <= item->cells.y1; y++)
        for (int x = item->cells.x0; x <= item->cells.x1; x++) {
            int *bucket = bucket_of(grid, x, y);
            array_push(&grid->entries, (GridEntry){x, y, index, item->stamp, *bucket});
            *bucket = grid->entries.count;
        }
}

// Drops the leftover entries, and leaves room for half as many again as remain.
static void rebuild(Grid *grid) {
    int64_t live = 0;
    for (int i = 0; i < grid->items.count; i++) {
        const GridItem *item = &grid->items.items[i];
        if (item->placed && !sprawls(item)) live += cell_count(item->cells);
    }
    int size = LEAST_BUCKETS;
    while (size < live + live / 2)
        size *= 2;
    grid->buckets.count = grid->entries.count = 0;
    array_extend(&grid->buckets, size);
    array_reserve(&grid->entries, size);
    for (int i = 0; i < grid->items.count; i++)
        if (grid->items.items[i].placed && !sprawls(&grid->items.items[i])) add_entries(grid, i);
}

void grid_place(Grid *grid, int index, Bounds bounds) {
    array_extend(&grid->items, index + 1);
    GridItem *item = &grid->items.items[index];
    CellRange cells = cells_of(bounds);
    bool placed = bounds.low.x <= bounds.high.x;
    item->bounds = bounds;
    if (placed == item->placed && memcmp(&cells, &item->cells, sizeof cells) == 0) return;
    if (item->placed && sprawls(item)) indices_remove(&grid->sprawled, index);
    *item = (GridItem){bounds, cells, item->stamp + 1, placed};
    if (!placed) return;
    if (sprawls(item))
        array_push(&grid->sprawled, index);
    else if (grid->entries.count + cell_count(cells) > grid->buckets.count)
        rebuild(grid);
    else
        add_entries(grid, index);
}

void grid_visit(const Grid *grid, Bounds bounds, GridVisitor *visit, void *context) {
    if (!(bounds.low.x <= bounds.high.x)) return;
    const GridItem *items = grid->items.items;
    CellRange cells = cells_of(bounds);
    if (cell_count(cells) > grid->items.count / 4 || grid->buckets.count == 0) {
        for (int i = 0; i < grid->items.count; i++)
            if (items[i].placed && bounds_overlap(&items[i].bounds, &bounds)) visit(context, i);
        return;
    }
    for (int i = 0; i < grid->sprawled.count; i++)
        if (bounds_overlap(&items[grid->sprawled.items[i]].bounds, &bounds))
            visit(context, grid->sprawled.items[i]);
    for (int y = cells.y0; y <= cells.y1; y++)
        for (int x = cells.x0; x <= cells.x1; x++)
            for (int at = *bucket_of(grid, x, y); at; at = grid->entries.items[at - 1].next) {
                const GridEntry *entry = &grid->entries.items[at - 1];
                const GridItem *item = &items[entry->item];
                // An item is reported from the first cell that it shares with the query.
                bool first =
                    (x == maxi(item->cells.x0, cells.x0)) & (y == maxi(item->cells.y0, cells.y0));
                bool current = (entry->stamp == item->stamp) & (entry->x == x) & (entry->y == y);
                if (first & current & bounds_overlap(&item->bounds, &bounds))
                    visit(context, entry->item);
            }
}

void grid_free(Grid *grid) {
    array_free(&grid->items);
    array_free(&grid->entries);
    array_free(&grid->buckets);
    array_free(&grid->sprawled);
}
