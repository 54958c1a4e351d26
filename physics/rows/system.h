// What a solver is given for one step, and what it gives back. It moves the bodies, which also
// hold their own forces and motors.
#pragma once

#include "physics/state/state.h"

// Both solvers relax each row this many times. From the ninth on, ODE would shuffle the rows with a
// seed that all threads share.
enum { SOLVER_ITERATIONS = 8 };

// Bodies are named by their slots, which are their places in the system. NONE is the world.
typedef struct SystemJoint {
    const Joint *joint;
    int a, b;
    float firmness; // the share of its gap that this step closes
    float *excess;  // raised to the radians that it is past a limit
} SystemJoint;

// Makes `a` leave `b` at `parting_speed` or more. With a `most_force` above 0, it aims for exactly
// that speed, with no more than that force and no friction.
typedef struct SystemContact {
    Vec3 point;
    float parting_speed;
    Vec3 normal; // into a
    float friction;
    float most_force;
    int a, b;
    bool watched;
    float impulse; // given back if it is watched: N·s along the normal
} SystemContact;

// A torque besides that of a body's controls.
typedef struct SystemDrag {
    int body;
    Vec3 torque;
} SystemDrag;

// Every number must be finite, and every normal of length 1.
typedef struct System {
    float seconds;
    const Body *all_bodies;    // the physics' own
    ARRAY(Body *) bodies;      // group by group
    ARRAY(SystemJoint) joints; // in the same order, by the groups of their b
    ARRAY(SystemContact) contacts;
    ARRAY(SystemDrag) drags;
    // Given back.
    Indices lost; // bodies that were left as they were, since their numbers became unusable
    int rows;
} System;

// One constraint on the spin of a body against another about an axis.
typedef struct SpinRow {
    Vec3 axis;
    float speed;  // rad/s
    float torque; // N·m at most, either way; or SPIN_AT_LEAST
} SpinRow;

// As a row's torque: the spin may be any that is not below `speed`.
#define SPIN_AT_LEAST (-1.0f)

// What a body of the system is braced against.
static inline const Body *system_brace_base(const System *system, const Body *body) {
    return &system->all_bodies[body->controls.brace_base];
}
