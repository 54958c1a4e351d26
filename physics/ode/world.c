#include "physics/ode/world.h"

#include "base/hash.h"
#include "physics/ode/hooks.h"

#include <ode/ode.h>

// Small enough that the heaviest bodies stay rigid; ODE aborts on zero.
#define SOFTNESS 1e-8
#define DEFAULT_FIRMNESS 0.5f

// ODE allocates when it empties a larger joint group than this.
enum { JOINTS_A_GROUP = 1024, AXES_A_MOTOR = 3 };

typedef struct Slot {
    dBodyID body;
    float mass, inertia[6]; // as last set, because setting them is slow
} Slot;

struct OdeWorld {
    dWorldID id;
    dThreadingImplementationID threading;
    ARRAY(Slot) slots;
    ARRAY(dJointGroupID) joint_groups;
    ARRAY(dJointFeedback) feedback; // ODE points into it, so it must not move during a step
    int bodies, joints, rows;
    OdeLedger ledger;
    const char *failure; // why its work was cut short, which leaves the world unfit for any call
};

void ode_abandon(void *context) {
    OdeWorld *world = context;
    ode_work_for(NULL);
    world->failure = memory_failure();
}

static void undo_create(void *world) {
    ode_abandon(world);
    ode_destroy(world);
}

OdeWorld *ode_create(void) {
    ode_start();
    OdeWorld *world = NEW(OdeWorld, 1);
    ON_FAILURE(undo_create, world);
    ode_work_for(&world->ledger);
    world->id = memory_require(dWorldCreate());
    // Worlds that share ODE's default threading object cannot be stepped at the same time.
    world->threading = memory_require(dThreadingAllocateSelfThreadedImplementation());
    dWorldSetStepThreadingImplementation(
        world->id, dThreadingImplementationGetFunctions(world->threading), world->threading);
    dWorldSetGravity(world->id, 0, 0, -GRAVITY);
    dWorldSetERP(world->id, DEFAULT_FIRMNESS);
    dWorldSetCFM(world->id, SOFTNESS);
    dWorldSetQuickStepNumIterations(world->id, SOLVER_ITERATIONS);
    // Each body would get samples for auto-disabling, from an allocator that throws.
    dWorldSetAutoDisableAverageSamplesCount(world->id, 0);
    ode_work_for(NULL);
    return world;
}

static void destroy_world(OdeWorld *world) {
    for (int i = 0; i < world->joint_groups.count; i++)
        dJointGroupDestroy(world->joint_groups.items[i]);
    dWorldSetStepThreadingImplementation(world->id, NULL, NULL);
    dThreadingFreeImplementation(world->threading);
    dWorldDestroy(world->id);
}

void ode_destroy(OdeWorld *world) {
    if (world->failure)
        ode_free_blocks(&world->ledger);
    else
        destroy_world(world);
    array_free(&world->ledger);
    array_free(&world->slots);
    array_free(&world->joint_groups);
    array_free(&world->feedback);
    free(world);
}

void ode_begin(OdeWorld *world) {
    if (world->failure) memory_fail(world->failure);
    ode_work_for(&world->ledger);
}

void ode_end(OdeWorld *world) {
    while (world->bodies > 0)
        dBodyDisable(world->slots.items[--world->bodies].body);
    ode_work_for(NULL);
}

static dBodyID ode_body(const OdeWorld *world, const Body *body) {
    return body ? world->slots.items[body->slot].body : NULL;
}

static void set_mass(Slot *slot, const Body *body) {
    bool same = slot->mass == body->state.mass;
    for (int k = 0; k < 6; k++)
        same &= slot->inertia[k] == body->inertia[k];
    if (same) return;
    const float *inertia = body->inertia;
    dMass mass = {.mass = body->state.mass,
                  .I = {inertia[0], inertia[3], inertia[4], 0, inertia[3], inertia[1], inertia[5],
                        0, inertia[4], inertia[5], inertia[2], 0}};
    dBodySetMass(slot->body, &mass);
    slot->mass = body->state.mass;
    memcpy(slot->inertia, inertia, sizeof slot->inertia);
}

int ode_body_count(const OdeWorld *world) {
    return world->bodies;
}

void ode_add_body(OdeWorld *world, const Body *body) {
    if (world->bodies == world->slots.count) {
        array_push(&world->slots, (Slot){.body = memory_require(dBodyCreate(world->id))});
        dBodySetGyroscopicMode(world->slots.items[world->bodies].body, 0);
    }
    Slot *slot = &world->slots.items[world->bodies++];
    const BodyState *state = &body->state;
    Vec3 place = state->pose.position;
    Quat turn = state->pose.rotation;
    set_mass(slot, body);
    dBodyEnable(slot->body);
    dBodySetMaxAngularSpeed(slot->body, body->most_spin);
    dBodySetPosition(slot->body, place.x, place.y, place.z);
    dBodySetQuaternion(slot->body, (dQuaternion){turn.w, turn.x, turn.y, turn.z});
    dBodySetLinearVel(slot->body, state->velocity.x, state->velocity.y, state->velocity.z);
    dBodySetAngularVel(slot->body, state->spin.x, state->spin.y, state->spin.z);
}

void ode_push(OdeWorld *world, const Body *body, Vec3 force, Vec3 torque) {
    dBodySetForce(ode_body(world, body), force.x, force.y, force.z);
    dBodySetTorque(ode_body(world, body), torque.x, torque.y, torque.z);
}

// The joint group for one more joint, of `rows` rows.
static dJointGroupID next_joint(OdeWorld *world, int rows) {
    int group = world->joints++ / JOINTS_A_GROUP;
    if (group == world->joint_groups.count)
        array_push(&world->joint_groups, memory_require(dJointGroupCreate(0)));
    world->rows += rows;
    return world->joint_groups.items[group];
}

void ode_pin(OdeWorld *world, const Body *a, const Body *b, const Joint *joint, float firmness) {
    dJointID ball = memory_require(dJointCreateBall(world->id, next_joint(world, 3)));
    dJointAttach(ball, ode_body(world, a), ode_body(world, b));
    dVector3 anchor;
    dBodyGetRelPointPos(ode_body(world, a), joint->anchor_a.x, joint->anchor_a.y, joint->anchor_a.z,
                        anchor);
    dJointSetBallAnchor(ball, anchor[0], anchor[1], anchor[2]);
    // Unlike the first anchor, the second is given in its body's frame.
    dJointSetBallAnchor2(ball, joint->anchor_b.x, joint->anchor_b.y, joint->anchor_b.z);
    if (firmness != DEFAULT_FIRMNESS) dJointSetBallParam(ball, dParamERP, firmness);
}

static void set_spin_row(dJointID motor, int axis, const SpinRow *row, float seconds) {
    int group = axis * dParamGroup;
    dJointSetAMotorAxis(motor, axis, 0, row->axis.x, row->axis.y, row->axis.z);
    if (row->torque == SPIN_AT_LEAST) {
        // A stop that is one radian past asks for a speed of ERP / step, of either sign. That lets
        // a limit brake a limb before it arrives, where ODE's own stops act only once passed.
        dJointSetAMotorParam(motor, group + dParamLoStop, 1);
        dJointSetAMotorParam(motor, group + dParamStopERP, row->speed * seconds);
    } else {
        dJointSetAMotorParam(motor, group + dParamVel, row->speed);
        dJointSetAMotorParam(motor, group + dParamFMax, row->torque);
    }
}

void ode_spin(OdeWorld *world, const Body *body, const Body *base, const SpinRow *rows, int count,
              float seconds) {
    for (int first = 0; first < count; first += AXES_A_MOTOR) {
        int axes = mini(count - first, AXES_A_MOTOR);
        dJointID motor = memory_require(dJointCreateAMotor(world->id, next_joint(world, axes)));
        dJointAttach(motor, ode_body(world, body), ode_body(world, base));
        dJointSetAMotorNumAxes(motor, axes);
        for (int axis = 0; axis < axes; axis++)
            set_spin_row(motor, axis, &rows[first + axis], seconds);
    }
}

void ode_brace(OdeWorld *world, const Body *body, const Body *base, Vec3 brace) {
    dJointID motor = memory_require(dJointCreateLMotor(world->id, next_joint(world, 1)));
    dJointAttach(motor, ode_body(world, body), ode_body(world, base));
    dJointSetLMotorNumAxes(motor, 1);
    dJointSetLMotorAxis(motor, 0, 0, brace.x, brace.y, brace.z);
    dJointSetLMotorParam(motor, dParamFMax, v3_length(brace));
}

void ode_expect(OdeWorld *world, int watched) {
    world->feedback.count = 0;
    array_reserve(&world->feedback, watched);
}

// ODE bounds no normal force, but it does bound friction. So the row of friction is laid along the
// contact's normal, and ODE's own normal across it, with a speed that is never reached.
static void bound_force(dContact *made, Vec3 normal, float parting_speed, float most_force) {
    Vec3 across = v3_unit_or(v3_cross(normal, fabsf(normal.z) < 0.7f ? V3_UP : V3_X), V3_Y);
    made->surface = (dSurfaceParameters){.mode = dContactFDir1 | dContactMu2 | dContactMotion1 |
                                                 dContactMotionN,
                                         .mu = most_force,
                                         .motion1 = parting_speed,
                                         .motionN = -100 * MAX_SPEED};
    for (int k = 0; k < 3; k++) {
        made->fdir1[k] = normal.raw[k];
        made->geom.normal[k] = across.raw[k];
    }
}

void ode_contact(OdeWorld *world, const Body *a, const Body *b, const SystemContact *contact) {
    Vec3 point = contact->point, normal = contact->normal;
    dContact made = {
        .surface = {.mode = dContactApprox1 | dContactMotionN,
                    .mu = contact->friction,
                    .motionN = contact->parting_speed},
        .geom = {.pos = {point.x, point.y, point.z}, .normal = {normal.x, normal.y, normal.z}},
    };
    bool bounded = contact->most_force > 0;
    if (bounded) bound_force(&made, normal, contact->parting_speed, contact->most_force);
    dJointGroupID group = next_joint(world, bounded ? 2 : contact->friction > 0 ? 3 : 1);
    dJointID joint = memory_require(dJointCreateContact(world->id, group, &made));
    dJointAttach(joint, ode_body(world, a), ode_body(world, b));
    if (!contact->watched) return;
    dJointFeedback *feedback = &world->feedback.items[world->feedback.count++];
    *feedback = (dJointFeedback){0};
    dJointSetFeedback(joint, feedback);
}

int ode_advance(OdeWorld *world, float seconds) {
    // It fails only for want of memory, and then has moved nothing.
    if (!dWorldQuickStep(world->id, seconds)) memory_exhausted();
    for (int group = (world->joints + JOINTS_A_GROUP - 1) / JOINTS_A_GROUP; group-- > 0;)
        dJointGroupEmpty(world->joint_groups.items[group]);
    int rows = world->rows;
    world->joints = world->rows = 0;
    return rows;
}

static Vec3 from_ode(const dReal *vector) {
    return v3((float)vector[0], (float)vector[1], (float)vector[2]);
}

Vec3 ode_contact_force(const OdeWorld *world, int watched) {
    return from_ode(world->feedback.items[watched].f1);
}

bool ode_read(OdeWorld *world, Body *body) {
    dBodyID moved = ode_body(world, body);
    Vec3 place = from_ode(dBodyGetPosition(moved)), spin = from_ode(dBodyGetAngularVel(moved));
    Vec3 velocity = from_ode(dBodyGetLinearVel(moved));
    if (!place_usable(place) || !isfinite(v3_dot(velocity, velocity) + v3_dot(spin, spin)))
        return false;
    const dReal *turn = dBodyGetQuaternion(moved);
    body->state.pose =
        (Pose){place, {{(float)turn[1], (float)turn[2], (float)turn[3], (float)turn[0]}}};
    body->state.velocity = v3_limit(velocity, MAX_SPEED);
    body->state.spin = spin;
    return true;
}

uint64_t ode_hash(const OdeWorld *world, uint64_t hash) {
    const size_t vector = 3 * sizeof(dReal); // ODE's have a fourth number, which means nothing
    for (int i = 0; i < world->bodies; i++) {
        dBodyID body = world->slots.items[i].body;
        hash = hash_bytes(hash, dBodyGetPosition(body), vector);
        hash = hash_bytes(hash, dBodyGetQuaternion(body), sizeof(dQuaternion));
        hash = hash_bytes(hash, dBodyGetLinearVel(body), vector);
        hash = hash_bytes(hash, dBodyGetAngularVel(body), vector);
    }
    for (int i = 0; i < world->feedback.count; i++)
        hash = hash_bytes(hash, world->feedback.items[i].f1, vector);
    return hash;
}
