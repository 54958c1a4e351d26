// Rough ground for the tests of the map editor.
#pragma once

#include "app/mapmaker/ground/land.h"

// The hills that a map with these `hills` would have.
Land land_hills(Vec2 size, HillsDef hills, Arena *arena);
