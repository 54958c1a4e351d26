// A primitive as a model, so that an image can lie on it.
#pragma once

#include "base/look.h"
#include "media/model.h"

// Each flat side shows the whole image, upright as seen from outside. A round one is wrapped in it
// once, with its middle at the front.
Model wrapped_model(PieceShape shape, Vec3 half, Arena *arena);
