// Ragdolls with no unit round them, on a plane that may slope: a test sets their Drive itself.
#pragma once

#include "base/library.h"
#include "tests/support/check.h"
#include "tests/support/stride.h"

enum { PUPPETS_MAX = 64 };

typedef struct Puppets {
    Library *library;
    Pool *pool;
    Physics *physics;
    Terrain terrain; // 160 m square about the origin, with a grid line every 2 m
    int seed, count;
    Ragdoll bodies[PUPPETS_MAX];
    Drive drives[PUPPETS_MAX];
    // For each body, so far.
    float least_head[PUPPETS_MAX]; // its height over the ground, as a share of that at rest
    int falls[PUPPETS_MAX];
} Puppets;

// What to spawn. A zero scale is 1, and a zero mass is the skeleton's own at that scale.
typedef struct Puppet {
    const char *skeleton;   // NULL is the human
    const SkeletonDef *def; // in place of a shipped one
    const char *gait;       // NULL is the walk
    Vec3 at;                // z is above the ground
    float facing, scale, mass;
} Puppet;

// Ground that rises along +x at `slope` radians.
Puppets *puppets_create(int seed, float slope);
void puppets_destroy(Puppets *puppets);

// These return the new body's number. It is fit, and stands as it faces.
int puppets_add(Puppets *puppets, Puppet puppet);
int puppets_seat(Puppets *puppets, Puppet puppet, int carrier, int seat);

// Runs for some seconds, and fails the test if a guard steps in.
void puppets_run(Puppets *puppets, float seconds);

// The same, watching how the first body walks.
void puppets_watch(Puppets *puppets, float seconds, Stride *stride);

// Gives a body an impulse on the torso, as a battle's script does.
void puppets_shove(Puppets *puppets, int body, Vec3 impulse);

// One of a body's points by its name in traces.
Vec3 puppets_point(const Puppets *puppets, int body, const char *name);

// The height of a body's head over the ground, as a share of that at rest.
float puppets_head(const Puppets *puppets, int body);
