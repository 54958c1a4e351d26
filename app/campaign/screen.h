// The level screen.
#pragma once

#include "app/shell/shell.h"
#include "sim/battle_def.h"

// Opens it on top. A progress file that cannot be read is reported, and is never overwritten.
void campaign_open(App *app);

// What the first team of a battle has to do, as a sentence that lasts for this pass.
const char *campaign_goal_text(Ui *ui, const BattleDef *battle);
