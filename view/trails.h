// The arc that a swung weapon leaves in the air.
#pragma once

#include "render/draw_list.h"

enum { TRAIL_SAMPLES = 13 };

typedef struct Segment {
    Vec3 heel, tip;
} Segment;

// Where a weapon has lately been, oldest first. Zero is empty.
typedef struct Trail {
    Segment blades[TRAIL_SAMPLES];
    float times[TRAIL_SAMPLES];
    int count;
} Trail;

// Takes a trail on to where its blade is at a time. After a pause it starts again.
void trail_extend(Trail *trail, Segment blade, float seconds);

// Whether anything of a trail is left at a time.
bool trail_shows(const Trail *trail, float seconds);

// Adds a trail that shows, as it is at a time: white at the tip, and `color` toward the heel. It is
// moved by `shift`.
void trail_draw(const Trail *trail, DrawList *list, Vec3 color, Vec3 shift, float seconds);
