// A level's stars, and what they cost.
#pragma once

#include "app/ui/ui.h"
#include "sim/campaign/campaign.h"

#define STARS_METER_HEIGHT 30.0f

// A gold star `size` points across, or the empty place for one.
void stars_draw_one(Ui *ui, Vec2 center, float size, bool won);

// A row of three as high as the box, about its middle.
void stars_draw(Ui *ui, Rect box, int won);

// A bar of the budget that is filled by `spent`, with the price of each number of stars under it.
void stars_meter(Ui *ui, Rect box, StarPrices prices, int spent);

// How far a cost is from par, or from the next star. It lasts for this pass.
const char *stars_advice(Ui *ui, StarPrices prices, int spent);
