#include "units/census.h"

#include "units/melee.h"

#include <string.h>

// The units are sorted into a square grid that just covers them. Above it stands a pyramid of
// coarser grids that say which teams are below, so a search skips empty ground in a few steps.
enum { MAX_LEVELS = 9 };
static const float LEAST_CELL_M = 1.5f;

typedef struct Entry {
    Vec2 at;
    int unit;
    unsigned team_bit;
} Entry;

// What others may know of a mind while it is being changed.
typedef struct Bearing {
    bool brawls;
    int pressed;
} Bearing;

struct Census {
    Vec2 origin;
    float cell;
    int levels; // the finest grid is 2^levels cells a side
    ARRAY(Entry) unsorted, entries;
    ARRAY(int) starts; // of each cell's entries
    ARRAY(uint8_t) teams[MAX_LEVELS + 1];
    ARRAY(int) attackers;
    ARRAY(Bearing) bearings;
};

Census *census_create(void) {
    return NEW(Census, 1);
}

void census_destroy(Census *census) {
    if (!census) return;
    array_free(&census->unsorted);
    array_free(&census->entries);
    array_free(&census->starts);
    array_free(&census->attackers);
    array_free(&census->bearings);
    for (int level = 0; level <= MAX_LEVELS; level++)
        array_free(&census->teams[level]);
    free(census);
}

static int cell_along(const Census *census, float from_origin) {
    return (int)clampf(from_origin / census->cell, 0, (float)((1 << census->levels) - 1));
}

static int cell_of(const Census *census, Vec2 at) {
    return (cell_along(census, at.y - census->origin.y) << census->levels) +
           cell_along(census, at.x - census->origin.x);
}

static void gather(Census *census, const Unit *units, int count) {
    array_reserve(&census->attackers, count + 1);
    memset(census->attackers.items, 0, sizeof(int) * (size_t)count);
    array_reserve(&census->bearings, count + 1);
    census->unsorted.count = 0;
    for (const Unit *unit = units; unit < units + count; unit++) {
        bool brawls = unit->alive && melee_brawls(unit);
        bool presses = brawls && unit->mind.respite <= 0 && unit->body.stance == STANCE_UP;
        census->bearings.items[unit - units] =
            (Bearing){brawls, presses ? unit->mind.target : NO_OWNER};
        if (!unit_is_combatant(unit)) continue;
        Vec2 at = {{unit->body.center.x, unit->body.center.y}};
        array_push(&census->unsorted, (Entry){at, unit->id, 1u << unit->team});
        if (unit->mind.target != NO_OWNER) census->attackers.items[unit->mind.target]++;
    }
}

static void fit_grid(Census *census) {
    Vec2 low = census->unsorted.count ? census->unsorted.items[0].at : (Vec2){{0, 0}}, high = low;
    for (int i = 1; i < census->unsorted.count; i++) {
        low = glms_vec2_minv(low, census->unsorted.items[i].at);
        high = glms_vec2_maxv(high, census->unsorted.items[i].at);
    }
    census->levels = 0;
    while (census->levels < MAX_LEVELS && 1 << 2 * census->levels < 2 * census->unsorted.count)
        census->levels++;
    census->origin = low;
    float extent = maxf(high.x - low.x, high.y - low.y);
    census->cell = maxf(LEAST_CELL_M, extent / (float)(1 << census->levels));
}

static void sort_entries(Census *census) {
    int cells = 1 << 2 * census->levels, count = census->unsorted.count;
    array_reserve(&census->starts, cells + 1);
    array_reserve(&census->entries, count + 1);
    int *starts = memset(census->starts.items, 0, sizeof(int) * (size_t)(cells + 1));
    for (int i = 0; i < count; i++)
        starts[cell_of(census, census->unsorted.items[i].at)]++;
    for (int cell = 1; cell <= cells; cell++)
        starts[cell] += starts[cell - 1];
    for (int i = count - 1; i >= 0; i--) {
        Entry entry = census->unsorted.items[i];
        census->entries.items[--starts[cell_of(census, entry.at)]] = entry;
    }
}

static void build_pyramid(Census *census) {
    int levels = census->levels;
    for (int level = 0; level <= levels; level++) {
        array_reserve(&census->teams[level], 1 << 2 * level);
        memset(census->teams[level].items, 0, (size_t)1 << 2 * level);
    }
    for (int i = 0; i < census->unsorted.count; i++) {
        Entry entry = census->entries.items[i];
        int cell = cell_of(census, entry.at), x = cell & ((1 << levels) - 1), y = cell >> levels;
        for (int level = levels; level >= 0; level--, x /= 2, y /= 2) {
            uint8_t *teams = &census->teams[level].items[(y << level) + x];
            if (*teams & entry.team_bit) break;
            *teams |= (uint8_t)entry.team_bit;
        }
    }
}

void census_take(Census *census, const Unit *units, int count) {
    gather(census, units, count);
    fit_grid(census);
    sort_entries(census);
    build_pyramid(census);
}

int census_attackers(const Census *census, int unit) {
    return census->attackers.items[unit];
}

bool census_brawls(const Census *census, int unit) {
    return census->bearings.items[unit].brawls;
}

int census_pressed(const Census *census, int unit) {
    return census->bearings.items[unit].pressed;
}

int census_near(const Census *census, Vec3 center, float radius, unsigned teams, int *units,
                int most) {
    Vec2 at = {{center.x, center.y}}, local = glms_vec2_sub(at, census->origin);
    int left = cell_along(census, local.x - radius), right = cell_along(census, local.x + radius);
    int top = cell_along(census, local.y + radius), count = 0;
    for (int row = cell_along(census, local.y - radius); row <= top; row++) {
        const int *starts = census->starts.items + (row << census->levels);
        for (int i = starts[left]; i < starts[right + 1] && count < most; i++) {
            const Entry *entry = &census->entries.items[i];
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
    CensusFilter *accept; // or NULL
    const void *context;
} Search;

static void search_cell(const Census *census, Search *search, int cell) {
    for (int i = census->starts.items[cell]; i < census->starts.items[cell + 1]; i++) {
        const Entry *entry = &census->entries.items[i];
        float squared = glms_vec2_distance2(entry->at, search->at);
        if (!(entry->team_bit & search->teams) || squared >= search->best) continue;
        if (search->accept && !search->accept(search->context, entry->unit)) continue;
        search->best = squared;
        search->unit = entry->unit;
    }
}

static void search_square(const Census *census, Search *search, int level, int x, int y) {
    if (!(census->teams[level].items[(y << level) + x] & search->teams)) return;
    float side = census->cell * (float)(1 << (census->levels - level));
    float dx = search->at.x - census->origin.x - ((float)x + 0.5f) * side;
    float dy = search->at.y - census->origin.y - ((float)y + 0.5f) * side;
    Vec2 outside = {{maxf(fabsf(dx) - side / 2, 0), maxf(fabsf(dy) - side / 2, 0)}};
    if (glms_vec2_norm2(outside) >= search->best) return;
    if (level == census->levels) {
        search_cell(census, search, (y << level) + x);
        return;
    }
    int nearest = (dx > 0) + 2 * (dy > 0);
    for (int i = 0; i < 4; i++) {
        int quarter = nearest ^ i;
        search_square(census, search, level + 1, 2 * x + quarter % 2, 2 * y + quarter / 2);
    }
}

int census_nearest(const Census *census, Vec3 center, unsigned teams) {
    return census_nearest_that(census, center, INFINITY, teams, NULL, NULL);
}

int census_nearest_that(const Census *census, Vec3 center, float radius, unsigned teams,
                        CensusFilter *accept, const void *context) {
    Search search = {{{center.x, center.y}}, teams, radius * radius, NO_OWNER, accept, context};
    search_square(census, &search, 0, 0, 0);
    return search.unit;
}
