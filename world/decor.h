// Trees, towers and tents: models that any map can place or scatter.
#pragma once

#include "base/look.h"
#include "world/thing.h"

// Given about its own foot. Its things are solid, and its look is only seen.
typedef struct DecorDef {
    DefInfo info;
    const char *name, *about;
    Category category;
    Look look;
    LIST(ThingRow) things;
} DecorDef;

// One model on a map, a line of them, or a scattering.
typedef struct Planting {
    REF(DecorDef) model;
    Vec2 at;
    float height;
    bool absolute; // `height` counts from z = 0
    float facing, scale;
    int count;
    Vec2 step;
    Vec2 area;   // m; zero for a line
    float clear; // m about `at` where none is scattered
    int seed;    // 0 goes by its place in the list
    Mirror mirror;
} Planting;

extern const Schema decor_schema, planting_schema;

// How many models it asks for, with their twins.
int planting_models(const Planting *planting);
