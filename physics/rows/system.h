// What a solver is given for one step, and what it gives back. It moves the bodies, which also
// hold their own forces and motors.
#pragma once

#include "physics/state/state.h"

// Both solvers relax each row this many times. From the ninth on, ODE would shuffle the rows with a
// seed that all threads share.
enum { SOLVER_ITERATIONS = 8 };

typedef enum ConstraintKind {
    CONSTRAINT_JOINT,
    CONSTRAINT_MOTOR, // the SpinMotor of a
    CONSTRAINT_BRACE,
    CONSTRAINT_CONTACT,
} ConstraintKind;

typedef struct Constraint {
    int a, b;     // slots, which are places among the system's bodies. b is NONE for the world
    int index;    // in the system's list of its kind
    uint8_t kind; // a ConstraintKind
    bool locks;   // it is a joint that locks axes: a hinge, or a fixed one
    bool rubs;    // it is a contact with friction
    bool gentle;  // it is a contact between two groups that may be relaxed out of its turn
} Constraint;

typedef struct SystemJoint {
    const Joint *joint;
    float *excess;  // raised to the radians that it is past a limit
    float firmness; // the share of its gap that this step closes
} SystemJoint;

// Makes a leave b at `parting_speed` or more. With a `most_force` above 0, it aims for exactly that
// speed, with no more than that force and no friction. A brace is such a one, halfway between two
// centres.
typedef struct SystemContact {
    Vec3 point;
    float parting_speed;
    Vec3 normal; // into a
    float friction, most_force;
    float impulse; // given back if it is watched: N·s along the normal
    bool watched;
} SystemContact;

// A torque besides that of a body's controls.
typedef struct SystemDrag {
    int body;
    Vec3 torque;
} SystemDrag;

// Every number must be finite, and every normal of length 1.
typedef struct System {
    float seconds;
    ARRAY(Body *) bodies;
    ARRAY(Constraint) constraints; // the contacts last, in the order of their own list
    ARRAY(SystemJoint) joints;
    ARRAY(SystemContact) braces, contacts;
    ARRAY(SystemDrag) drags;
    ARRAY(const Body *) upcoming; // likely to be in the next system, for the solver to fetch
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
