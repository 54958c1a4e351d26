// The unit workshop: a screen for making a unit out of another, trying it and saving it as a mod.
#pragma once

#include "app/edit/editor.h"
#include "sim/campaign/locks.h"

extern const EditorKind workshop_kind;

// Opens the workshop on a unit of the current catalog. `locks` must outlive it.
void workshop_open(App *app, const UnitDef *unit, const Locks *locks);
