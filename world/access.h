// Where a walker can stand on a map as a battle starts, and whether it gets there from the first
// team's zone. It is read off the same ways as units follow.
#pragma once

#include "world/map.h"
#include "world/stature.h"

#include <stdatomic.h>

enum { ACCESS_MOST_SIDE = 2048 }; // squares

// From the worst to the best.
typedef enum Access {
    ACCESS_NONE,    // too steep, deep, narrow or low, or it hurts
    ACCESS_CUT_OFF, // it could stand there, but no way leads there
    ACCESS_BREACH,  // it gets there by breaking something
    ACCESS_OPEN,
    ACCESS_COUNT
} Access;

// A level strip along x, on top of a thing, where the walker can stand.
typedef struct AccessStrip {
    Vec3 corner; // with the least x and y
    Vec2 size;
    Access access;
} AccessStrip;

typedef struct AccessMap {
    // The question. `map` has only its size, water, zones and terrain.
    MapDef map;
    Stature stature;
    ARRAY(Footprint) prints; // of what is in the ways, with the barriers last
    int barriers;
    Arena arena;
    atomic_bool stop; // another thread sets it when the answer is no longer wanted

    // The answer.
    Vec2 origin; // the outer corner of the first square
    float side;  // m, of a square: a cell of the ways, or on a large map the best of several
    int columns, rows;
    uint8_t *ground; // the Access of the terrain in each square, from the least x and y
    ARRAY(AccessStrip) strips;
    Access zones[MAP_MAX_ZONES]; // the best in each
} AccessMap;

// Copies what the answer depends on, so that access_find may run on any thread. Start from zero.
void access_ask(AccessMap *access, const MapDef *map, Stature stature);

// Works out the answer, unless it is stopped. With no zones, the largest region counts as open.
void access_find(AccessMap *access);

// The Access of the terrain at a place.
Access access_at(const AccessMap *access, Vec2 at);

void access_free(AccessMap *access);
