// Where a unit has room to appear.
#pragma once

#include "units/unit_def.h"

// The place for the feet of a unit, or of its mount. That is `position`, unless a trunk or a
// wheel of it or its company would be in the scenery there, and then the first place above that is
// clear.
Vec3 room_find(const Physics *physics, const UnitDef *def, Vec3 position, float facing);

// Whether a unit and its company could stand at `position` with no part in a wall or a prop.
bool room_is_clear(const Physics *physics, const UnitDef *def, Vec3 position, float facing);
