// What may yet overturn a battle that looks decided. The verdict waits for it.
#pragma once

#include "units/unit.h"

// Whether an ability is about to act: one of the dead's, or with `living_too` anybody's.
bool suspense_of_abilities(const Battlefield *field, bool living_too);

// Whether a shot or a bomb that can hurt `team` is still on its way from `shooter`, or with
// NO_OWNER from anyone.
bool suspense_of_shots(const Battlefield *field, int team, int shooter);

// Whether all who are left of `team` are thrown, falling or on fire.
bool suspense_of_peril(const Battlefield *field, int team);
