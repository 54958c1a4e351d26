// The work that loading may do. A short line can extend a large map or name a large image, so a
// file's size does not bound it. The shipped data is not counted.
#pragma once

#include "base/schema.h"

#include <stdint.h>

enum {
    GROUND_MOST_MILLIONS = 1000, // of steps: corners, pixels, patches at corners, things avoided
    MEDIA_MOST_MILLIONS = 2000,  // of pixels and samples
};

// Counts steps in the making of a map, for a `finish`. Past the limit it refuses `member`, and
// returns false.
bool spend_on_ground(Review *review, const void *member, int64_t steps);

// The same for the mesh, image or sound that `member` names. Each file counts once.
bool spend_on_media(Review *review, const char *const *member, int64_t pixels);
