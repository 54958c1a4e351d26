// The words and numbers over a picture or a frame of video.
#pragma once

#include "render/canvas.h"
#include "render/draw_list.h"
#include "sim/snapshot/snapshot.h"

enum { TITLE_MOST_CHARACTERS = 100 };

typedef struct Titles {
    const char *title;      // NULL or "" for none
    bool counter;           // of each army's living
    const Events *messages; // of the script, the oldest first; those that are up are shown
    TeamPalette palette;
} Titles;

// Whether a title, or NULL, can be shown whole. An error starts with `place`.
bool titles_check(const char *title, const char *place, Errors *errors);

// Draws them on the bound framebuffer, of this many pixels. With no battle `assets` is NULL, and
// only the title shows.
void titles_draw(Canvas *canvas, const Titles *titles, int width, int height, const Assets *assets,
                 Moment moment);
