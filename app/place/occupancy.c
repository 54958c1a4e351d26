#include "app/place/occupancy.h"

#include <string.h>

static const float SNUG = 0.9f; // of the room that two ask for, below which they overlap
static const float CELL_M = 2, WIDE_M = 8;

static bool thing_covers(const Placed *thing, const Placed *other) {
    Vec2 local = glms_vec2_rotate(glms_vec2_sub(other->at, thing->at), -thing->facing);
    float margin = other->radius * SNUG, top = thing->height + thing->thing.size.z * SNUG;
    float other_top = other->unit ? INFINITY : other->height + other->thing.size.z * SNUG;
    return fabsf(local.x) < thing->thing.size.x / 2 + margin &&
           fabsf(local.y) < thing->thing.size.y / 2 + margin && other->height < top &&
           thing->height < other_top;
}

bool placed_overlap(const Placed *a, const Placed *b) {
    if (a->unit && b->unit) {
        float room = (a->radius + b->radius) * SNUG;
        return glms_vec2_distance2(a->at, b->at) < room * room;
    }
    return (!a->unit && thing_covers(a, b)) || (!b->unit && thing_covers(b, a));
}

// Two whose centres are farther apart than their reaches added up cannot overlap. A thing's margin
// is square, so a unit reaches to its corner.
static float reach_of(const Placed *placed) {
    return placed->unit ? GLM_SQRT2f * placed->radius
                        : hypotf(placed->thing.size.x, placed->thing.size.y) / 2;
}

typedef struct Cells {
    int x0, y0, x1, y1; // inclusive
} Cells;

static int cell_at(float meters) {
    return (int)floorf(meters / CELL_M);
}

static Cells cells_of(Vec2 at, float reach) {
    return (Cells){cell_at(at.x - reach), cell_at(at.y - reach), cell_at(at.x + reach),
                   cell_at(at.y + reach)};
}

static int *bucket_of(const Occupancy *occupancy, int x, int y) {
    return &occupancy->buckets[((unsigned)x * 7919u + (unsigned)y) & occupancy->mask];
}

Occupancy occupancy_make(int expected) {
    unsigned size = 64;
    while (size < 2 * (unsigned)expected)
        size *= 2;
    return (Occupancy){.buckets = memset(NEW(int, size), -1, size * sizeof(int)), .mask = size - 1};
}

void occupancy_free(Occupancy *occupancy) {
    free(occupancy->buckets);
    array_free(&occupancy->occupants);
    array_free(&occupancy->all);
    array_free(&occupancy->wide);
}

void occupancy_add(Occupancy *occupancy, const Placed *placed) {
    array_push(&occupancy->all, placed);
    float reach = reach_of(placed);
    if (reach > WIDE_M) {
        array_push(&occupancy->wide, placed);
        return;
    }
    Cells cells = cells_of(placed->at, reach);
    for (int x = cells.x0; x <= cells.x1; x++)
        for (int y = cells.y0; y <= cells.y1; y++) {
            int *first = bucket_of(occupancy, x, y);
            array_push(&occupancy->occupants, (Occupant){placed, *first});
            *first = occupancy->occupants.count - 1;
        }
}

static bool overlaps_any(const Placed *newcomer, const Placed *const *others, int count) {
    for (int i = 0; i < count; i++)
        if (placed_overlap(newcomer, others[i])) return true;
    return false;
}

bool occupancy_blocks(const Occupancy *occupancy, const Placed *newcomer) {
    float reach = reach_of(newcomer);
    if (reach > WIDE_M) return overlaps_any(newcomer, occupancy->all.items, occupancy->all.count);
    Cells cells = cells_of(newcomer->at, reach);
    for (int x = cells.x0; x <= cells.x1; x++)
        for (int y = cells.y0; y <= cells.y1; y++)
            for (int i = *bucket_of(occupancy, x, y); i >= 0;
                 i = occupancy->occupants.items[i].next)
                if (placed_overlap(newcomer, occupancy->occupants.items[i].placed)) return true;
    return overlaps_any(newcomer, occupancy->wide.items, occupancy->wide.count);
}
