// What stands between a camera and its subject, as far as a snapshot tells.
#pragma once

#include "view/view.h"

typedef struct Obstacle {
    Pose pose;
    Vec3 half;
    float radius; // of the ball that holds it
    bool wedge;
    int unit; // that it is a part of, or NO_OWNER
} Obstacle;

// Zero is empty. Filling one again reuses its memory.
typedef struct Sight {
    const Assets *assets;
    ARRAY(Obstacle) obstacles;
} Sight;

// Takes in the bodies, things and decoration within `radius` of a place.
void sight_gather(Sight *sight, const Assets *assets, Moment moment, Vec3 center, float radius);

// Whether nothing but `unit` itself lies between two places.
bool sight_is_clear(const Sight *sight, Vec3 eye, Vec3 target, int unit);

// Whether a camera there is in the open, with `room` metres round it.
bool sight_has_room(const Sight *sight, Vec3 eye, float room);

void sight_free(Sight *sight);
