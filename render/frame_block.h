// The camera, sun and air of one picture, as the shaders read them.
#pragma once

#include "render/shaders.h"

// Fills the block for a draw list, with the shadow maps laid over what the camera looks at.
FrameBlock frame_block(const DrawList *list, const Effort *effort);
