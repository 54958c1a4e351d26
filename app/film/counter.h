// The army counter: a card for each side with how many are alive, over a bar of their strengths.
#pragma once

#include "render/canvas.h"
#include "render/draw_list.h"
#include "sim/snapshot/snapshot.h"

// The points that it takes from top to bottom.
float counter_height(const Assets *assets);

// Draws it in a box of that height, on a canvas that has been begun.
void counter_draw(Canvas *canvas, Rect box, const Assets *assets, Moment moment,
                  TeamPalette palette);
