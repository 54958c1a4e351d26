// A map's surroundings, which stay on the graphics card from frame to frame.
#pragma once

#include "render/ground_layer.h"
#include "render/rgba.h"

// 38° up, so that a slope that is too steep for turf casts a shadow.
#define TO_SUN ((Vec3){{-0.4838f, -0.6220f, 0.6157f}})

typedef struct GroundVertex {
    Vec3 position, normal;
    Rgba color; // of bare ground; turf covers it where the alpha is over a half
    float sun;  // the share that the terrain leaves it, for where the shadow maps do not reach
} GroundVertex;

// What a triangle's shader has to allow for. A software renderer pays for every branch.
typedef enum GroundKind {
    GROUND_TURF,    // dry, all covered, and small enough to be lit at its corners
    GROUND_ROCKY,   // dry
    GROUND_WET,     // anything
    GROUND_DISTANT, // dry, bare, and past all shadows
    GROUND_CASTER,  // a copy of one that faces away from the sun, for the shadow maps alone
    GROUND_KIND_COUNT
} GroundKind;

// Triangles of one kind that lie together, and are left out together when out of sight.
typedef struct GroundPatch {
    Vec3 center;
    float radius;
    int first, count; // vertices
} GroundPatch;

// A part of the mesh that is made, and sent to the graphics card, as one.
typedef struct GroundBlock {
    GroundPatch patches[GROUND_KIND_COUNT];
    int first, count, room; // vertices: it may grow to `room` where it is
    uint64_t hash;          // of those
    bool rim;               // it has a cliff, whose top takes the colour of the paint
} GroundBlock;

typedef struct Landscape {
    ARRAY(GroundVertex) triangles; // with gaps, where blocks have shrunk or moved
    ARRAY(GroundBlock) blocks;
    GroundLayer paint; // on all that turf or sand covers
    bool changing;     // it is being edited, so the graphics card leaves room for it to grow
    float water;       // the height of its surface; NAN if there is none
    Vec3 turf_color, water_color, sky_color, haze_color;
} Landscape;

// Sand shows up to this many metres above the water.
#define BEACH_M 0.32f
