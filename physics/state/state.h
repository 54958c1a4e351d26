// What a Physics holds, for the files of this folder only.
//
// These arrays are the whole state. A step finds the contacts between groups, joins touching groups
// into islands of limited size, and solves each batch of islands in an ODE world that is filled for
// the purpose and read back. No world remembers anything, so a group changes worlds at no cost, and
// the result does not depend on which thread's world a batch went to.
#pragma once

#include "physics/collide/collide.h"
#include "physics/collide/grid.h"

#include <stdatomic.h>

#define MAX_SPEED 150.0f   // m/s
#define MAX_SPIN 40.0f     // rad/s
#define MAX_DISTANCE 1e5f  // m from the origin, on each axis
#define USUAL_SIZE 1.8f    // m, of a group
#define CONTACT_SKIN 0.01f // m: things this near are touching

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
    int slot; // its number in the world that is solving it
    float friction;
    float extent;        // m that its surface moves when it turns by a radian, at most
    float least_inertia; // kg·m², about any axis
    bool report_impacts, chained, skids;
    Controls controls;
    float inertia[6]; // xx, yy, zz, xy, xz, yz
    Vec3 rest_position,
        rest_point;  // where it and a point on it were when it last began to be still
    int struck_step; // the last in which it met something at speed
} Body;

typedef struct Joint {
    JointKind kind;
    int a, b;
    Vec3 anchor_a, anchor_b; // each in its body's frame
    Vec3 axis;               // in a's frame
    Quat rest;               // b's rotation in a's frame, as it was joined
    float swing, low, high, length, firmness;
    float drive_speed, drive_torque;
    float stiffness; // N·m
} Joint;

typedef struct Group {
    Indices bodies;
    Indices joints;             // every joint to one of its bodies
    ARRAY(CapsuleBlock) blocks; // a capsule round each body, as wide as it can move in a tick
    Bounds bounds;              // of those capsules
    Bounds solid_bounds;        // of those that make contacts
    Vec3 center;                // of mass
    float mass;
    double energy;                   // J, of a passive group before the step
    float size;                      // m, against which its joints' gaps are judged
    float joint_gap, limit_excess;   // the worst of its joints', in metres and radians
    float sinking;                   // the deepest that a limb is in the scenery, in its radii
    int wrenched_steps;              // for which substeps have not mended them
    int yielding_steps, torn_steps;  // left, of the two reliefs in strain.c
    bool escaping;                   // a solid is pushing it out in this step
    float speed;                     // m/s, of its fastest body
    int ties;                        // how many of its joints lead to other groups
    int substeps;                    // that its own motion asks for
    int still_steps, restless_steps; // since it last strayed, and since it woke
    int woke_step;
    unsigned layers; // of all its bodies
    int owner;       // of its first body
    bool chained;    // one of them is
    bool skidding;   // one of them skids
    bool lying;      // it may sleep, and touches something
    bool may_sleep, asleep;
    ARRAY(ContactDef) asked; // for this step
    ARRAY(Impact) impacts;
    int impacts_step; // in which they happened
    // Set by controls, on any thread.
    atomic_bool stirred, jolted, faulted;
} Group;

typedef struct Solid {
    Box box;
    float friction;
    bool unseen;
    int index;
} Solid;

typedef struct Contact {
    int a, b;  // bodies; b is NONE for scenery
    int solid; // when b is NONE: the solid, or NONE for terrain
    ManifoldPoint at;
    float friction;
    float closing;           // m/s, before the step
    const ContactDef *asked; // or NULL
    bool watched;            // its impulse is to be reported
} Contact;

typedef ARRAY(Contact) Contacts;

// The contacts between two groups, of which `a` was awake when they were found.
typedef struct Link {
    int a, b;
    int list, first, count; // where its contacts are
    int urgency;            // 0..URGENCY_BINDING: seams cut the least urgent links
    int substeps;
    int next;   // in its island
    bool wakes; // b is asleep, and this disturbs it
    bool seam;
} Link;

enum { URGENCY_BINDING = 15 };

// What one range of groups found.
typedef struct PairList {
    ARRAY(Link) links;
    Contacts contacts;
    PhysicsRelief relief;
} PairList;

// A group's place in this step's islands. The fields after `next` hold for the root only.
typedef struct Island {
    int parent;
    int next; // group in the island
    int first_group, first_link;
    int bodies, substeps;
} Island;

// Islands that are solved together in one world.
typedef struct Batch {
    Indices groups, links;
    int bodies, substeps, rows;
    Contacts contacts; // with other bodies, then with scenery
    PhysicsRelief relief;
} Batch;

typedef struct Solver Solver;

struct Physics {
    PhysicsDef def;
    CapsuleTest *capsule_test;
    int step; // how many have begun

    Slots body_slots, joint_slots, group_slots, solid_slots;
    ARRAY(Body) bodies;
    ARRAY(Joint) joints;
    ARRAY(Group) groups;
    ARRAY(Solid) solids;
    Grid group_grid, solid_grid;
    unsigned layers; // of all the bodies that there have been
    PhysicsRelief relief;

    // The work of one step. All of it keeps its memory for the next.
    Indices awake, waking, order;
    ARRAY(PairList) pair_lists;
    ARRAY(Link) links;
    ARRAY(Island) islands; // by group
    ARRAY(Batch) batches;
    int batch_count;
    Contacts seams;
    ARRAY(float) seam_impulses;
    ARRAY(Solver *) solvers; // one for each thread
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
    return !group->asleep && !flag_get(&group->faulted);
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
void group_measure(const Physics *physics, Group *group);

// The capsule round a group's body number `number`.
static inline Capsule group_capsule(const Group *group, int number) {
    return capsules_get(&group->blocks.items[number / LANES], number % LANES);
}

// The bits of block number `block` that hold a body and overlap `probe`.
static inline unsigned group_test(const Physics *physics, const Group *group, int block,
                                  const Capsule *probe) {
    float gaps[LANES];
    const CapsuleBlock *capsules = &group->blocks.items[block];
    return physics->capsule_test(probe, capsules, gaps) & capsules->used;
}
