// What a ranged weapon shoots or throws.
#pragma once

#include "base/look.h"

typedef struct BlastDef {
    float radius; // m
    float speed;  // m/s given to a body at the centre
    float multiplier;
} BlastDef;

// How a projectile gets its speed.
typedef enum Release {
    RELEASE_LOOSE, // from a weapon that is pointed and drawn
    RELEASE_THROW, // from the hand, at the peak of a swing
    RELEASE_HURL,  // from the cup of a hinged arm
} Release;

// What a shot's look turns about.
typedef enum SpinAxis { SPIN_FLAT, SPIN_TUMBLE, SPIN_ROLL } SpinAxis;

enum { SHOT_MAX_COUNT = 32, SHOT_MAX_BALLS = 8, SHOT_MAX_BOUNCES = 7 };

typedef struct ShotDef {
    Release release;
    float speed;    // m/s, at most
    float range;    // m
    float spread;   // radians, one deviation
    int count;      // in one attack
    float scatter;  // radians, one deviation of each of them from the volley's aim
    float fan;      // radians from the first to the last
    float interval; // s between them
    float gravity;  // times the usual
    int bounce;     // how many times
    float rebound;  // share of its speed that a bounce leaves
    float homing;   // m/s²
    bool returns;
    float curve;  // radians off the line at which one that returns sets off
    float width;  // m, of a small one
    float draw;   // s of aiming before it is loosed
    float mass;   // kg
    float radius; // m: above 0 it is a rigid body
    float recoil; // N·s
    bool sticks;
    float linger; // s for which it stays stuck
    bool bowls;
    float fuse; // s from first touching something until the blast
    const BlastDef *blast;
    Look look;  // along +z, from the point; a body's from its centre
    float spin; // turns a second
    SpinAxis spin_axis;
    float furl; // the size of its look in the hand, as a share of that in the air
} ShotDef;

// The m/s² with which it falls as it sets off. One that returns is borne by the air.
static inline float shot_def_gravity(const ShotDef *shot) {
    return shot->returns ? 0 : GRAVITY * shot->gravity;
}

// Whether anything but the usual gravity acts on it in the air.
static inline bool shot_def_is_steered(const ShotDef *shot) {
    return shot->returns || shot->homing > 0 || shot->gravity != 1;
}

// Whether its shots leave one after another.
static inline bool shot_def_is_burst(const ShotDef *shot) {
    return shot->interval > 0 && shot->release != RELEASE_HURL;
}

// Whether it falls enough to be sent up and over.
bool shot_def_can_lob(const ShotDef *shot);

// One deviation of a single shot from the true line, in radians.
float shot_def_error(const ShotDef *shot);

// The metres within which most of a scattered volley falls on one man; else INFINITY.
float shot_def_tight_range(const ShotDef *shot);

extern const Schema shot_schema, blast_schema;
