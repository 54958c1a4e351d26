// One collision, gathered from the impacts of the few ticks that it lasts.
#pragma once

#include "base/state.h"
#include "weapons/hit.h"

#define COLLISION_STRUCK_MASS 25.0f // kg of a man that a blow sets moving while it lasts

enum { LONGEST_BLOW = 3 }; // ticks, of a weapon or a ball

typedef struct Collision {
    Impact first;  // the hardest of its first tick; its normal points into what is struck
    float impulse; // N·s along that normal
    float seconds; // in contact, up to the last tick
    int ticks;     // that are over
    // In this tick.
    float fresh_impulse, fresh_seconds;
} Collision;

// The same impact as its `b` has it.
Impact impact_reversed(const Impact *impact);

// Adds one of this tick's impacts on what is struck.
void collision_add(Collision *collision, const Impact *impact);

// Ends this tick, and returns whether it brought any impulse.
bool collision_tick(Collision *collision);

// Gives a hit the collision's place, direction, speed, impulse and time in contact. The solver
// cannot tell a time that is shorter than a tick, and the true one is `hardness` times as short.
void collision_describe(const Collision *collision, float hardness, Hit *hit);

// The hardness with which a thing of `mass` strikes a man as if all of it stopped in one tick,
// when the solver finds `behind` kg behind the point of contact and `struck` kg before it.
float collision_hardness(float mass, float behind, float struck);

// For copying and hashing: see base/state.h.
extern const StateType collision_state;
