#include "units/prefetch.h"

#include "units/unit_grid.h"

// NULL if it has none. The grid is asked, which does not wait for that unit's mind to be fetched.
static const Unit *target_ahead(const Battlefield *field, const Unit *unit, int places) {
    int target = unit_grid_target(field->grid, mini(unit->id + places, field->units.count - 1));
    return target == NO_OWNER ? NULL : &field->units.items[target];
}

void unit_prefetch_gaze(const Battlefield *field, const Unit *unit) {
    const Unit *later = target_ahead(field, unit, 2), *next = target_ahead(field, unit, 1);
    if (later) UNIT_PREFETCH(later, id, body.facing);
    if (next && next->alive)
        physics_prefetch_body(field->physics, next->body.parts[next->body.skeleton->head]);
}
