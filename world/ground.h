// How a map's height grid is described, and the grid made from that.
#pragma once

#include "base/schema.h"
#include "physics/physics.h"

// Rolling hills from seeded noise.
typedef struct HillsDef {
    float height, width; // m
    int seed;
} HillsDef;

typedef enum PatchShape { PATCH_BOX, PATCH_ROUND } PatchShape;

// A region that is levelled, or cut away.
typedef struct PatchDef {
    PatchShape shape;
    Vec2 at, size;
    float height;
    float edge; // m over which it blends into the ground around it
    bool hole;
} PatchDef;

typedef struct GroundDef {
    float cell; // m
    bool empty;
    LIST(float) heights;
    int columns;
    const char *image;
    float image_height; // m, of white
    const HillsDef *hills;
    LIST(PatchDef) patches;
} GroundDef;

extern const Schema ground_schema;

// Makes the grid of a map of `size`, which is a member of the definition under review.
bool ground_build(const GroundDef *ground, const Vec2 *size, Review *review, Terrain *terrain);
