// The dust that a unit raises: from its steps, a charge, heavy feet, a fall and a skid.
#pragma once

#include "view/particles.h"

// Zero is a unit that has raised none.
typedef struct Dust {
    float stride;    // m since the last puff
    bool fallen;     // it has met the ground since it last stood
    uint32_t lifted; // a bit for each part that is a foot in the air
} Dust;

// Follows a unit into a snapshot, `elapsed` seconds after the last, at its torso's `velocity`.
void dust_follow(Dust *dust, const Assets *assets, const Snapshot *snapshot, int unit,
                 Vec3 velocity, float elapsed, Particles *particles);
