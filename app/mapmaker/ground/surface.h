// What lies between the samples of a Land's grids. Places are in columns and rows.
#pragma once

#include "app/mapmaker/ground/tiles.h"
#include "base/vec.h"

// The height on a Terrain's triangles; NAN over the void and off the grid. A corner has its own.
float surface_height(const TileGrid *heights, double x, double y);

// The paint, blended from the four pixels about a place, or those nearest to it.
GridSample surface_paint(const TileGrid *paint, double x, double y);

// A pixel's colour times its alpha.
Vec3 surface_tint(GridSample pixel);

// The pixel that has such a colour and alpha.
GridSample surface_pixel(Vec3 tint, float alpha);
