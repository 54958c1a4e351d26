// The GLSL programs, and the one block of values that they share.
#pragma once

#include "base/errors.h"
#include "render/draw_list.h"

typedef enum Program {
    PROGRAM_SHADOW,
    PROGRAM_PIECE,
    PROGRAM_SMALL_PIECE, // with light at vertices, it finds its shadows there too
    PROGRAM_TURF,        // this and the next four draw each GroundKind
    PROGRAM_DRY_GROUND,
    PROGRAM_GROUND,
    PROGRAM_DISTANT_GROUND,
    PROGRAM_GROUND_SHADOW,
    PROGRAM_WATER,
    PROGRAM_SKY,
    PROGRAM_SHEET,
    PROGRAM_PUFF,
    PROGRAM_STAIN,
    PROGRAM_MODEL, // this and the rest are linked when they are first needed
    PROGRAM_MODEL_SHADOW,
    PROGRAM_PAINTED_DRY_GROUND,
    PROGRAM_PAINTED_GROUND,
    PROGRAM_WASHED_GROUND,
    PROGRAM_COUNT
} Program;

enum { MAX_CASCADES = 2 };

// Unit 0 is left to whoever else draws.
typedef enum TextureUnit {
    UNIT_SHADOW = 1,
    UNIT_NOISE,
    UNIT_IMAGE,
    UNIT_GLOWING_IMAGE,
    UNIT_PAINT,
    UNIT_WASH
} TextureUnit;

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
    vec4s turf;               // w: the strength of its pattern
    vec4s water;              // w: the height of its surface
    vec4s to_paint, to_wash;  // a place times xy, plus zw, is where it is in that texture
} FrameBlock;

// What a quality spends on a picture.
typedef struct Effort {
    int cascades, shadow_pixels, shadow_taps;
    bool vertex_light; // pieces are lit at their vertices, and show no facets
    float puff_layers; // how many times over dust and smoke may cover the picture
} Effort;

// How much wider the far cascade is than the near one.
#define CASCADE_RATIO 5

// Compiles and links one program. 0 if the driver refuses it.
unsigned shaders_link(Program program, const Effort *effort, Errors *errors);
