// An ODE world that is filled, stepped and read back. What it gives depends only on what it was
// filled with. Every number handed to it must be finite, and every axis of length 1.
#pragma once

#include "physics/solve/work.h"

// One constraint on the spin of a body against another about an axis.
typedef struct SpinRow {
    Vec3 axis;
    float speed;  // rad/s
    float torque; // N·m at most, either way; or SPIN_AT_LEAST
} SpinRow;

// As a row's torque: the spin may be any that is not below `speed`.
#define SPIN_AT_LEAST (-1.0f)

Solver *solver_create(void);
void solver_destroy(Solver *solver);

// Takes the solver for this thread; false if another has it.
bool solver_claim(Solver *solver);

// Empties the world and lets another thread have it.
void solver_release(Solver *solver);

// For ON_FAILURE, with a solver that is claimed. Whoever claims it next fails likewise.
void solver_abandon(void *context);

// Adds a body and sets its slot.
void solver_add_body(Solver *solver, Body *body);

// Applies a force and a torque to a body for the next step.
void solver_push(Solver *solver, const Body *body, Vec3 force, Vec3 torque);

// Holds two anchors together, closing `firmness` of their gap.
void solver_pin(Solver *solver, const Body *a, const Body *b, const Joint *joint, float firmness);

// Constrains the spin of `body` against `base`, or against the world if that is NULL.
void solver_spin(Solver *solver, const Body *body, const Body *base, const SpinRow *rows, int count,
                 float seconds);

// Keeps `body` from sliding against `base` along `brace`, with at most that force.
void solver_brace(Solver *solver, const Body *body, const Body *base, Vec3 brace);

// Makes room to measure this many contacts in the next step, before the first of them is added.
void solver_expect(Solver *solver, int watched);

// Makes `a` leave `b` (NULL for something that stays put) at `parting_speed` or more. With a
// `most_force` above 0, it aims for exactly that speed with no more than that force.
void solver_contact(Solver *solver, const Body *a, const Body *b, const Contact *contact,
                    float parting_speed, float most_force);

// After the step: the force on `a` of the contact that was number `watched` among those watched.
Vec3 solver_contact_force(const Solver *solver, int watched);

// Moves the bodies on, drops the constraints, and returns how many rows they had.
int solver_step(Solver *solver, float seconds);

// Reads a body's pose and velocities back; false, and nothing read, if they are unusable.
bool solver_read(Solver *solver, Body *body);

// After the step: `hash` carried on over all that can be read back, before it is rounded to floats.
uint64_t solver_hash(const Solver *solver, uint64_t hash);
