// Clouds, grass, flowers and pebbles. They come from their places alone, so nothing is stored.
#pragma once

#include "render/draw_list.h"
#include "sim/snapshot/assets.h"

// Adds what is in sight, at the list's time.
void nature_draw(const Assets *assets, DrawList *list);
