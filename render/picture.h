// Pixels in memory.
#pragma once

#include "base/errors.h"
#include "render/draw_list.h"

// Zero is empty.
typedef struct Picture {
    int width, height;
    Rgba *pixels; // in rows from the top
} Picture;

// Gives it a size; if that is a new one, its pixels are cleared.
void picture_resize(Picture *picture, int width, int height);
void picture_free(Picture *picture);

// Fills it from the bottom left of the GL framebuffer that is bound for reading: a screenshot.
void picture_read(Picture *picture, int width, int height);

// Copies `tile` into it, with its top left at (x, y). It must fit.
void picture_paste(Picture *picture, const Picture *tile, int x, int y);

// Writes it as an opaque PNG.
bool picture_save(const Picture *picture, const char *path, Errors *errors);
