#include "units/unit_grid.h"

#include "units/melee.h"

#include <string.h>

// The units are sorted into a square grid that just covers them. Above it stands a pyramid of
// coarser grids that say which teams are below, so a search skips empty ground in a few steps.
enum { MAX_LEVELS = 9, UNITS_A_TASK = 128 };
static const float LEAST_CELL_M = 1.5f;

typedef struct Entry {
    Vec2 at;
    int unit;
    unsigned team_bit;
    int cell;
} Entry;

// What others may know of a mind while it is being changed.
typedef struct Bearing {
    bool brawls, presses;
    int target;
} Bearing;

struct UnitGrid {
    Vec2 origin;
    float cell;
    int levels; // the finest grid is 2^levels cells a side
    ARRAY(Entry) unsorted, entries;
    ARRAY(int) starts; // of each cell's entries
    ARRAY(uint8_t) teams[MAX_LEVELS + 1];
    ARRAY(int) attackers;
    ARRAY(Bearing) bearings;
};

UnitGrid *unit_grid_create(void) {
    return NEW(UnitGrid, 1);
}

void unit_grid_destroy(UnitGrid *grid) {
    if (!grid) return;
    array_free(&grid->unsorted);
    array_free(&grid->entries);
    array_free(&grid->starts);
    array_free(&grid->attackers);
    array_free(&grid->bearings);
    for (int level = 0; level <= MAX_LEVELS; level++)
        array_free(&grid->teams[level]);
    free(grid);
}

static int cell_along(const UnitGrid *grid, float from_origin) {
    return (int)clampf(from_origin / grid->cell, 0, (float)((1 << grid->levels) - 1));
}

static int cell_of(const UnitGrid *grid, Vec2 at) {
    return (cell_along(grid, at.y - grid->origin.y) << grid->levels) +
           cell_along(grid, at.x - grid->origin.x);
}

typedef struct Census {
    UnitGrid *grid;
    const Unit *units;
    const Physics *physics;
} Census;

static void note_units(void *context, int begin, int end) {
    const Census *census = context;
    for (int id = begin; id < end; id++) {
        const Unit *unit = &census->units[id];
        bool brawls = unit->alive && melee_brawls(unit);
        bool presses = brawls && unit->mind.respite <= 0 && unit->body.stance == STANCE_UP;
        census->grid->bearings.items[id] = (Bearing){brawls, presses, unit->mind.target};
        bool within_reach =
            unit_is_combatant(unit) && !physics_piled(census->physics, unit->body.group);
        census->grid->unsorted.items[id] = (Entry){{{unit->body.center.x, unit->body.center.y}},
                                                   id,
                                                   .team_bit = within_reach ? 1u << unit->team : 0};
    }
}

static void gather(UnitGrid *grid, const Unit *units, int count, const Physics *physics,
                   Pool *pool) {
    array_reserve(&grid->attackers, count + 1);
    memset(grid->attackers.items, 0, sizeof(int) * (size_t)count);
    array_reserve(&grid->bearings, count + 1);
    array_reserve(&grid->unsorted, count + 1);
    pool_run(pool, count, UNITS_A_TASK, note_units, &(Census){grid, units, physics});
    grid->unsorted.count = 0;
    for (int id = 0; id < count; id++) {
        if (!grid->unsorted.items[id].team_bit) continue;
        grid->unsorted.items[grid->unsorted.count++] = grid->unsorted.items[id];
        int target = grid->bearings.items[id].target;
        if (target != NO_OWNER) grid->attackers.items[target]++;
    }
}

static void fit_grid(UnitGrid *grid) {
    Vec2 low = grid->unsorted.count ? grid->unsorted.items[0].at : (Vec2){{0, 0}}, high = low;
    for (int i = 1; i < grid->unsorted.count; i++) {
        low = glms_vec2_minv(low, grid->unsorted.items[i].at);
        high = glms_vec2_maxv(high, grid->unsorted.items[i].at);
    }
    grid->levels = 0;
    while (grid->levels < MAX_LEVELS && 1 << 2 * grid->levels < 2 * grid->unsorted.count)
        grid->levels++;
    grid->origin = low;
    float extent = maxf(high.x - low.x, high.y - low.y);
    grid->cell = maxf(LEAST_CELL_M, extent / (float)(1 << grid->levels));
}

static void sort_entries(UnitGrid *grid) {
    int cells = 1 << 2 * grid->levels, count = grid->unsorted.count;
    array_reserve(&grid->starts, cells + 1);
    array_reserve(&grid->entries, count + 1);
    int *starts = memset(grid->starts.items, 0, sizeof(int) * (size_t)(cells + 1));
    for (Entry *entry = grid->unsorted.items; entry < grid->unsorted.items + count; entry++) {
        entry->cell = cell_of(grid, entry->at);
        starts[entry->cell]++;
    }
    for (int cell = 1; cell <= cells; cell++)
        starts[cell] += starts[cell - 1];
    for (int i = count - 1; i >= 0; i--) {
        Entry entry = grid->unsorted.items[i];
        grid->entries.items[--starts[entry.cell]] = entry;
    }
}

static void build_pyramid(UnitGrid *grid) {
    int levels = grid->levels;
    for (int level = 0; level <= levels; level++) {
        array_reserve(&grid->teams[level], 1 << 2 * level);
        memset(grid->teams[level].items, 0, (size_t)1 << 2 * level);
    }
    for (int i = 0; i < grid->unsorted.count; i++) {
        Entry entry = grid->entries.items[i];
        int x = entry.cell & ((1 << levels) - 1), y = entry.cell >> levels;
        for (int level = levels; level >= 0; level--, x /= 2, y /= 2) {
            uint8_t *teams = &grid->teams[level].items[(y << level) + x];
            if (*teams & entry.team_bit) break;
            *teams |= (uint8_t)entry.team_bit;
        }
    }
}

void unit_grid_fill(UnitGrid *grid, const Unit *units, int count, const Physics *physics,
                    Pool *pool) {
    gather(grid, units, count, physics, pool);
    fit_grid(grid);
    sort_entries(grid);
    build_pyramid(grid);
}

int unit_grid_target(const UnitGrid *grid, int unit) {
    return grid->bearings.items[unit].target;
}

int unit_grid_attackers(const UnitGrid *grid, int unit) {
    return grid->attackers.items[unit];
}

bool unit_grid_brawls(const UnitGrid *grid, int unit) {
    return grid->bearings.items[unit].brawls;
}

int unit_grid_pressed(const UnitGrid *grid, int unit) {
    return grid->bearings.items[unit].presses ? grid->bearings.items[unit].target : NO_OWNER;
}

int unit_grid_near(const UnitGrid *grid, Vec3 center, float radius, unsigned teams, int *units,
                   int most) {
    Vec2 at = {{center.x, center.y}}, local = glms_vec2_sub(at, grid->origin);
    int left = cell_along(grid, local.x - radius), right = cell_along(grid, local.x + radius);
    int top = cell_along(grid, local.y + radius), count = 0;
    for (int row = cell_along(grid, local.y - radius); row <= top; row++) {
        const int *starts = grid->starts.items + (row << grid->levels);
        for (int i = starts[left]; i < starts[right + 1] && count < most; i++) {
            const Entry *entry = &grid->entries.items[i];
            if (entry->team_bit & teams && glms_vec2_distance2(entry->at, at) <= radius * radius)
                units[count++] = entry->unit;
        }
    }
    return count;
}

typedef struct Search {
    Vec2 at;
    unsigned teams;
    float best; // squared
    int unit;
    UnitFilter *accept; // or NULL
    const void *context;
} Search;

static void search_cell(const UnitGrid *grid, Search *search, int cell) {
    for (int i = grid->starts.items[cell]; i < grid->starts.items[cell + 1]; i++) {
        const Entry *entry = &grid->entries.items[i];
        float squared = glms_vec2_distance2(entry->at, search->at);
        if (!(entry->team_bit & search->teams) || squared >= search->best) continue;
        if (search->accept && !search->accept(search->context, entry->unit)) continue;
        search->best = squared;
        search->unit = entry->unit;
    }
}

static void search_square(const UnitGrid *grid, Search *search, int level, int x, int y) {
    if (!(grid->teams[level].items[(y << level) + x] & search->teams)) return;
    float side = grid->cell * (float)(1 << (grid->levels - level));
    float dx = search->at.x - grid->origin.x - ((float)x + 0.5f) * side;
    float dy = search->at.y - grid->origin.y - ((float)y + 0.5f) * side;
    Vec2 outside = {{maxf(fabsf(dx) - side / 2, 0), maxf(fabsf(dy) - side / 2, 0)}};
    if (glms_vec2_norm2(outside) >= search->best) return;
    if (level == grid->levels) {
        search_cell(grid, search, (y << level) + x);
        return;
    }
    int nearest = (dx > 0) + 2 * (dy > 0);
    for (int i = 0; i < 4; i++) {
        int quarter = nearest ^ i;
        search_square(grid, search, level + 1, 2 * x + quarter % 2, 2 * y + quarter / 2);
    }
}

int unit_grid_nearest(const UnitGrid *grid, Vec3 center, unsigned teams) {
    return unit_grid_nearest_that(grid, center, INFINITY, teams, NULL, NULL);
}

int unit_grid_nearest_that(const UnitGrid *grid, Vec3 center, float radius, unsigned teams,
                           UnitFilter *accept, const void *context) {
    Search search = {{{center.x, center.y}}, teams, radius * radius, NO_OWNER, accept, context};
    search_square(grid, &search, 0, 0, 0);
    return search.unit;
}
