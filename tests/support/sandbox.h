// Bare physics for tests: a floor, and simple things to put on it.
#pragma once

#include "base/rng.h"
#include "physics/query.h"
#include "tests/support/check.h"

enum { DUMMY_PARTS = 7 };

// A limp jointed figure, 1.7 m tall; part 0 is its trunk.
typedef struct Dummy {
    GroupId group;
    BodyId parts[DUMMY_PARTS];
} Dummy;

// One body in a group of its own.
typedef struct Single {
    GroupId group;
    BodyId body;
} Single;

#define EVERYTHING ((Filter){~0U, NO_OWNER})

// Level ground at z = 0, 2 km square.
Terrain sandbox_floor(void);

// A physics on that floor, with no pool.
Physics *sandbox_create(void);

void sandbox_run(Physics *physics, float seconds);

Single sandbox_add(Physics *physics, Pose pose, Shape shape, float mass, Layer layer);
Single sandbox_ball(Physics *physics, Vec3 place, float radius, float mass);

// A cube of 20 kg that may sleep.
Single sandbox_crate(Physics *physics, Vec3 place, float side);

SolidId sandbox_wall(Physics *physics, Vec3 place, Vec3 half);

// Stands a dummy of 70 kg × scale³ with its soles at `place`.
Dummy sandbox_dummy(Physics *physics, Vec3 place, float scale, int owner);

// Adds a velocity to a body, or to all of a dummy, in the next step.
void sandbox_kick(Physics *physics, BodyId body, Vec3 velocity);
void sandbox_throw(Physics *physics, const Dummy *dummy, Vec3 velocity);

Vec3 sandbox_place(const Physics *physics, BodyId body);

// The velocity of a dummy's centre of mass.
Vec3 sandbox_velocity(const Physics *physics, const Dummy *dummy);

// A random vector, within ±`size` on each axis.
Vec3 sandbox_vector(Rng *rng, float size);
