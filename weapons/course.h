// The flight of shots that do more than fall: those that home, return or weigh less. Small shots
// and balls steer alike. Private to weapons/.
#pragma once

#include "weapons/weapon.h"

typedef enum Leg {
    LEG_OUT,
    LEG_TURN, // it is making for home, and still passes those whom it struck on the way out
    LEG_HOME,
    LEG_SPENT, // it steers no more, and falls as anything does
} Leg;

typedef struct Course {
    Leg leg;
    Vec3 goal;                      // where it was aimed
    BodyId quarry;                  // the torso that it homes on, if any
    int blind;                      // ticks until it may look for another
    float flown;                    // m
    float struck;                   // what `flown` was when it last struck somebody
    int bounces;                    // so far
    int victims[SWING_MAX_VICTIMS]; // the latest on this leg, each of whom it hurts once
    int victim_count;
} Course;

// The most that a weapon's shot leaves with, in m/s, for a wielder of some scale.
static inline float course_top_speed(const ShotDef *shot, float scale) {
    return shot->speed * minf(sqrtf(scale), 1);
}

// Whether it is one that returns, and is still on its way.
static inline bool course_is_circuit(const Course *course, const ShotDef *shot) {
    return shot->returns && course->leg != LEG_SPENT;
}

// The m/s² with which it falls.
float course_gravity(const Course *course, const ShotDef *shot);

// Whether it has struck a unit on this leg.
bool course_spares(const Course *course, int unit);

// Notes that it has, so that it goes on to another.
void course_note_victim(Course *course, int unit);

// The velocity that a shot that returns has a tick later. It curves out through its goal, wheels,
// and curves back to `home`.
Vec3 course_circuit(Course *course, const ShotDef *shot, float scale, Vec3 position, Vec3 velocity,
                    Vec3 home);

// The same for one that homes, before gravity: `offset` leads to a quarry that moves at `drift`.
Vec3 course_home(const Course *course, const ShotDef *shot, Vec3 velocity, Vec3 offset, Vec3 drift);

// The velocity with which a shot that returns sets off, to curve through a point at `offset`.
// `bend` is 1 to go out on the right, -1 on the left, and 0 to go straight.
Vec3 course_set_off(const ShotDef *shot, float scale, Vec3 offset, int bend);

// For copying and hashing: see base/state.h.
extern const StateType course_state;
