// A large battle does not fit the cache, so a loop over units fetches what the next ones will need.
// None of this changes a result.
#pragma once

#include "units/unit.h"

// The unit that comes `places` after this one, or the last.
static inline const Unit *unit_ahead(const Battlefield *field, const Unit *unit, int places) {
    return &field->units.items[mini(unit->id + places, field->units.count - 1)];
}

// A unit's members from `first` to `last`. More than about a kilobyte at a time is dropped.
#define UNIT_PREFETCH(unit, first, last)                                                           \
    memory_prefetch(&(unit)->first,                                                                \
                    (size_t)((const char *)(&(unit)->last + 1) - (const char *)&(unit)->first))

// What the units after this one will likely look at: their targets' heads.
void unit_prefetch_gaze(const Battlefield *field, const Unit *unit);
