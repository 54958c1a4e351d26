#include "physics/collide/grid.h"

#define LANE_WIDTH 4
#include "physics/lanes/wide.h"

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

// An item has no entries in its last column and row, and a query looks one further back instead.
// That leaves most units with one entry.
static CellRange cells_to_list(Bounds bounds) {
    CellRange cells = cells_of(bounds);
    return (CellRange){cells.x0, cells.y0, maxi(cells.x0, cells.x1 - 1),
                       maxi(cells.y0, cells.y1 - 1)};
}

static CellRange cells_to_search(Bounds bounds) {
    CellRange cells = cells_of(bounds);
    return (CellRange){cells.x0 - 1, cells.y0 - 1, cells.x1, cells.y1};
}

static int64_t cell_count(CellRange cells) {
    return (int64_t)(cells.x1 - cells.x0 + 1) * (cells.y1 - cells.y0 + 1);
}

static bool is_empty(const Bounds *bounds) {
    return !(bounds->low.x <= bounds->high.x);
}

// Cells that follow each other in x have buckets that do. `buckets` is a power of two.
static int bucket_of(int buckets, int x, int y) {
    uint32_t mixed = (uint32_t)x + ((uint32_t)y * 0x9e3779b1U >> 9);
    return (int)(mixed & (uint32_t)(buckets - 1));
}

void grid_move(Grid *grid, int index, Bounds bounds) {
    GridItem *item = &grid->items.items[index];
    CellRange cells = cells_to_list(bounds), *before = &grid->cells.items[index];
    item->bounds = bounds;
    item->listed = item->listed && memcmp(&cells, before, sizeof cells) == 0;
    *before = cells;
}

void grid_note_move(Grid *grid, int index) {
    GridItem *item = &grid->items.items[index];
    if (item->listed || item->loose) return;
    item->loose = true;
    array_push(&grid->loose, index);
}

void grid_place(Grid *grid, int index, Bounds bounds) {
    while (grid->items.count <= index) {
        array_push(&grid->items, (GridItem){.bounds = BOUNDS_EMPTY});
        array_push(&grid->cells, (CellRange){0});
    }
    grid_move(grid, index, bounds);
    grid_note_move(grid, index);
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

static void list_entries(Grid *grid) {
    GridEntry *entry = grid->unsorted.items;
    for (int i = 0; i < grid->items.count; i++) {
        CellRange cells = grid->cells.items[i];
        int count = grid->items.items[i].listed ? (int)cell_count(cells) : 0;
        for (int x = cells.x0, y = cells.y0; count > 0; count--) {
            *entry++ = (GridEntry){x, y, i, x == cells.x0, y == cells.y0};
            y += x == cells.x1;
            x = x == cells.x1 ? cells.x0 : x + 1;
        }
    }
}

void grid_tidy(Grid *grid, int slack) {
    if (grid->loose.count <= grid->sprawled + slack) return;
    int entries = sort_out(grid), buckets = LEAST_BUCKETS;
    while (buckets < entries)
        buckets *= 2;
    array_reserve(&grid->starts, buckets + 1);
    grid->starts.count = buckets + 1;
    int *starts = memset(grid->starts.items, 0, sizeof(int) * (size_t)grid->starts.count);
    array_reserve(&grid->entries, buckets);
    array_reserve(&grid->unsorted, buckets);
    list_entries(grid);
    const GridEntry *unsorted = grid->unsorted.items;
    for (int i = 0; i < entries; i++)
        starts[bucket_of(buckets, unsorted[i].x, unsorted[i].y)]++;
    for (int i = 1; i <= buckets; i++)
        starts[i] += starts[i - 1];
    for (int i = 0; i < entries; i++)
        grid->entries.items[--starts[bucket_of(buckets, unsorted[i].x, unsorted[i].y)]] =
            unsorted[i];
}

// The items that a query has found, in any order.
typedef struct Found {
    int count;
    int items[MOST_FOUND + 1];
} Found;

// As bounds_overlap, on the first four floats of `item` and on its last four.
WIDE bool overlaps(const Bounds *item, const Bounds *query) {
    const float *floats = (const float *)item;
    Wide highest = {query->high.x, query->high.y, query->high.z, INFINITY};
    Wide lowest = {-INFINITY, query->low.x, query->low.y, query->low.z};
    return mask_bits(wide_at_most(wide_load(floats), highest) &
                     wide_at_most(lowest, wide_load(floats + 2))) == 0xf;
}

// Searches the query's cells of row y from x on, as far as their buckets follow each other, and
// returns how many that is. An item is reported from the first cell that it shares with the query.
// Most of the entries fail that or the overlap, in no pattern, so they are sifted without a branch.
static int search_row(const Grid *grid, Bounds bounds, CellRange cells, int x, int y,
                      Found *found) {
    int buckets = grid->starts.count - 1, first = bucket_of(buckets, x, y);
    int run = mini(cells.x1 + 1 - x, buckets - first), count = found->count;
    const GridEntry *entry = grid->entries.items + grid->starts.items[first];
    const GridEntry *end = grid->entries.items + grid->starts.items[first + run];
    for (; entry < end && count <= MOST_FOUND; entry++) {
        const GridItem *item = &grid->items.items[entry->item];
        found->items[count] = entry->item;
        count += ((unsigned)(entry->x - x) < (unsigned)run) & (entry->y == y) &
                 (entry->first_x | (entry->x == cells.x0)) & (entry->first_y | (y == cells.y0)) &
                 item->listed & overlaps(&item->bounds, &bounds);
    }
    found->count = count;
    return run;
}

// False if it is quicker to try every item than to search the cells, or to sort what they hold.
static bool search(const Grid *grid, const Bounds *bounds, Found *found) {
    CellRange cells = cells_to_search(*bounds);
    if (cell_count(cells) > grid->items.count / 4 || grid->starts.count == 0) return false;
    found->count = 0;
    for (int i = 0; i < grid->loose.count && found->count <= MOST_FOUND; i++)
        if (bounds_overlap(&grid->items.items[grid->loose.items[i]].bounds, bounds))
            found->items[found->count++] = grid->loose.items[i];
    for (int y = cells.y0; y <= cells.y1; y++)
        for (int x = cells.x0; x <= cells.x1;)
            x += search_row(grid, *bounds, cells, x, y, found);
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
           STATE_LIST(Grid, entries, NULL), STATE_LIST(Grid, unsorted, NULL),
           STATE_LIST(Grid, starts, NULL), STATE_LIST(Grid, loose, NULL),
           STATE_VALUES(Grid, sprawled));
