// One level as it is edited. It needs no window.
//
// A sheet is a value: an edit puts new lists in `arena`, and never changes those that it had.
#pragma once

#include "app/place/layout.h"
#include "sim/campaign/campaign.h"

enum { SHEET_ENEMY = CAMPAIGN_PLAYER + 1 }; // the first of the other teams

typedef struct Sheet {
    const Catalog *catalog; // that it points into
    LevelDef level;         // its link to the battle and its derived members are not used
    BattleDef battle;       // the units of its first team are allies
} Sheet;

// A level that has been loaded.
Sheet sheet_of_level(const Catalog *catalog, const LevelDef *level);

// A draft from a battle, whose first team becomes the army to try unless the script needs it.
Sheet sheet_of_battle(const Catalog *catalog, const BattleDef *battle, Arena *arena);

// The level as the game would have it, with its solution as its army even if it is a draft.
LevelDef sheet_level(const Sheet *sheet);

// What its solution costs.
int sheet_cost(const Sheet *sheet);

bool sheet_has_allies(const Sheet *sheet);

// Turns the solution into allies, or the allies into more of the solution. Returns how many cues
// went, because they named one of those.
int sheet_set_allies(Sheet *sheet, bool allies, Arena *arena);

// The battle in which to change its armies and map: with its allies, or else with its solution.
const BattleDef *sheet_arrangement(const Sheet *sheet, Arena *arena);

// Takes such a battle back. `allies` is whether the sheet that it came from had any.
void sheet_rearrange(Sheet *sheet, const BattleDef *battle, bool allies, Arena *arena);

// Makes the units that the player has put in a layout its solution.
void sheet_take_army(Sheet *sheet, const Layout *layout, Arena *arena);

// Points what its level's keys name in an earlier catalog at the same in its own.
void sheet_rebind(Sheet *sheet, const Catalog *earlier, Arena *arena);

// Puts a unit on the roster or takes it off. An empty roster offers everyone.
void sheet_offer(Sheet *sheet, const UnitDef *unit, bool offered, Arena *arena);

// Replaces a team. Cues follow it to a new name, and the time limit makes room for its objective.
void sheet_put_team(Sheet *sheet, int index, TeamDef team, Arena *arena);

// Gives a team another kind of objective, with a place or a unit to begin with. False if there is
// nobody to kill.
bool sheet_set_objective(Sheet *sheet, int team, ObjectiveKind kind, Arena *arena);

// The block that holds the placed unit with a number, and its team; NULL past the last.
const PlacementDef *sheet_block_of(const Sheet *sheet, int unit, int *team);

// Changes whenever the solution's fight may, and with nothing else: not with words or prices.
uint64_t sheet_fingerprint(const Sheet *sheet);
