// What events look like: the bursts and shock waves that they leave behind.
#pragma once

#include "view/beams.h"
#include "view/bursts.h"

// A ring that spreads over the ground.
typedef struct Wave {
    Vec3 center, color;
    float radius, born;
} Wave;

// Zero is empty.
typedef struct Particles {
    ARRAY(Burst) bursts;
    ARRAY(Wave) waves;
    Afterglows beams;
} Particles;

// Adds a burst that starts in a tick. Past a cap, more are ignored.
void particles_add(Particles *particles, Spray spray, Vec3 point, Vec3 direction, float scale,
                   int tick);

// Adds what one of a snapshot's events shows.
void particles_add_event(Particles *particles, const Assets *assets, const Snapshot *snapshot,
                         const Event *event);

// Forgets what is over by a time; INFINITY forgets everything.
void particles_expire(Particles *particles, float seconds);

void particles_draw(const Particles *particles, const Assets *assets, DrawList *list,
                    float seconds);
void particles_free(Particles *particles);
