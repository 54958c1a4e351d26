// A GL context with no window and no display.
#pragma once

#include "render/renderer.h"

typedef struct Headless {
    void *display, *context;
    Renderer *renderer;
} Headless;

// Makes a context current on this thread, and a renderer for it.
bool headless_open(Headless *headless, Errors *errors);
void headless_close(Headless *headless);
