// The unit workshop: a screen for making a unit out of another, trying it and saving it as a mod.
#pragma once

#include "app/shell/shell.h"
#include "units/unit_def.h"

// Opens the workshop on a unit of the current catalog.
void workshop_open(App *app, const UnitDef *unit);
