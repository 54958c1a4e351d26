// Short-lived particles. A burst's look follows from its age and seed, so it is smooth at any
// speed.
#pragma once

#include "render/draw_list.h"
#include "sim/snapshot/assets.h"

// Effects are sized for a unit this tall.
#define HUMAN_HEIGHT_M 1.8f

typedef enum Spray {
    SPRAY_STEP,
    SPRAY_DUST,
    SPRAY_THUMP,
    SPRAY_SPARKS,
    SPRAY_CHIPS,
    SPRAY_SHARDS,
    SPRAY_FIREBALL,
    SPRAY_SMOKE,
    SPRAY_MUZZLE,
    SPRAY_POWDER,
    SPRAY_FLAMES,
    SPRAY_FROST,
    SPRAY_HEALING,
    SPRAY_MAGIC,
    SPRAY_SPLASH,
    SPRAY_POOF,
    SPRAY_FUMES,
    SPRAY_BUBBLES,
    SPRAY_DROPS,
    SPRAY_HEARTS,
    SPRAY_SKID,
    SPRAY_BLAST_DUST,
    SPRAY_SOOT,
    SPRAY_WADING,
    SPRAY_COUNT
} Spray;

typedef struct Burst {
    Spray spray;
    Vec3 point, direction;
    float scale; // 1 suits a human
    float born;  // s
    uint64_t seed;
    Vec3 color;   // black leaves it the spray's own
    float height; // m from `point` down to the ground, at which its clouds fade out
} Burst;

// The spray for what a file calls its particles.
Spray spray_of(Motes motes);

// How long a spray lasts, in seconds.
float spray_life(Spray spray);

// Adds a burst that starts again as it ends, at a `phase` in 0..1 of its life. Each `number` gives
// other particles.
void burst_draw_endless(DrawList *list, Burst burst, float phase, int number, float seconds);

// Adds a burst as it is at a time; nothing before it is born or after it is over. Dust takes its
// colour from `ground`.
void burst_draw(DrawList *list, const Burst *burst, float seconds, Vec3 ground);
