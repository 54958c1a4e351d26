// Where `fracas render` puts its camera.
#pragma once

#include "view/view.h"

typedef struct Tripod {
    int follow;                      // a unit, or NO_OWNER for the whole battle
    float yaw, pitch, distance, fov; // NAN where it is to choose
    float aspect;
    // The last shot.
    bool rolling;
    Vec3 aim, position;
} Tripod;

// The camera for a moment. It eases over `elapsed` seconds from the last; INFINITY cuts.
Camera tripod_shoot(Tripod *tripod, const Assets *assets, Moment moment, float elapsed);
