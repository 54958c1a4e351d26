// Ways to arrange many of a kind.
#pragma once

#include "app/place/layout.h"
#include "base/rng.h"

enum { FORMATION_MOST = 5000 }; // in one drag

// Adds copies of `model` from `from` as far as fit before `to`, and returns the last one's place.
// A thing's long side follows the line.
Vec2 formation_line(const Placed *model, Vec2 from, Vec2 to, Placeds *out);

// Adds copies of `model` in ranks and files, from the corner `from` toward the corner `to`.
void formation_block(const Placed *model, Vec2 from, Vec2 to, Placeds *out);

// Replaces the player's armies, in one step, with ones of about equal cost drawn from `roster`.
void formation_surprise(Layout *layout, const UnitDef *const *roster, int count, Rng *dice);
