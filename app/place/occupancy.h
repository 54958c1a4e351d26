// Which ground is taken, so that a newcomer is checked only against its neighbours.
#pragma once

#include "app/place/layout.h"

// Whether two that are settled are too close for both to stand.
bool placed_overlap(const Placed *a, const Placed *b);

typedef struct Occupant {
    const Placed *placed;
    int next; // in its bucket, or -1
} Occupant;

// A hashed grid, in which each occupant is listed in every cell that it may reach into.
typedef struct Occupancy {
    int *buckets; // the first occupant of each
    unsigned mask;
    ARRAY(Occupant) occupants;
    ARRAY(const Placed *) all, wide; // the wide ones are in no cell
} Occupancy;

// Empty ground, which is quickest with up to `expected` occupants.
Occupancy occupancy_make(int expected);
void occupancy_free(Occupancy *occupancy);

// `placed` must be settled, and stay where it is in memory.
void occupancy_add(Occupancy *occupancy, const Placed *placed);

// Whether a settled newcomer overlaps any occupant.
bool occupancy_blocks(const Occupancy *occupancy, const Placed *newcomer);
