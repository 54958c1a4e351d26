// Choosing a colour, from swatches or by hue, richness and brightness.
#pragma once

#include "app/ui/ui.h"

typedef struct Swatch {
    const char *name;
    int color; // 0xrrggbb
} Swatch;

// Remembers the hue of a grey, which the colour itself has lost. Zero is ready for use.
typedef struct ColorMixer {
    Vec3 color, hsv;
} ColorMixer;

// Each cuts its rows off the top of `room`, and returns whether it changed `color`.
bool colors_swatches(Ui *ui, Rect *room, const Swatch *swatches, int count, Vec3 *color);
bool colors_mix(ColorMixer *mixer, Ui *ui, Rect *room, Vec3 *color);

// Whether two colours are the same in a file.
bool colors_match(Vec3 a, Vec3 b);
