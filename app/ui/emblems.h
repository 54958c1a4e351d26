// Factions' emblems.
#pragma once

#include "app/ui/ui.h"
#include "units/faction.h"

// Draws a faction's emblem on a round badge of its colour, `size` points across.
void emblem_draw(Ui *ui, const FactionDef *faction, Vec2 center, float size);

// A pale shade of its colour, on which ink can be read.
Color emblem_wash(const FactionDef *faction);
