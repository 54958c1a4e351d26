// What a map's rows and plantings come to: every copy, twin and scattered model, where it stands.
#pragma once

#include "world/map.h"

// Where a model stands.
typedef struct ModelSite {
    Vec3 foot;
    float facing, scale;
} ModelSite;

// Zero is empty, but for `map`, whose terrain, water and zones it is put among. It stops growing
// just past the limits of a map.
typedef struct Furniture {
    const MapDef *map;
    ARRAY(ThingDef) things;
    ARRAY(Footprint) prints; // one for each thing
    ARRAY(Piece) pieces;
    ARRAY(ModelSite) sites; // one for each model of decor
    int64_t steps;          // that placing them took: see base/spending.h
} Furniture;

// Adds every copy and twin of a row.
void furniture_add_row(Furniture *furniture, const ThingRow *row);

// Adds the planting that is number `index` of its map. A scattering avoids what is there already.
void furniture_add_planting(Furniture *furniture, const Planting *planting, int index);

// Adds the map's own rows, and then its plantings.
void furniture_add_all(Furniture *furniture);

// Sets the things, footprints, decor and abyss of a map that has its terrain.
void furniture_install(const Furniture *furniture, MapDef *map, Arena *arena);

// Releases a Furniture. It suits ON_FAILURE.
void furniture_free(void *context);
