// Clouds, grass, flowers and pebbles. They come from their places alone, so nothing is stored.
#pragma once

#include "view/scorches.h"

// Adds what is in sight, at the list's time. Nothing grows on a scorch mark.
void nature_draw(const Assets *assets, const Scorches *scorches, DrawList *list);
