// The map editor: ground, scenery and zones, saved as a map of the player's own.
#pragma once

#include "app/edit/editor.h"
#include "world/map.h"

extern const EditorKind mapmaker_kind;

// Opens it on a map of the current catalog, or of the battle that is laid out.
void mapmaker_open(App *app, const MapDef *map);
