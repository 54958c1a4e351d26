// Rigid bodies, joints and scenery, behind handles.
//
// Threads: between steps, any number of threads may read state and run queries, and may call the
// controls on bodies that no other thread is controlling. Adding, removing and stepping are serial.
#pragma once

#include "base/pool.h"
#include "base/state.h"

#include <stdint.h>

typedef struct Physics Physics;

// Handles. Zero is none; a handle to something removed is stale, and never names its successor.
typedef struct GroupId {
    uint32_t bits;
} GroupId;
typedef struct BodyId {
    uint32_t bits;
} BodyId;
typedef struct JointId {
    uint32_t bits;
} JointId;
typedef struct SolidId {
    uint32_t bits;
} SolidId;

// What a thing is. Queries take a mask of these.
typedef enum Layer {
    LAYER_TERRAIN = 1 << 0,
    LAYER_SOLID = 1 << 1, // walls, posts, platforms
    LAYER_PROP = 1 << 2,  // crates
    LAYER_PART = 1 << 3,  // of a ragdoll, living or dead
    LAYER_SHIELD = 1 << 4,
    LAYER_LOOSE = 1 << 5,  // boulders, dropped weapons
    LAYER_HELD = 1 << 6,   // held weapons: found by queries, and make only the contacts asked for
    LAYER_SENSOR = 1 << 7, // deflection spheres: found by queries alone
    LAYERS_GROUND = LAYER_TERRAIN | LAYER_SOLID | LAYER_PROP,
} Layer;

enum { NO_OWNER = -1 };

typedef struct Tag {
    Layer layer;
    int owner; // a unit's number, or NO_OWNER
    int part;  // the owner's own index for it
} Tag;

typedef enum ShapeKind { SHAPE_CAPSULE, SHAPE_BOX } ShapeKind;

// Centred on its body. A sphere is a capsule with no length.
typedef struct Shape {
    ShapeKind kind;
    float radius;
    Vec3 half; // capsule: from the centre to one cap's centre. Box: half of each side
} Shape;

typedef struct BodyDef {
    GroupId group;
    Pose pose;
    Shape shape;
    float mass;         // kg
    float least_radius; // m: the inertia is at least that of a ball this large
    float friction;
    bool report_impacts; // see physics_impacts
    Tag tag;
    bool chained; // a piece of a chain, which whips round faster than a limb
    bool skids;   // while it is held, it slides on the terrain and on the tops of solids
} BodyDef;

// As the last step left it.
typedef struct BodyState {
    Pose pose;
    Vec3 velocity, spin;
    float mass;
    Shape shape;
    Tag tag;
    unsigned touching;  // the layers that it had contacts with
    Vec3 ground_normal; // of its most level contact with anything below it; zero if none
} BodyState;

typedef enum JointKind {
    JOINT_BALL,  // `axis` on b may lean `swing` from where it starts, and twist low..high
    JOINT_HINGE, // b turns about `axis` from low to high; low == high is a free wheel
    JOINT_FIXED,
} JointKind;

// Given in the world, with both bodies where they are now. Joining two groups makes them share a
// world, and stops all contacts between them but those asked for, until the joint is removed.
typedef struct JointDef {
    JointKind kind;
    BodyId a, b;
    Vec3 anchor, axis;
    float swing;     // radians; 0 is a ball with no limits
    float low, high; // radians
    float firmness;  // the share of a gap closed each tick; 0 for the default
} JointDef;

// A box that never moves.
typedef struct SolidDef {
    Pose pose;
    Vec3 half;
    float friction;
    bool unseen; // makes contacts, but queries miss it: the panes of a planar map
    int index;   // comes back as Tag.part
} SolidDef;

// A grid of heights, each cell cut into two triangles from its (0, 0) to its (1, 1) corner. There
// is no ground outside it, nor in a cell with a NAN corner. The caller keeps `heights` alive.
typedef struct Terrain {
    Vec2 origin;       // the corner with the least x and y
    float cell;        // m
    int columns, rows; // of corners, along x and y
    const float *heights;
} Terrain;

// What steps the constraints. Both take the same ones; see docs/performance.md.
typedef enum SolverKind { SOLVER_ODE, SOLVER_CROWD } SolverKind;

// Their names, by SolverKind, and then NULL.
extern const char *const solver_names[];

enum { MOST_LANES = 16 };

typedef struct PhysicsDef {
    Terrain terrain;
    Pool *pool;
    SolverKind solver;
    bool seamless;    // one world however large the battle, for comparison
    int most_lanes;   // keeps to narrower lanes than the processor has, for comparison; or 0
    int world_bodies; // cuts even a small battle into worlds this large; 0 for the default
} PhysicsDef;

// A motor between a body and the world, for one tick. It drives the spin about each axis of `frame`
// toward that of `spin`, with at most `torque` about that axis. An axis with no torque is free and
// costs nothing.
typedef struct SpinMotor {
    Quat frame;
    Vec3 spin;   // rad/s, in the world
    Vec3 torque; // N·m about the frame's x, y and z
} SpinMotor;

// A contact that the step would not find by itself: that of a held weapon, or a rope.
typedef struct ContactDef {
    BodyId a, b;        // b is none for something that never moves
    Tag tag_b;          // what that is
    Vec3 point, normal; // the normal points into a
    float gap;          // m that they may still close
    float friction;
    // A contact with a `most_impulse` is one that a cuts through. It slows their closing to
    // `kept_speed`, whatever the gap, as far as that many N·s will.
    float most_impulse, kept_speed;
    // A rope has its normal from a toward b, and its slack for a gap. Once that is gone it draws
    // them together at `haul` m/s. In its impacts the other end is a LAYER_SENSOR of NO_OWNER.
    int rope; // as a bool, with no padding
    float haul;
} ContactDef;

// What the solver did to keep two things apart in the last step.
typedef struct Impact {
    BodyId a, b; // b is none for terrain and solids
    Tag tag_a, tag_b;
    Vec3 point, normal; // the normal points into a
    float speed;        // closing, before the step, m/s
    float impulse;      // N·s along the normal, summed over the substeps
    float seconds;      // of the step that were left when they touched
} Impact;

// A place where two things pressed on each other, or were about to, in the last step.
typedef struct ContactPoint {
    Vec3 point, normal;
    bool seam; // between two worlds
} ContactPoint;

// The size of the last step's work.
typedef struct PhysicsStats {
    int lanes; // that the kernels have
    int worlds;
    int rows; // of the solver, over all substeps
    int contacts, seam_contacts;
} PhysicsStats;

// How much help the solver has needed so far.
typedef struct PhysicsRelief {
    int64_t strained;  // steps of a group in which its contacts gave way to its joints
    int64_t untangled; // steps of a pair of groups that stood inside each other
    int64_t skewered;  // steps of a loose thing that was let through a corpse's limb
    double joules;     // that the solver made in corpses, and that were taken back
    float widest_gap;  // m, of any joint after any step
} PhysicsRelief;

// A physics with terrain and nothing on it.
Physics *physics_create(const PhysicsDef *def);
// Releases it and all that is in it.
void physics_destroy(Physics *physics);

// For copying and hashing: see base/state.h. A copy needs physics_attach before it is used.
extern const StateType physics_state;
// Gives a copy the threads that it is to step on, and working memory of its own.
void physics_attach(Physics *physics, Pool *pool);

// A group is bodies that never touch each other, and that sleep and change worlds together.
GroupId physics_add_group(Physics *physics);
// Removes its bodies and every joint to them too.
void physics_remove_group(Physics *physics, GroupId id);
// Says how tall a jointed group is, in metres. A smaller one has its joints held tighter.
void physics_set_size(Physics *physics, GroupId id, float size);
// Marks a group as having no muscles: a corpse, a prop. It meets rolling resistance, keeps no
// energy that the solver makes, and sleeps once it is still, until it is pushed or struck hard.
void physics_set_passive(Physics *physics, GroupId id, bool passive);
// Whether the group is asleep now.
bool physics_asleep(const Physics *physics, GroupId id);
// The widest gap in the group's joints after the last step, in metres.
float physics_joint_gap(const Physics *physics, GroupId id);
// How far the worst of the group's joints is past a limit, in radians.
float physics_limit_excess(const Physics *physics, GroupId id);
// Whether something has been tearing at the group's joints for longer than they can be mended.
bool physics_wrenched(const Physics *physics, GroupId id);
// Whether a guard has stopped a bad number in the group. It is frozen until it is removed.
bool physics_faulted(const Physics *physics, GroupId id);
// How many such groups have been removed since this was last asked.
int physics_take_faults(Physics *physics);

// Hints of what will soon be read: a group's impacts and its bodies' motion, or one body's state.
void physics_prefetch(const Physics *physics, GroupId id);
void physics_prefetch_body(const Physics *physics, BodyId id);

// Adds a body at rest. A number that is not finite, or no mass, faults its group.
BodyId physics_add_body(Physics *physics, const BodyDef *def);
// Removes its joints too.
void physics_remove_body(Physics *physics, BodyId id);
// Hands a body to another group under a new tag: a weapon that is dropped.
void physics_regroup(Physics *physics, BodyId id, GroupId to, Tag tag);
// Whether a handle still names a body.
bool physics_has_body(const Physics *physics, BodyId id);
// Valid until a body is added; NULL for a stale handle.
const BodyState *physics_body(const Physics *physics, BodyId id);

// None if a body is gone, or if a number is not finite, which faults the group of b.
JointId physics_add_joint(Physics *physics, const JointDef *def);
// Does nothing for a stale handle.
void physics_remove_joint(Physics *physics, JointId id);
// Radians that b has turned about the axis, right-handed, since it was joined.
float physics_hinge_angle(const Physics *physics, JointId id);

// None if a number is not finite.
SolidId physics_add_solid(Physics *physics, const SolidDef *def);
// Wakes what lay on it.
void physics_remove_solid(Physics *physics, SolidId id);

// Controls, which last for the next step only. An impulse is a force of impulse / TICK_SECONDS.
// They ignore stale handles, cap absurd sizes, and fault the group on a number that is not finite.
// Any control wakes a sleeper.

// A force (N) through the centre.
void physics_apply_force(Physics *physics, BodyId id, Vec3 force);
// A force (N) at a point of the world.
void physics_apply_force_at(Physics *physics, BodyId id, Vec3 force, Vec3 point);
// A torque (N·m).
void physics_apply_torque(Physics *physics, BodyId id, Vec3 torque);
// Sets the body's motor; see SpinMotor.
void physics_drive_spin(Physics *physics, BodyId id, const SpinMotor *turn);
// Turns a hinge toward `speed` (rad/s) with at most `torque`, and never past a limit.
void physics_drive_hinge(Physics *physics, JointId id, float speed, float torque);
// Resists any turning of a joint with at most `torque`, as a clenched muscle does.
void physics_stiffen(Physics *physics, JointId id, float torque);
// Keeps a body from sliding along `axis` against another of its group, with at most `force` (N).
void physics_brace(Physics *physics, BodyId id, BodyId base, Vec3 axis, float force);
// Asks for a contact. It is a control on `a` alone, and a bad number only cancels it.
void physics_request_contact(Physics *physics, const ContactDef *def);
// Replaces the body's friction. A capsule that grips does so at its cap's centre, and cannot roll.
void physics_override_friction(Physics *physics, BodyId id, float friction);

// Takes all but the first few of any great pile out of reach of each other and of queries, until
// there is room for them, and returns how many that is. They still meet scenery and driven props.
// For each tick, before any query.
int physics_thin_piles(Physics *physics);
// Whether the group is one of those.
bool physics_piled(const Physics *physics, GroupId id);

// Finds contacts and moves everything on by one tick.
void physics_step(Physics *physics);

// The last step's impacts on a group, whose bodies are the `a` of each, in an order that depends on
// the state alone. There is one for each contact that was asked for and acted, from either side.
// A body with `report_impacts` also has one for whatever it meets at 2 m/s or more, and for that
// contact's next step: closing the gap and stopping take one each.
const Impact *physics_impacts(const Physics *physics, GroupId id, int *count);

// Lists up to `most` of the last step's contacts, and returns how many it listed.
int physics_contacts(const Physics *physics, ContactPoint *points, int most);

// What the last step had to solve.
PhysicsStats physics_stats(const Physics *physics);

// The totals since it was created.
PhysicsRelief physics_relief(const Physics *physics);

// A hash of how this ODE rounds. Battles may differ between two that give different ones.
uint64_t physics_rounding_probe(void);

// Adds one count of relief to another.
static inline void relief_add(PhysicsRelief *total, const PhysicsRelief *more) {
    total->strained += more->strained;
    total->untangled += more->untangled;
    total->skewered += more->skewered;
    total->joules += more->joules;
    total->widest_gap = maxf(total->widest_gap, more->widest_gap);
}

// The velocity of the point of a body that is now at `point`.
static inline Vec3 body_velocity_at(const BodyState *body, Vec3 point) {
    return v3_add(body->velocity, v3_cross(body->spin, v3_sub(point, body->pose.position)));
}
