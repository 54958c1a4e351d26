// Keeps what a file says of its units by number true, as units are added and taken away.
#pragma once

#include "app/place/layout.h"

// Notes how the file numbered mounts and crews, while the plan holds just the file's units.
void numbering_remember(Layout *layout);

// For each of BATTLE_MAX_UNITS numbers in the file, the number that its unit has now, or -1.
const int *numbering_now(const Layout *layout, Arena *arena);

// Gives `def`, which has the plan's map and teams, the plan's script with the new numbers. Returns
// how many cues were left out because their units, team or place are gone.
int numbering_list_cues(const Layout *layout, const int *numbers, BattleDef *def, Arena *arena);
