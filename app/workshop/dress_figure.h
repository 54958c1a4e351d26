// A body and what it wears, as the shapes that are drawn. It needs no window.
#pragma once

#include "app/workshop/wardrobe.h"
#include "render/camera.h"
#include "sim/snapshot/assets.h"

// A unit's bare body, and then whatever is added.
typedef struct DressFigure {
    const UnitDef *unit;
    Assets *assets;
    KindAsset kind;
    Span body;                      // its pieces
    Pose poses[SKELETON_MAX_PARTS]; // as the skeleton's file has them, until the caller sets them
} DressFigure;

// `unit` must outlive it.
DressFigure dress_figure_start(const UnitDef *unit);
void dress_figure_free(DressFigure *figure);

// Adds those of some pieces that are on one part, or with -1 all.
Span dress_figure_add(DressFigure *figure, Look look, int part);

// The first of some pieces that a ray meets before `*along`, which it then lowers; or -1.
int dress_figure_pick(const DressFigure *figure, Span pieces, Ray ray, float *along);

enum { OUTLINE_POINTS = 14 };

// Points on the outside of one piece, in the world.
void dress_figure_outline(const DressFigure *figure, int piece, Vec3 points[OUTLINE_POINTS]);
