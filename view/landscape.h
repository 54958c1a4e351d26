// The mesh of a map: its terrain, the cliffs at its edges and the hills on the horizon.
#pragma once

#include "render/draw_list.h"
#include "sim/snapshot/assets.h"

Landscape landscape_build(const Assets *assets);
void landscape_free(Landscape *landscape);

// A number in -1..1 that is always the same for a place on a grid and a salt.
float landscape_noise(int x, int y, int salt);
