// Arcs, and what lies on them.
#pragma once

#include "physics/query.h"
#include "weapons/course.h"

#define BALLISTICS_LOB DEGREES(42)

typedef struct Arc {
    Vec3 from, velocity;
    float seconds; // until it reaches its target
    float gravity; // m/s²
} Arc;

// The arc to a target that keeps its level velocity. A flat one leaves at `speed`; a lob leaves at
// BALLISTICS_LOB or steeper, and no faster than it must. One that cannot reach goes as far as it
// can.
Arc ballistics_solve(Vec3 from, Vec3 target, Vec3 target_velocity, float speed, float gravity,
                     bool lob);

// Where an arc is after some seconds.
Vec3 ballistics_point(const Arc *arc, float seconds);

// What a projectile passes through.
typedef struct Passage {
    const WeaponRules *rules;
    int shooter;          // and those whom it may not hurt
    const Course *course; // those whom it has struck
    bool corpses;
} Passage;

bool ballistics_passes(const Passage *passage, Tag tag);

// The nearest thing on a line that would stop a projectile.
bool ballistics_cast(const Physics *physics, const Passage *passage, Vec3 from, Vec3 to,
                     unsigned layers, Touch *touch);

// Whether a shooter's arc is free of scenery, and of friends whom it could hurt, with room for the
// shot's size and error. `rules` may be NULL.
bool ballistics_clear(const Physics *physics, const WeaponRules *rules, const Weapon *weapon,
                      const Arc *arc);

// The same for a shot that returns, sent from `from` through `aim` with a `bend` (see
// course_set_off). Scenery may stop it on its way back, but no friend may.
bool ballistics_circuit_clear(const Physics *physics, const WeaponRules *rules,
                              const Weapon *weapon, Vec3 from, Vec3 aim, int bend);
