// The part that a blow lands on lights up, and so does a shield that stops one.
#pragma once

#include "view/figure.h"

enum { MOST_FLASHES = 3 }; // on one unit at a time

typedef struct Flash {
    int body;
    float born;     // s
    float strength; // 0..1; 0 is none
} Flash;

// One unit's, the newest first. Zero is empty.
typedef struct Flashes {
    Flash items[MOST_FLASHES];
} Flashes;

// Whether an event is a hit that its unit would start at. A status's damage is too steady.
bool flashes_is_blow(const Event *event);

// Adds the flash of an event that befell a unit of this kind, if it has one.
void flashes_add(Flashes *flashes, const Assets *assets, const KindAsset *kind, const Event *event);

// Whether any may show at a time.
bool flashes_show(const Flashes *flashes, float seconds);

// Lights the accents of the bodies that flash at a time.
void flashes_light(const Flashes *flashes, float seconds, Accent accents[ASSET_MAX_BODIES]);
