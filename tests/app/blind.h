// Most of a window test's time would go to a software renderer, for frames that nobody looks at.
// So the driver is given only a share of the window's frames to draw, or all of them under
// `scripts/test --full`. The game's own code runs for every frame, and whatever it draws off the
// screen is drawn.
#pragma once

#include <stdbool.h>

// The next frame of the window is drawn, so that it can be read.
void blind_lift(void);

// Has every frame drawn, or only the usual share again.
void blind_draw_all(bool all);
