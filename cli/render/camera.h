// Where `fracas render` puts its camera.
#pragma once

#include "view/view.h"

typedef struct Director {
    int follow;                 // a unit, or NO_OWNER for the whole battle
    float yaw, pitch, distance; // NAN where the director is to choose
    float aspect;
    // The last shot.
    bool rolling;
    Vec3 aim, position;
} Director;

// The camera for a moment. It eases over `elapsed` seconds from the last; INFINITY cuts.
Camera director_shoot(Director *director, const Assets *assets, Moment moment, float elapsed);
