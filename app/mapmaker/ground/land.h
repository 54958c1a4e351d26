// The ground of a map that is being edited: its heights, its void and its paint. It needs no
// window.
//
// A Land is a value. What it points at lies in an arena and is never changed, so a copy of the
// struct is a whole version for app/edit/document.h, and shares all the tiles that an edit spared.
#pragma once

#include "app/mapmaker/ground/tiles.h"
#include "render/camera.h"
#include "world/map.h"

#define LAND_LEAST_SIDE 2.0f // m, as a map's size
#define LAND_MOST_SIDE 1000.0f

typedef struct Land {
    Vec2 size;        // m: the map's
    float cell;       // m between corners
    float step;       // m: every height is a multiple of it, so that 16 bits hold it exactly
    TileGrid heights; // of the corners
    TileGrid paint;   // stretched over the same ground, and finer
} Land;

// Level ground at z = 0. With a `cell` of 0 it takes one that suits its size.
Land land_blank(Vec2 size, float cell, Arena *arena);

// The ground and paint of a loaded map, with its hills and patches baked in. A coarse grid is
// divided, so that brushes have corners to move. One that land_write made comes back exactly.
Land land_from_map(const MapDef *map, Arena *arena);

// Cuts or extends it about its centre. New ground carries the old edge on.
Land land_resized(const Land *land, Vec2 size, Arena *arena);

// The place of the corner with the least x and y.
Vec2 land_origin(const Land *land);

// The nearest height that it can hold.
float land_round(const Land *land, float height);

// The height at a place, as the game finds it; NAN over the void and off the map.
float land_height(const Land *land, Vec2 at);

typedef enum LandPick {
    LAND_MISSED, // `point` is unchanged
    LAND_VOID,   // `point` is where the ray is at `level`, which may be off the map
    LAND_GROUND,
} LandPick;

// Where a ray first meets the ground. Failing that, where it comes to the height `level`.
LandPick land_pick(const Land *land, Ray ray, float level, Vec3 *point);
