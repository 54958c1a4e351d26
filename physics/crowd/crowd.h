// The solver for crowds: projected Gauss-Seidel, as in ODE's QuickStep, on several constraints at a
// time. This is its working memory, which holds nothing from one step to the next. The rest of the
// folder is compiled once for each lane width, by physics/kernels/.
#pragma once

#include "physics/crowd/schedule.h"

// How far past its solution each row is moved, as in QuickStep.
#define OVER_RELAXATION 1.3f

enum { CROWD_ALIGNMENT = 64 };

// What the iterations need of a body: one line of the cache.
typedef struct CrowdSlot {
    Vec3 velocity;
    float unused;
    Vec3 spin;
    float unused_too;
    float inverse_inertia[6]; // in the world: xx, yy, zz, xy, xz, yz
    float inverse_mass;
    float unused_last;
} CrowdSlot;

typedef struct CrowdLine {
    char bytes[CROWD_ALIGNMENT];
} CrowdLine;

typedef ARRAY(CrowdLine) CrowdRoom;

// Zero is empty.
typedef struct Crowd {
    CrowdRoom slots, blocks;
    ARRAY(float *) impulses; // by constraint: where that of its normal is, among the blocks
    Schedule schedule;
    Body spare_body; // for lanes with no work: what is written to it is lost
} Crowd;

// Aligned memory, which replaces what the room held.
void *crowd_room(CrowdRoom *room, size_t size);

void crowd_free(Crowd *crowd);
