// The brushes that shape and paint a Land.
//
//     while the button is down:  if (land_stroke_to(&stroke, &version->land, brush, at, dt, arena))
//                                    document_changed(document, "brush");
//     when it is let go:         land_stroke_end(&stroke); document_end_gesture(document);
#pragma once

#include "app/mapmaker/ground/land.h"

typedef enum LandTool {
    LAND_RAISE,
    LAND_LOWER,
    LAND_SMOOTH,
    LAND_FLATTEN, // to the height at which the stroke began
    LAND_PAINT,
    LAND_UNPAINT,
    LAND_CUT,  // leaves the void; strength means nothing to this and the next
    LAND_FILL, // carries the ground on over the void; far from any, it is at the stroke's height
    LAND_TOOL_COUNT
} LandTool;

typedef struct LandBrush {
    LandTool tool;
    float radius;   // m; see land_least_radius
    float strength; // 0..1
    Vec3 color;     // of LAND_PAINT
    Mirror mirror;  // it acts at the twins of its place too
} LandBrush;

// One press of a brush. Zero is none.
typedef struct LandStroke {
    struct StrokeWork *work;
} LandStroke;

// Begins a stroke, or drags it on to `at`, and acts all along the way for `seconds` in all. The z
// of the first `at` is the stroke's height. Returns whether the land changed.
//
// It copies each tile into `arena` once, and then writes to its own copy. So the versions between
// a stroke's start and its end are not to be kept: end it before an undo, and with its gesture.
bool land_stroke_to(LandStroke *stroke, Land *land, LandBrush brush, Vec3 at, float seconds,
                    Arena *arena);

// Ends a stroke, if there is one, and releases its working memory.
void land_stroke_end(LandStroke *stroke);

// The smallest radius with which a tool always reaches something. A smaller one counts as this.
float land_least_radius(const Land *land, LandTool tool);
