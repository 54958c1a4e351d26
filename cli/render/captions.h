// The script's messages, over a picture or a video.
#pragma once

#include "cli/render/reel.h"
#include "render/canvas.h"

// Draws those that are up at the reel's moment, on a frame of this many pixels.
void captions_draw(Canvas *canvas, const Reel *reel, int width, int height);
