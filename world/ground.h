// How a map's height grid is described, and the grid made from that.
#pragma once

#include "base/schema.h"
#include "physics/physics.h"

enum { GROUND_MOST_SIDE = 1025 }; // corners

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
    float image_height, image_low; // m, of white and of black
    const HillsDef *hills;
    LIST(PatchDef) patches;
    const char *paint;
} GroundDef;

extern const Schema ground_schema;

// Where the corners of a map of `size` are. It has no heights.
Terrain ground_grid(Vec2 size, float cell);

// What hills add to the ground at a place.
float ground_hills_at(const HillsDef *hills, float x, float y);

// Makes the grid of a map of `size`, which is a member of the definition under review.
bool ground_build(const GroundDef *ground, const Vec2 *size, Review *review, Terrain *terrain);
