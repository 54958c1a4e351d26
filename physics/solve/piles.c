// Groups that stand inside one another have contacts, and cost every query, by the square of their
// number. So only the first few of a pile are in the grid, and the rest wait for them to move off.
#include "base/sort.h"
#include "physics/solve/step.h"

enum {
    // Of like size, with their middles in one cell that is half to all of that size. Neither a
    // press, a heap of corpses nor a stack of planks comes to more.
    JOINTED_A_CELL = 8,
    SINGLES_A_CELL = 24,
    SMALL_PILES = 64, // up to this many too many in all, contacts part them soon enough
    LOOK_STEPS = 16,  // a pile that is not spawned takes longer than this to gather
};

// The greatest power of two that is no more than a length.
static float cell_side(float meters) {
    const uint32_t exponent = 0x7f800000;
    uint32_t bits;
    memcpy(&bits, &meters, sizeof bits);
    bits &= exponent;
    memcpy(&meters, &bits, sizeof bits);
    return meters;
}

// Stands for a cell and its size, and is never zero.
static uint64_t cell_key(Bounds bounds, bool jointed) {
    uint64_t key = jointed;
    for (int axis = 0; axis < 3; axis++) {
        float side = cell_side(maxf(bounds.high.raw[axis] - bounds.low.raw[axis], CONTACT_SKIN));
        float cell = ((bounds.low.raw[axis] + bounds.high.raw[axis]) / 2 + MAX_DISTANCE) / side;
        key = (key ^ (uint64_t)(int)(side / CONTACT_SKIN * 2) << 32 ^ (uint64_t)(int)cell) *
              UINT64_C(0x9e3779b97f4a7c15);
        key ^= key >> 29;
    }
    return key | 1;
}

// Counts a group in its cell, and returns whether that was full already.
static bool overfills(StepWork *work, const Group *group) {
    Bounds bounds = group->makeup.layers & ~(unsigned)LAYERS_GHOSTLY ? group->extent.solid_bounds
                                                                     : group->extent.bounds;
    if (!place_usable(bounds.low) || !place_usable(bounds.high)) return false;
    bool jointed = group->makeup.joints.count > 0;
    uint64_t key = cell_key(bounds, jointed);
    int last = work->pile_cells.count - 1, at = (int)(key >> 33) & last;
    while (work->pile_cells.items[at].key && work->pile_cells.items[at].key != key)
        at = (at + 1) & last;
    PileCell *cell = &work->pile_cells.items[at];
    cell->key = key;
    return ++cell->groups > (jointed ? JOINTED_A_CELL : SINGLES_A_CELL);
}

static void clear_cells(StepWork *work, int groups) {
    int cells = 1;
    while (cells < 2 * groups)
        cells *= 2;
    array_reserve(&work->pile_cells, cells);
    work->pile_cells.count = cells;
    memset(work->pile_cells.items, 0, sizeof(PileCell) * (size_t)cells);
}

// Each end of the list has a place in turn, so that no team keeps another out of the fight.
static void list_surplus(Physics *physics, Indices *surplus) {
    int count = physics->groups.count;
    clear_cells(physics->work, count);
    for (int turn = 0; turn < count; turn++) {
        int index = turn % 2 ? count - 1 - turn / 2 : turn / 2;
        const Group *group = group_of(physics, index);
        if (group->makeup.bodies.count > 0 && overfills(physics->work, group))
            array_push(surplus, index);
    }
}

static void set_piled(Physics *physics, int index, bool piled) {
    Group *group = group_of(physics, index);
    if (group->makeup.piled == piled) return;
    group->makeup.piled = piled;
    grid_place(&physics->group_grid, index, group_grid_bounds(group));
    // It was not there to be woken, if its support has gone meanwhile.
    if (!piled) flag_set(&group->input.stirred, true);
}

static int by_number(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

int physics_thin_piles(Physics *physics) {
    if (!physics->piled && physics->newcomers <= SMALL_PILES && physics->step % LOOK_STEPS != 0)
        return 0;
    physics->newcomers = 0;
    Indices *surplus = &physics->work->surplus;
    surplus->count = 0;
    if (physics->groups.count > SMALL_PILES) list_surplus(physics, surplus);
    if (surplus->count <= SMALL_PILES) surplus->count = 0;
    if (surplus->count == 0 && !physics->piled) return 0;
    array_sort(surplus, by_number);
    for (int index = 0, next = 0; index < physics->groups.count; index++) {
        bool piled = next < surplus->count && surplus->items[next] == index;
        set_piled(physics, index, piled);
        next += piled;
    }
    physics->piled = surplus->count > 0;
    grid_tidy(&physics->group_grid, 0);
    return surplus->count;
}

bool physics_piled(const Physics *physics, GroupId id) {
    int index = physics->piled ? slots_find(&physics->group_slots, id.bits) : NONE;
    return index >= 0 && group_of(physics, index)->makeup.piled;
}
