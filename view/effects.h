// What events look like: the bursts and shock waves that they leave behind.
#pragma once

#include "sim/snapshot/snapshot.h"
#include "view/bursts.h"

// A ring that spreads over the ground.
typedef struct Wave {
    Vec3 center, color;
    float radius, born;
} Wave;

// Zero is empty.
typedef struct Effects {
    ARRAY(Burst) bursts;
    ARRAY(Wave) waves;
} Effects;

// Adds a burst that starts in a tick. Past a cap, more are ignored.
void effects_add(Effects *effects, Spray spray, Vec3 point, Vec3 direction, float scale, int tick);

// Adds what one of a snapshot's events shows.
void effects_add_event(Effects *effects, const Assets *assets, const Snapshot *snapshot,
                       const Event *event);

// Forgets what is over by a time; INFINITY forgets everything.
void effects_expire(Effects *effects, float seconds);

void effects_draw(const Effects *effects, const Assets *assets, DrawList *list, float seconds);
void effects_free(Effects *effects);
