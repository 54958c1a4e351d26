// What a World holds. Only world/ includes this.
#pragma once

#include "world/nav.h"
#include "world/world.h"

enum { THING_MAX_SOLIDS = 6 };

typedef struct Thing {
    ThingDef def;
    bool gone;
    SolidId solids[THING_MAX_SOLIDS]; // several make a ramp
    GroupId group;                    // a crate's
    BodyId body;
} Thing;

struct World {
    const MapDef *map;
    int count;
    Thing *things;
    Footprint *prints;         // where each thing started
    Nav navs[WORLD_MAX_SIZES]; // by size of walker
    int size_count;
    int edition; // of `navs`, which are made again when something breaks
    bool broken; // since `navs` were made
};

// Makes the ways anew, for a man and for every size that has been admitted.
void ways_survey(World *world);
