// Small meshes and images for tests, written into the scratch folder.
#pragma once

#include "tests/support/scratch.h"

// A panel 4 wide and 2 high, far from the origin, that faces z and shows one whole image.
#define PANEL_OBJ                                                                                  \
    "v 10 100 5\nv 14 100 5\nv 14 102 5\nv 10 102 5\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"             \
    "usemtl paint\nf 1/1 2/2 3/3 4/4\n"

// An image of four squares, given as 0xrrggbbaa from the top left, in rows. It is a JPEG if the
// path says so, and otherwise a PNG.
void sample_image(const char *path, int side, const uint32_t colors[4]);

// Red and green above blue and yellow.
extern const uint32_t SAMPLE_COLORS[4];

// The same panel as glTF, with `changes` laid over its top keys. A .glb holds its buffer, and the
// image at `image` unless that is NULL. A .gltf has the buffer in "the panel.bin" beside it.
void sample_gltf(const char *path, const char *changes, const char *image);
