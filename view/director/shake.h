// How blasts and heavy blows shake a camera.
#pragma once

#include "view/view.h"

// Zero is still.
typedef struct Shake {
    float strength; // 0..1
    float seconds;  // of the battle, when it was that
    int tick;       // of the last snapshot
} Shake;

// Takes in a snapshot's events, as they are felt at a place; the same tick counts once.
void shake_observe(Shake *shake, const Snapshot *snapshot, Vec3 eye);

// A camera as it is shaken at a time of the battle, so that slow motion slows this too. `scale` is
// from 0, for none, to 1.
Camera shake_camera(const Shake *shake, Camera camera, float seconds, float scale);
