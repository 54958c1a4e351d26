// Meshes from glTF and OBJ files, with their materials and images.
#pragma once

#include "base/schema.h"
#include "media/image.h"

enum {
    MODEL_MAX_TRIANGLES = 100000,
    MODEL_MAX_MATERIALS = 64,
    MODEL_MAX_IMAGES = 16,
    NO_IMAGE = -1,
};

typedef struct ModelVertex {
    Vec3 position;    // from the middle of its box, whose longest side runs from -1 to 1
    Vec3 normal;      // zero where the file's is of no use
    Vec2 spot;        // on its images, from the top left
    uint8_t color[4]; // sRGB and alpha, with its material's
} ModelVertex;

typedef enum Wrap { WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR } Wrap;

// The triangles of one material.
typedef struct Surface {
    int first, count;         // indices
    int image, glowing_image; // or NO_IMAGE
    Wrap wraps[2];
    bool blocky; // its pixels are squares, and do not run together
    Vec3 glow;   // sRGB: the light that it gives off
    bool metal;
    bool team;    // it takes the team's colour
    bool sheer;   // it is blended with what is behind it
    float cutoff; // the alpha below which it has a hole
} Surface;

// In the game's axes: what is up in the file is z, and its front is x.
typedef struct Model {
    LIST(ModelVertex) vertices;
    LIST(uint32_t) indices;
    LIST(Surface) surfaces;
    LIST(Image) images;
    Vec3 half;   // of its box; the largest is 1
    Vec3 mean;   // its colour from far off
    bool mapped; // it says where an image would lie on it
} Model;

// The files that a mesh was read from, its own first, and any that it lacks.
typedef ARRAY(const char *) ModelFiles;

// Reads a mesh and what it refers to, none of which may be outside its mod. `files` may be NULL; it
// is filled even if the mesh is refused, with paths in the arena.
bool model_load(Model *model, const char *path, ModelFiles *files, Arena *arena, Errors *errors);
