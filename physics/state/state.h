// What a Physics holds, for the files of physics/ only. These arrays are the whole state.
#pragma once

#include "physics/collide/collide.h"
#include "physics/collide/grid.h"
#include "physics/state/kernels.h"

#include <stdatomic.h>

#define MAX_SPEED 150.0f // m/s
#define MAX_SPIN 40.0f   // rad/s
// A chain's link that is held back from turning is pulled off its neighbours.
#define MAX_CHAIN_SPIN 80.0f // rad/s
#define MAX_DISTANCE 1e5f    // m from the origin, on each axis
#define USUAL_SIZE 1.8f      // m, of a group
#define CONTACT_SKIN 0.01f   // m: things this near are touching

enum { NONE = -1, MAX_SUBSTEPS = 8, LAYERS_GHOSTLY = LAYER_HELD | LAYER_SENSOR };

// What lasts for one step.
typedef struct Controls {
    Vec3 force, torque;
    SpinMotor motor;
    float grip;
    bool gripping;
    int brace_base; // a body
    Vec3 brace;     // along its axis, and as long as its force; zero without one
    // Gathered during the step, to become those of BodyState.
    unsigned touching;
    Vec3 ground_normal;
} Controls;

typedef struct Body {
    BodyState state;
    int group;
    int slot; // its place in the system that is solving it
    float friction;
    Vec3 hull_half; // of the capsule that holds it, in its own frame
    float hull_radius;
    float extent;        // m that its surface moves when it turns by a radian, at most
    float least_inertia; // kg·m², about any axis
    float most_spin;     // rad/s
    bool report_impacts, chained, skids;
    Controls controls;
    float inertia[6]; // xx, yy, zz, xy, xz, yz
    Vec3 rest_position,
        rest_point;  // where it and a point on it were when it last began to be still
    int struck_step; // the last in which it met something at speed
} Body;

// physics/rows/bend.h reads these four at a time.
typedef struct Joint {
    int a, b;
    Vec3 anchor_a, anchor_b; // each in its body's frame
    Vec3 axis;               // in a's frame
    Quat rest;               // b's rotation in a's frame, as it was joined
    float swing, low, high, firmness;
    float drive_speed, drive_torque;
    float stiffness; // N·m
    JointKind kind;
} Joint;

// What a group is made of. Written when that changes, between steps.
typedef struct GroupMakeup {
    Indices bodies;
    Indices joints;  // every joint to one of its bodies
    int ties;        // how many of those lead to other groups
    float size;      // m, against which its joints' gaps are judged
    unsigned layers; // of all its bodies
    int owner;       // of its first body
    bool chained;    // one of them is
    bool skidding;   // one of them skids
    bool passive;    // see physics_set_passive
    bool piled;      // see physics_thin_piles
} GroupMakeup;

// Where its bodies are. Written by group_measure.
typedef struct GroupExtent {
    ARRAY(CapsuleBlock) blocks; // a capsule round each body, as wide as it can move in a tick
    Bounds bounds;              // of those capsules
    Bounds solid_bounds;        // of those that make contacts
    Vec3 center;                // of mass
    float mass;
    float speed; // m/s, of its fastest body
} GroupExtent;

// How well the solver is holding it together. Written by the batch that steps it.
typedef struct GroupStrain {
    float joint_gap, limit_excess;  // the worst of its joints', in metres and radians
    float sinking;                  // the deepest that a limb is in the scenery, in its radii
    int substeps;                   // that its own motion asks for
    int wrenched_steps;             // for which substeps have not mended it
    int yielding_steps, torn_steps; // left, of the two reliefs in strain.c
    int slipping_steps;             // likewise, in which walls have no friction for it
    float unearned;                 // m that the solver has lifted a corpse, and it has not fallen
    bool crashing;                  // a limb has met the scenery at great speed
    bool escaping;                  // a solid is pushing it out in this step
    double energy;                  // J, of a passive group before the step
} GroupStrain;

// Written by falling asleep and waking.
typedef struct GroupSleep {
    int still_steps, restless_steps; // since it last strayed, and since it woke
    int woke_step;
    bool lying; // it is passive, and touches something
    bool asleep;
} GroupSleep;

// Written by controls, on any thread.
typedef struct GroupInput {
    ARRAY(ContactDef) asked; // for this step
    atomic_bool stirred, jolted, faulted;
} GroupInput;

// Written by the contacts of a step.
typedef struct GroupReport {
    ARRAY(Impact) impacts;
    int step; // in which they happened
} GroupReport;

struct Group {
    GroupMakeup makeup;
    GroupExtent extent;
    GroupStrain strain;
    GroupSleep sleep;
    GroupInput input;
    GroupReport report;
};

typedef struct Solid {
    Box box;
    float friction;
    bool unseen;
    int index;
} Solid;

struct Physics {
    PhysicsDef def;
    const Kernels *kernels;
    int step; // how many have begun

    Slots body_slots, joint_slots, group_slots, solid_slots;
    ARRAY(Body) bodies;
    ARRAY(Joint) joints;
    ARRAY(Group) groups;
    ARRAY(Solid) solids;
    Grid group_grid, solid_grid;
    unsigned layers; // of all the bodies that there have been
    bool piled;      // some groups may be
    int faults;      // faulted groups removed since physics_take_faults
    int newcomers;   // groups added since piles were last looked for
    PhysicsRelief relief;

    Indices waking;        // see sleep_wake
    struct StepWork *work; // which holds nothing that the next step reads
};

static inline Body *body_of(const Physics *physics, int index) {
    return &physics->bodies.items[index];
}

static inline Group *group_of(const Physics *physics, int index) {
    return &physics->groups.items[index];
}

// The body's inertia times a vector, both in its own frame.
static inline Vec3 body_inertia_times(const Body *body, Vec3 a) {
    const float *inertia = body->inertia;
    return v3(inertia[0] * a.x + inertia[3] * a.y + inertia[4] * a.z,
              inertia[3] * a.x + inertia[1] * a.y + inertia[5] * a.z,
              inertia[4] * a.x + inertia[5] * a.y + inertia[2] * a.z);
}

static inline bool flag_get(const atomic_bool *flag) {
    return atomic_load_explicit(flag, memory_order_relaxed);
}

static inline void flag_set(atomic_bool *flag, bool value) {
    atomic_store_explicit(flag, value, memory_order_relaxed);
}

// Whether this step moves the group.
static inline bool group_moves(const Group *group) {
    return !group->sleep.asleep && !flag_get(&group->input.faulted);
}

// What the grid has for a group.
static inline Bounds group_grid_bounds(const Group *group) {
    return group->makeup.piled ? BOUNDS_EMPTY : group->extent.bounds;
}

// Whether a quaternion is finite and long enough to normalise.
static inline bool quat_usable(Quat q) {
    float length2 = q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w;
    return length2 > 1e-6f && length2 < 1e6f;
}

// Whether a place is finite and within the space that bodies may use.
static inline bool place_usable(Vec3 place) {
    return fabsf(place.x) <= MAX_DISTANCE && fabsf(place.y) <= MAX_DISTANCE &&
           fabsf(place.z) <= MAX_DISTANCE;
}

// Brings a group's capsules, bounds, mass and speed up to date with its bodies.
static inline void group_measure(const Physics *physics, Group *group) {
    physics->kernels->measure_group(physics, group);
}

// The capsule round a group's body number `number`.
static inline Capsule group_capsule(const Group *group, int number) {
    return capsules_get(&group->extent.blocks.items[number / BLOCK_CAPSULES],
                        number % BLOCK_CAPSULES);
}

// The bits of block number `block` that hold a body and overlap `probe`.
static inline unsigned group_test(const Physics *physics, const Group *group, int block,
                                  const Capsule *probe) {
    float gaps[BLOCK_CAPSULES];
    return physics->kernels->test_capsules(probe, &group->extent.blocks.items[block], gaps);
}

// Wakes a group, all that is tied to it and, if it is a prop, what rests on or against it. Leaves
// those that it woke in physics->waking.
void sleep_wake(Physics *physics, int group);

// Wakes whatever sleeps in some bounds, which is about to lose its support.
void sleep_wake_within(Physics *physics, Bounds bounds);

// The group at the other end of one of a group's joints, which may be the group itself.
int joint_other_group(const Physics *physics, int joint, int group);

// Enters a joint in the lists of its groups, or takes it out.
void joint_enlist(Physics *physics, int joint);
void joint_delist(Physics *physics, int joint);

extern const StateType body_state, joint_state, solid_state, group_state;
