// A battle seen from above, for the level screen.
#pragma once

#include "app/ui/ui.h"
#include "sim/battle_def.h"

// Draws the ground about the armies and the player's zone, with a dot for each unit.
void campaign_sketch(Ui *ui, Rect box, const BattleDef *battle);
