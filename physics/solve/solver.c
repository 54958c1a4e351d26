#include "physics/solve/solver.h"

#include "base/hash.h"
#include "physics/solve/ode_hooks.h"

#include <ode/ode.h>

// From the ninth iteration on, ODE shuffles rows with a seed that all threads share.
#define ITERATIONS 8
// Small enough that the heaviest bodies stay rigid; ODE aborts on zero.
#define SOFTNESS 1e-8
#define DEFAULT_FIRMNESS 0.5f

// ODE allocates when it empties a larger joint group than this.
enum { JOINTS_A_GROUP = 1024, AXES_A_MOTOR = 3 };

typedef struct Slot {
    dBodyID body;
    float mass, inertia[6]; // as last set, because setting them is slow
} Slot;

struct Solver {
    dWorldID world;
    dThreadingImplementationID threading;
    ARRAY(Slot) slots;
    ARRAY(dJointGroupID) joint_groups;
    ARRAY(dJointFeedback) feedback; // ODE points into it, so it must not move during a step
    int bodies, joints, rows;
    OdeLedger ledger;
    const char *failure; // why its work was cut short, which leaves the world unfit for any call
    atomic_bool claimed;
};

void solver_abandon(void *context) {
    Solver *solver = context;
    ode_work_for(NULL);
    solver->failure = memory_failure();
    atomic_store(&solver->claimed, false);
}

static void undo_create(void *solver) {
    solver_abandon(solver);
    solver_destroy(solver);
}

Solver *solver_create(void) {
    ode_start();
    Solver *solver = NEW(Solver, 1);
    ON_FAILURE(undo_create, solver);
    ode_work_for(&solver->ledger);
    solver->world = dWorldCreate();
    // Worlds that share ODE's default threading object cannot be stepped at the same time.
    solver->threading = dThreadingAllocateSelfThreadedImplementation();
    dWorldSetStepThreadingImplementation(
        solver->world, dThreadingImplementationGetFunctions(solver->threading), solver->threading);
    dWorldSetGravity(solver->world, 0, 0, -GRAVITY);
    dWorldSetERP(solver->world, DEFAULT_FIRMNESS);
    dWorldSetCFM(solver->world, SOFTNESS);
    dWorldSetQuickStepNumIterations(solver->world, ITERATIONS);
    dWorldSetMaxAngularSpeed(solver->world, MAX_SPIN);
    // Each body would get samples for auto-disabling, from an allocator that throws.
    dWorldSetAutoDisableAverageSamplesCount(solver->world, 0);
    ode_work_for(NULL);
    return solver;
}

static void destroy_world(Solver *solver) {
    for (int i = 0; i < solver->joint_groups.count; i++)
        dJointGroupDestroy(solver->joint_groups.items[i]);
    dWorldSetStepThreadingImplementation(solver->world, NULL, NULL);
    dThreadingFreeImplementation(solver->threading);
    dWorldDestroy(solver->world);
}

void solver_destroy(Solver *solver) {
    if (solver->failure)
        ode_free_blocks(&solver->ledger);
    else
        destroy_world(solver);
    array_free(&solver->ledger);
    array_free(&solver->slots);
    array_free(&solver->joint_groups);
    array_free(&solver->feedback);
    free(solver);
}

bool solver_claim(Solver *solver) {
    if (atomic_exchange(&solver->claimed, true)) return false;
    const char *failure = solver->failure;
    if (failure) {
        atomic_store(&solver->claimed, false);
        memory_fail(failure);
    }
    ode_work_for(&solver->ledger);
    return true;
}

void solver_release(Solver *solver) {
    while (solver->bodies > 0)
        dBodyDisable(solver->slots.items[--solver->bodies].body);
    ode_work_for(NULL);
    atomic_store(&solver->claimed, false);
}

static dBodyID ode_body(const Solver *solver, const Body *body) {
    return body ? solver->slots.items[body->slot].body : NULL;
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

void solver_add_body(Solver *solver, Body *body) {
    if (solver->bodies == solver->slots.count) {
        array_push(&solver->slots, (Slot){.body = dBodyCreate(solver->world)});
        dBodySetGyroscopicMode(solver->slots.items[solver->bodies].body, 0);
    }
    body->slot = solver->bodies++;
    Slot *slot = &solver->slots.items[body->slot];
    const BodyState *state = &body->state;
    Vec3 place = state->pose.position;
    Quat turn = state->pose.rotation;
    set_mass(slot, body);
    dBodyEnable(slot->body);
    dBodySetPosition(slot->body, place.x, place.y, place.z);
    dBodySetQuaternion(slot->body, (dQuaternion){turn.w, turn.x, turn.y, turn.z});
    dBodySetLinearVel(slot->body, state->velocity.x, state->velocity.y, state->velocity.z);
    dBodySetAngularVel(slot->body, state->spin.x, state->spin.y, state->spin.z);
}

void solver_push(Solver *solver, const Body *body, Vec3 force, Vec3 torque) {
    dBodySetForce(ode_body(solver, body), force.x, force.y, force.z);
    dBodySetTorque(ode_body(solver, body), torque.x, torque.y, torque.z);
}

// The joint group for one more joint, of `rows` rows.
static dJointGroupID next_joint(Solver *solver, int rows) {
    int group = solver->joints++ / JOINTS_A_GROUP;
    if (group == solver->joint_groups.count)
        array_push(&solver->joint_groups, dJointGroupCreate(0));
    solver->rows += rows;
    return solver->joint_groups.items[group];
}

void solver_pin(Solver *solver, const Body *a, const Body *b, const Joint *joint, float firmness) {
    dJointID ball = dJointCreateBall(solver->world, next_joint(solver, 3));
    dJointAttach(ball, ode_body(solver, a), ode_body(solver, b));
    dVector3 anchor;
    dBodyGetRelPointPos(ode_body(solver, a), joint->anchor_a.x, joint->anchor_a.y,
                        joint->anchor_a.z, anchor);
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

void solver_spin(Solver *solver, const Body *body, const Body *base, const SpinRow *rows, int count,
                 float seconds) {
    for (int first = 0; first < count; first += AXES_A_MOTOR) {
        int axes = mini(count - first, AXES_A_MOTOR);
        dJointID motor = dJointCreateAMotor(solver->world, next_joint(solver, axes));
        dJointAttach(motor, ode_body(solver, body), ode_body(solver, base));
        dJointSetAMotorNumAxes(motor, axes);
        for (int axis = 0; axis < axes; axis++)
            set_spin_row(motor, axis, &rows[first + axis], seconds);
    }
}

void solver_brace(Solver *solver, const Body *body, const Body *base, Vec3 brace) {
    dJointID motor = dJointCreateLMotor(solver->world, next_joint(solver, 1));
    dJointAttach(motor, ode_body(solver, body), ode_body(solver, base));
    dJointSetLMotorNumAxes(motor, 1);
    dJointSetLMotorAxis(motor, 0, 0, brace.x, brace.y, brace.z);
    dJointSetLMotorParam(motor, dParamFMax, v3_length(brace));
}

void solver_expect(Solver *solver, int watched) {
    solver->feedback.count = 0;
    array_reserve(&solver->feedback, watched);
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

void solver_contact(Solver *solver, const Body *a, const Body *b, const Contact *contact,
                    float parting_speed, float most_force) {
    const ManifoldPoint *at = &contact->at;
    dContact made = {
        .surface = {.mode = dContactApprox1 | dContactMotionN,
                    .mu = contact->friction,
                    .motionN = parting_speed},
        .geom = {.pos = {at->point.x, at->point.y, at->point.z},
                 .normal = {at->normal.x, at->normal.y, at->normal.z}},
    };
    if (most_force > 0) bound_force(&made, at->normal, parting_speed, most_force);
    dJointGroupID group = next_joint(solver, most_force > 0 ? 2 : contact->friction > 0 ? 3 : 1);
    dJointID joint = dJointCreateContact(solver->world, group, &made);
    dJointAttach(joint, ode_body(solver, a), ode_body(solver, b));
    if (!contact->watched) return;
    dJointFeedback *feedback = &solver->feedback.items[solver->feedback.count++];
    *feedback = (dJointFeedback){0};
    dJointSetFeedback(joint, feedback);
}

int solver_step(Solver *solver, float seconds) {
    dWorldQuickStep(solver->world, seconds);
    for (int group = (solver->joints + JOINTS_A_GROUP - 1) / JOINTS_A_GROUP; group-- > 0;)
        dJointGroupEmpty(solver->joint_groups.items[group]);
    int rows = solver->rows;
    solver->joints = solver->rows = 0;
    return rows;
}

static Vec3 from_ode(const dReal *vector) {
    return v3((float)vector[0], (float)vector[1], (float)vector[2]);
}

Vec3 solver_contact_force(const Solver *solver, int watched) {
    return from_ode(solver->feedback.items[watched].f1);
}

bool solver_read(Solver *solver, Body *body) {
    dBodyID moved = ode_body(solver, body);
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

uint64_t solver_hash(const Solver *solver, uint64_t hash) {
    const size_t vector = 3 * sizeof(dReal); // ODE's have a fourth number, which means nothing
    for (int i = 0; i < solver->bodies; i++) {
        dBodyID body = solver->slots.items[i].body;
        hash = hash_bytes(hash, dBodyGetPosition(body), vector);
        hash = hash_bytes(hash, dBodyGetQuaternion(body), sizeof(dQuaternion));
        hash = hash_bytes(hash, dBodyGetLinearVel(body), vector);
        hash = hash_bytes(hash, dBodyGetAngularVel(body), vector);
    }
    for (int i = 0; i < solver->feedback.count; i++)
        hash = hash_bytes(hash, solver->feedback.items[i].f1, vector);
    return hash;
}
