// What a unit's motion leaves behind: the wobble of its eyes, trails, smoke and dust.
#pragma once

#include "view/dust.h"
#include "view/flashes.h"
#include "view/trails.h"
#include "view/wakes.h"

// A loose disc in a round case of radius 1.
typedef struct Pupil {
    Vec2 at, before, velocity;
} Pupil;

// Zero is a unit that has not been seen yet.
typedef struct SecondaryMotion {
    bool seen;
    Vec3 head, head_velocity, torso;
    float smoked; // s: when it last gave off smoke
    float struck; // s: when it was last hit; 0 is never
    Pupil pupils[2];
    Dust dust;
    Flashes flashes;
    Path flight;
    Trail trails[2];
} SecondaryMotion;

// Follows one unit into a snapshot, `elapsed` seconds after the last.
void secondary_motion_follow(SecondaryMotion *motion, const Assets *assets,
                             const Snapshot *snapshot, int unit, float elapsed,
                             Particles *particles);

// Adds the ribbon behind a unit that has been thrown, in its team's colour.
void secondary_motion_draw_flight(const SecondaryMotion *motion, DrawList *list,
                                  const KindAsset *kind, int team, float seconds);
