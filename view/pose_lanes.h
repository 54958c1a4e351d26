// The sums on poses that a frame does for every body and piece, four numbers at a time. They may
// round otherwise than those of base/vec.h, so they are only for drawing.
#pragma once

#include "base/vec.h"

#include <string.h>

typedef float Four __attribute__((vector_size(4 * sizeof(float))));

// The position, and a fourth number that means nothing.
static inline Four four_position(const Pose *pose) {
    Four four;
    memcpy(&four, pose, sizeof four);
    return four;
}

static inline Four four_rotation(const Pose *pose) {
    Four four;
    memcpy(&four, &pose->rotation, sizeof four);
    return four;
}

static inline void four_store(Pose *pose, Four position, Four rotation) {
    memcpy(pose, &position, sizeof position);
    memcpy(&pose->rotation, &rotation, sizeof rotation);
}

#define FOUR_PICK(four, a, b, c, d) ((Four){(four)[a], (four)[b], (four)[c], (four)[d]})

static inline float four_dot(Four a, Four b) {
    Four products = a * b, pairs = products + FOUR_PICK(products, 2, 3, 0, 1);
    return (pairs + FOUR_PICK(pairs, 1, 0, 3, 2))[0];
}

// Of the first three numbers; the fourth is 0.
static inline Four four_cross(Four a, Four b) {
    Four turned = a * FOUR_PICK(b, 1, 2, 0, 3) - FOUR_PICK(a, 1, 2, 0, 3) * b;
    return FOUR_PICK(turned, 1, 2, 0, 3);
}

// As pose_mul.
static inline void pose_lanes_mul(Pose *out, const Pose *parent, const Pose *local) {
    Four q = four_rotation(parent), r = four_rotation(local), at = four_position(local);
    Four w = FOUR_PICK(q, 3, 3, 3, 3), twice = four_cross(q, at + at);
    Four both = FOUR_PICK(q, 0, 1, 2, 0) * FOUR_PICK(r, 3, 3, 3, 0) +
                FOUR_PICK(q, 1, 2, 0, 1) * FOUR_PICK(r, 2, 0, 1, 1);
    four_store(out, four_position(parent) + at + w * twice + four_cross(q, twice),
               w * r + both * (Four){1, 1, 1, -1} -
                   FOUR_PICK(q, 2, 0, 1, 2) * FOUR_PICK(r, 1, 2, 0, 2));
}

// As pose_blend, between rotations of length 1.
static inline void pose_lanes_blend(Pose *out, const Pose *from, const Pose *to, float blend) {
    Four a = four_rotation(from), b = four_rotation(to), start = four_position(from);
    Four mixed = a * (1 - blend) + b * copysignf(blend, four_dot(a, b));
    four_store(out, start + (four_position(to) - start) * blend,
               mixed / sqrtf(four_dot(mixed, mixed)));
}
