// Draws the ground, water and sky of a map that is being edited, as the game will. In each frame:
//
//     land_view_update(view, &version->land, &version->map);
//     land_view_draw(view, &list, seconds); // in place of view_draw_map, but with no decor
#pragma once

#include "app/mapmaker/ground/land.h"
#include "render/draw_list.h"
#include "sim/snapshot/assets.h"

typedef struct LandView LandView;

// What an update had to redo.
typedef struct LandRedone {
    int height_tiles, paint_tiles; // that were copied
    int blocks;                    // of the mesh, that were made anew
} LandRedone;

LandView *land_view_create(void);
void land_view_destroy(LandView *view);

// Catches up with any version, and redoes only what differs from the last. Of `map` it reads the
// water and the five colours, and nothing that is derived. It keeps no pointer to either.
LandRedone land_view_update(LandView *view, const Land *land, const MapDef *map);

// Adds the ground, its plants, the water, the sky and its clouds.
void land_view_draw(const LandView *view, DrawList *list, float seconds);

// Adds a circle that lies on the ground, and over the void at the height of `center`.
void land_view_draw_ring(const LandView *view, DrawList *list, Vec3 center, float radius,
                         Rgba color);

// The heights as of the last update, for MapDef.terrain. The next update changes them in place, or
// moves them if the grid is another.
Terrain land_view_terrain(const LandView *view);

// Assets that hold this ground and nothing else, for staging_draw_zone and its like.
const Assets *land_view_assets(const LandView *view);
