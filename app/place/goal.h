// A level's objective, in words.
#pragma once

#include "app/ui/ui.h"
#include "sim/battle_def.h"

// What the first team of a battle has to do, as a sentence that lasts for this pass.
const char *goal_text(Ui *ui, const BattleDef *battle);
