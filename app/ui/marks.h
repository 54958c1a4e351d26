// Marks in the scene that show a battle's objectives.
#pragma once

#include "render/draw_list.h"
#include "sim/battle_def.h"

// Rings the place that a team must hold, if that is its objective.
void marks_hold(DrawList *list, const MapDef *map, const ObjectiveDef *objective, int team);

// Bobs an arrow over the head of a unit that a team must kill.
void marks_quarry(DrawList *list, Vec3 head, int team, float seconds);
