// Where an army stands, judged before the other is known. Private to versus/terms/.
#pragma once

#include "versus/terms/army.h"
#include "versus/terms/sheet.h"

// The army that a battle has for a player.
Army stance_army(const BattleDef *battle, int player);

// Gives the players the first pair of grounds that the battle's own armies keep to.
void stance_choose_grounds(const BattleDef *battle, Allowance players[PLAYERS]);

// A block that gives no facing turns to the enemy, and its units' places turn with it. This is the
// block facing where the enemy is likely to be, and on the player's ground if it can be so.
PlacementDef stance_expected(const BattleDef *battle, const Sheet *sheet, int player,
                             const PlacementDef *block);

// Whether a block starts above both `height` and the top of any thing that is under it.
bool stance_floats(const BattleDef *battle, int player, const PlacementDef *block, float height);

// Whether several units of an army stand on one spot, which is then in `*at`.
bool stance_piles(const BattleDef *battle, const Sheet *sheet, int player, Army army, Vec2 *at);
