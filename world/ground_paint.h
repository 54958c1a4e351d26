// The picture that colours a map's ground. It changes nothing in a fight.
#pragma once

#include "base/schema.h"
#include "physics/physics.h"

#include <stdint.h>

enum { GROUND_PAINT_MOST_SIDE = 2049 };

// Stretched over a terrain, with the middles of its outer pixels on the outer corners. Zero is
// none.
typedef struct GroundPaint {
    int columns, rows;     // the first row is that of the least y
    const uint8_t *pixels; // four bytes each: sRGB, and straight alpha
} GroundPaint;

// Reads the PNG that a FIELD_FILE names, if it names one, or refuses that member.
void ground_paint_read(GroundPaint *paint, const char *const *member, Review *review);

// The colour of a place on a terrain that is `bare` under its paint.
Vec3 ground_paint_over(const GroundPaint *paint, const Terrain *terrain, Vec3 bare, float x,
                       float y);
