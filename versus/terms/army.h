// The players' armies, and the battle that two of them make.
#pragma once

#include "versus/terms/terms.h"

// Its units are those of terms_catalog.
typedef LIST(PlacementDef) Army;

// The army that the host's battle has for a player. It may be empty; a guest never has the host's.
Army army_suggested(const Terms *terms, int player);

// An army as an army file has it, which is what a player commits to.
const char *army_text(const Terms *terms, Army army, Arena *arena);

// Reads text that may be hostile, and holds it to the budget, the player's ground and the roster.
// `name` stands for the file in messages.
bool army_parse(const Terms *terms, int player, const char *name, const void *text, size_t size,
                Army *army, Arena *arena, Errors *errors);

// The same from a file.
bool army_load(const Terms *terms, int player, const char *path, Army *army, Arena *arena,
               Errors *errors);

// The battle of two sound armies, exactly as its saved file reads. The first fight, 0, has the
// seed of the host's battle, and each later one another. Cues and objectives that name what these
// armies lack are left out, with a warning. NULL if what turns to face them loses its footing.
BattleDef *army_battle(const Terms *terms, const Army armies[PLAYERS], int fight, Arena *arena,
                       Errors *errors);
