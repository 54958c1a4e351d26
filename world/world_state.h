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
    Footprint *prints; // where each thing started
    Nav nav;
    int edition; // of `nav`, which is made again when something breaks
    bool broken; // since `nav` was made
};
