// The last step of a picture: its edges are resolved or smoothed, and it goes where it is wanted.
#pragma once

#include "render/picture.h"
#include "render/smoothing.h"
#include "render/targets.h"

// Zero is empty.
typedef struct Presenter {
    Target resolved;
    Smoothing smoothing;
    Picture unsmoothed;
} Presenter;

// Copies `scene`, which is bound, to `framebuffer`, `left` pixels in, and leaves that bound. A
// scene without multisampling is smoothed where it is, and may be that framebuffer itself.
void presenter_show(Presenter *presenter, const Target *scene, unsigned framebuffer, int left);

void presenter_free(Presenter *presenter);
