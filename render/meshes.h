// The primitives' meshes, at every level of detail.
#pragma once

#include "render/draw_list.h"

// A vertex lies at anchor × (half - r) + offset × r, where `half` is the instance's half size and r
// its rounding. So a capsule's caps stay round however long it is, and a box's bevels stay even.
typedef struct MeshVertex {
    Vec3 anchor, offset, normal;
} MeshVertex;

// How the shader finds r.
typedef enum Rounding { ROUND_WHOLE, ROUND_CAPS, ROUND_EDGES, ROUND_TUBE } Rounding;

typedef struct MeshRange {
    int first, count; // indices
} MeshRange;

typedef struct Meshes {
    ARRAY(MeshVertex) vertices;
    ARRAY(uint16_t) indices;
    MeshRange ranges[PIECE_SHAPE_COUNT][DETAIL_COUNT];
} Meshes;

// Builds them all. Triangles run anticlockwise from outside.
Meshes meshes_build(void);
void meshes_free(Meshes *meshes);

// The rounding that a shape's meshes are made for.
Rounding mesh_rounding(PieceShape shape);
