// A map's picture, for the tiles on which one is chosen.
#pragma once

#include "app/shell/shell.h"
#include "world/map.h"

// A texture that suits a box on the screen, for the caller to delete.
unsigned map_photograph(App *app, const MapDef *map, Rect box);
