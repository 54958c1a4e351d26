// What the level screen says of the chosen level.
#pragma once

#include "app/shell/shell.h"
#include "app/ui/showcase.h"

// Draws it, and returns whether the player pressed Play. `best` is its cheapest win, or NULL.
bool briefing_run(App *app, Showcase *showcase, const LevelDef *level, const LevelRecord *best,
                  bool open, Rect box);
