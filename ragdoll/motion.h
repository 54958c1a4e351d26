// The state that a ragdoll's controller keeps from tick to tick.
#pragma once

#include "ragdoll/gait_def.h"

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
    float flair;     // 0..1: how much of its own style it can afford in its steps
    float bearing;   // 0..1: the same for how it holds itself, some of which stays when it stands
    float bounce;    // m/s at which the bob is raising the hips
    float stoop;     // m that its lean lowers its head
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
    int wound;            // the part that was last struck
    float pain;           // 0..1, of a blow in the last tick
    Vec3 way;             // level: where the blow sends it
    Vec3 kicked;          // m/s that it has lately been given
    Vec3 barred;          // level: the way that a point holds it off from going
    float barred_for;     // s
} Flinch;

// Where a gesture wants a hand that is busy. The vectors are in the world.
typedef struct HandGoal {
    Vec3 place;
    Vec3 reach, velocity; // from the shoulder
    Vec3 point;           // the way that the weapon should point; zero for no matter
    float weight;         // 0..1; 0 without a gesture
} HandGoal;

// What its gestures ask of a body.
typedef struct Acting {
    float pose[POSE_COUNT];
    bool posed;        // a gesture has set that in this tick; else it fades
    bool hopped;       // for the key that it is at
    bool airborne;     // its legs have nothing to do
    float twist;       // radians: about how far the shoulders have followed the pose
    uint32_t parts;    // bits: those that follow a path
    uint32_t feet;     // bits: the legs that are off the ground for it
    HandGoal hands[2]; // by Side
} Acting;

typedef enum RisePhase { RISE_ROLL, RISE_PUSH, RISE_STAND } RisePhase;

typedef struct Rising {
    RisePhase phase;
    bool mirrored;
    bool crawled; // it began by its hands and knees
} Rising;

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
