// What reading a cutting and writing one share.
#pragma once

#include "app/place/cutting.h"

typedef struct Ranks {
    LIST(PlacementDef) units;
} Ranks;

typedef struct CuttingDef {
    Ranks own;
    LIST(Ranks) teams;
    LIST(ThingDef) things;
} CuttingDef;

Vec2 cutting_middle(const Placeds *placed);

// Turns all about (0, 0), and then moves them.
void cutting_transform(Placeds *placed, float turn, Vec2 shift);

// Sets `mixed` and `has_units`.
void cutting_take_stock(Cutting *cutting);
