// An ODE world that is filled, stepped and read back. What it gives depends only on what it was
// filled with. Every number handed to it must be finite, and every axis of length 1.
#pragma once

#include "physics/rows/system.h"

typedef struct OdeWorld OdeWorld;

OdeWorld *ode_create(void);
void ode_destroy(OdeWorld *world);

// Makes this thread's calls to ODE the world's, until ode_end empties it.
void ode_begin(OdeWorld *world);
void ode_end(OdeWorld *world);

// For ON_FAILURE, between those two. The world's next ode_begin fails likewise.
void ode_abandon(void *context);

// Adds a body, whose slot must be the number of those before it.
void ode_add_body(OdeWorld *world, const Body *body);
int ode_body_count(const OdeWorld *world);

// Applies a force and a torque to a body for the next step.
void ode_push(OdeWorld *world, const Body *body, Vec3 force, Vec3 torque);

// Holds two anchors together, closing `firmness` of their gap.
void ode_pin(OdeWorld *world, const Body *a, const Body *b, const Joint *joint, float firmness);

// Constrains the spin of `body` against `base`, or against the world if that is NULL.
void ode_spin(OdeWorld *world, const Body *body, const Body *base, const SpinRow *rows, int count,
              float seconds);

// Keeps `body` from sliding against `base` along `brace`, with at most that force.
void ode_brace(OdeWorld *world, const Body *body, const Body *base, Vec3 brace);

// Makes room to measure this many contacts in the next step, before the first of them is added.
void ode_expect(OdeWorld *world, int watched);

// `b` is NULL for something that stays put.
void ode_contact(OdeWorld *world, const Body *a, const Body *b, const SystemContact *contact);

// After the step: the force on `a` of the contact that was number `watched` among those watched.
Vec3 ode_contact_force(const OdeWorld *world, int watched);

// Moves the bodies on, drops the constraints, and returns how many rows they had.
int ode_advance(OdeWorld *world, float seconds);

// Reads a body's pose and velocities back; false, and nothing read, if they are unusable.
bool ode_read(OdeWorld *world, Body *body);

// After the step: `hash` carried on over all that can be read back, before it is rounded to floats.
uint64_t ode_hash(const OdeWorld *world, uint64_t hash);
