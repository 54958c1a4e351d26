// The things of a battle as they stand, with their wear, flames and rubble.
#pragma once

#include "view/staging.h"

void things_draw(const Assets *assets, DrawList *list, Moment moment);

// The flames of a thing that has any. Each `number` flickers in its own way.
void things_draw_flames(DrawList *list, const ThingAsset *thing, int number, float seconds);
