// What events look like: the bursts and shock waves that they leave behind.
#pragma once

#include "view/beams.h"
#include "view/bursts.h"

// A hit that does this much shows in full.
#define HARD_HIT_DAMAGE 40.0f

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

// The same for dust from a point on the ground. Under water it is a splash.
void particles_kick_up(Particles *particles, const Assets *assets, Spray spray, Vec3 point,
                       Vec3 direction, float scale, int tick);

// Adds what one of a snapshot's events shows.
void particles_add_event(Particles *particles, const Assets *assets, const Snapshot *snapshot,
                         const Event *event);

// Forgets what is over by a time.
void particles_expire(Particles *particles, float seconds);

// Keeps only the bursts that began before a tick.
void particles_rewind(Particles *particles, int tick);

void particles_draw(const Particles *particles, const Assets *assets, DrawList *list,
                    float seconds);
void particles_free(Particles *particles);
