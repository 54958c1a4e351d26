// What a unit's motion leaves behind: the wobble of its eyes, the trail of its swing, and dust.
#pragma once

#include "view/particles.h"

enum { TRAIL_SAMPLES = 10 };

typedef struct Segment {
    Vec3 heel, tip;
} Segment;

// Where a weapon has lately been, oldest first.
typedef struct Trail {
    Segment blades[TRAIL_SAMPLES];
    float times[TRAIL_SAMPLES];
    int count;
} Trail;

// A loose disc in a round case of radius 1.
typedef struct Pupil {
    Vec2 at, before, velocity;
} Pupil;

// Zero is a unit that has not been seen yet.
typedef struct SecondaryMotion {
    bool seen;
    bool fallen;
    Vec3 head, head_velocity, torso;
    float stride; // m since the last puff of dust
    float struck; // s: when it was last hit; 0 is never
    Pupil pupils[2];
    Trail trails[2];
} SecondaryMotion;

// Follows one unit into a snapshot, `elapsed` seconds after the last.
void secondary_motion_follow(SecondaryMotion *motion, const Assets *assets,
                             const Snapshot *snapshot, int unit, float elapsed,
                             Particles *particles);

// Whether anything of a trail is left at a time.
bool trail_shows(const Trail *trail, float seconds);

// Adds a trail that shows, and ends where the blade is at this time.
void trail_draw(const Trail *trail, DrawList *list, Segment blade, float seconds);
