// The GLSL programs, and the one block of values that they share.
#pragma once

#include "base/errors.h"
#include "render/draw_list.h"

#include <cglm/struct/vec4.h>

typedef enum Program {
    PROGRAM_SHADOW,
    PROGRAM_PIECE,
    PROGRAM_GROUND,
    PROGRAM_WATER,
    PROGRAM_SKY,
    PROGRAM_SHEET,
    PROGRAM_SMOOTH,
    PROGRAM_COUNT
} Program;

enum { MAX_CASCADES = 2 };

typedef enum TextureUnit { UNIT_SCENE, UNIT_SHADOW, UNIT_NOISE } TextureUnit;

// The uniform block `Frame`, laid out as std140. Shaders work in metres from the camera, which
// keeps facets from shimmering far from the origin.
typedef struct FrameBlock {
    mat4s to_clip;
    mat4s to_shadow[MAX_CASCADES];
    vec4s eye;                // w: seconds
    vec4s sun;                // w: the side of a texel of the near cascade, in metres
    vec4s right, up, forward; // their sum leads to the picture's top right corner
    vec4s sky;                // w: 1 to draw the grid
    vec4s haze;               // w: its density, per metre
    vec4s turf;
    vec4s water; // w: the height of its surface
} FrameBlock;

// What a quality spends on a picture.
typedef struct Effort {
    int samples; // of multisampling; with none, edges are smoothed afterwards
    int cascades, shadow_pixels, shadow_taps;
} Effort;

// How much wider the far cascade is than the near one.
#define CASCADE_RATIO 5

// Compiles and links one program. 0 if the driver refuses it.
unsigned shaders_link(Program program, const Effort *effort, Errors *errors);
