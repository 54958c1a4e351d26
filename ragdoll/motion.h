// The state that a ragdoll's controller keeps from tick to tick.
#pragma once

#include "ragdoll/skeleton.h"

// A body against the 70 kg human that the controller's numbers are given for. Bodies of any size
// move alike when lengths go with `size`, times and speeds with its root, and forces with weight.
typedef struct Build {
    float size;   // of the legs, or else of the whole
    float tempo;  // the square root of size
    float weight; // with its riders
    float torque; // weight × size
} Build;

// What the body stands on, as of the last step.
typedef struct Footing {
    Vec3 ray_from, ray_to; // the lift ray, as far as the ground if it found any
    bool grounded;         // it did
    bool supported;        // a foot or wheel bears on something
    Vec3 slope;            // level: the ground's rise in a metre along x and y, smoothed
    float floor;           // m: the height of what the feet stand on, below the centre of mass
    Vec3 middle;           // where the centre of mass would be, were it square over the feet
    Vec3 ankles[SKELETON_MAX_LEGS];
    bool bearing[SKELETON_MAX_LEGS];
} Footing;

// One leg's swing.
typedef struct Step {
    float time, duration; // s; the foot is planted once time reaches duration
    float delay;          // s until the next swing starts; 0 if none is waiting
    Vec3 from;            // where the ankle left the ground
    Vec3 stray;           // level: how far from the right place it will come down
    float rise;           // m from the floor up to what it will land on
    float arc;            // m that it is lifted on the way
} Step;

typedef struct Gait {
    Vec3 velocity;   // what it is trying for now, on its way to what it was asked for
    Vec3 trim;       // added to that, to make up for what it has been falling short by
    Quat frame;      // level, as the hips should be turned
    float heading;   // the facing that it is trying for now
    float turning;   // rad/s of heading
    float hips;      // radians from the heading toward the way that it travels
    int beat;        // whose legs stepped last
    float wait;      // s until the next beat may step; below 0 it has been standing
    float period;    // s from the last beat to the next
    float gallop;    // 0..1: how far four legs have gone from a trot to four beats
    float stride;    // -1..1: the right foot is ahead .. the left one is
    float dip;       // m that the hips are held below their height at rest
    float imbalance; // m between the feet and where the body is going, as a human's would be
    float alarm;     // 0..1: how near it is to falling
    float ground;    // m: the height of the last ground that a flier was over
    Step steps[SKELETON_MAX_LEGS];
} Gait;

// How a body is giving to a blow.
typedef struct Flinch {
    float left, duration; // s
    float size;           // 0..1
    float jaded;          // the sizes of its late flinches, wearing off
    uint32_t parts;       // bits: those whose muscles are slack
    Vec3 way;             // level: where the blow sends it
    Vec3 kicked;          // m/s that it has lately been given
    Vec3 barred;          // level: the way that a point holds it off from going
    float barred_for;     // s
} Flinch;

typedef enum DyingManner {
    MANNER_UNDECIDED,
    MANNER_CRUMPLE,
    MANNER_PLANK,
    MANNER_KNEEL,
    MANNER_SPIN,
    MANNER_RUN_ON,
    MANNER_FLY,
    MANNER_COUNT
} DyingManner;

// The last second of a body's muscles.
typedef struct Dying {
    bool going; // they have not all faded
    bool afoot; // it was standing when it died
    float time; // s since then
    DyingManner manner;
    Vec3 way;                        // level: where it goes down
    float holds[SKELETON_MAX_PARTS]; // s for which the muscles of each part's joint last
} Dying;

typedef struct Seat {
    JointId joint;
    const SeatDef *def; // NULL on foot
    float width;        // m between the feet
} Seat;
