// How a unit's state shows on it: statuses, flames, ice, dizziness and the pallor of death.
#pragma once

#include "view/figure.h"

// The tint of its whole body.
Tint ailments_tint(const Assets *assets, const SnapshotUnit *unit);

// How wide its mouth is open: it yells as it strikes, falls, burns or is hit.
float ailments_gape(const SnapshotUnit *unit, float since_hit);

// Adds what surrounds the figure of unit number `number`.
void ailments_draw(const Assets *assets, DrawList *list, const SnapshotUnit *unit, int number,
                   const Figure *figure, float seconds);
