// Vectors and rotations. SI units, Z up; a unit faces its own +x and its left is +y.
//
// cglm gives the types and the sums that can round only one way. Its quaternions and matrices call
// libm, fuse multiplications with additions where they can and change between versions, so the
// simulation uses these; tests/check_maths has the list.
#pragma once

#include "base/maths.h"

#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <math.h>
#include <stdbool.h>

typedef vec2s Vec2;
typedef vec3s Vec3;
typedef versors Quat; // xyzw

typedef struct Pose {
    Vec3 position;
    Quat rotation;
} Pose;

#define PI GLM_PIf
#define TICKS_PER_SECOND 60
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)

static inline int ticks_in(float seconds) {
    return (int)lroundf(seconds * TICKS_PER_SECOND);
}
#define GRAVITY 9.81f // m/s²
#define DEGREES(angle) ((angle) * (PI / 180.0f))

#define V3_ZERO ((Vec3){{0, 0, 0}})
#define V3_X ((Vec3){{1, 0, 0}})
#define V3_Y ((Vec3){{0, 1, 0}})
#define V3_UP ((Vec3){{0, 0, 1}})
#define QUAT_IDENTITY ((Quat){{0, 0, 0, 1}})

static inline float minf(float a, float b) {
    return a < b ? a : b;
}
static inline float maxf(float a, float b) {
    return a > b ? a : b;
}
static inline float clampf(float value, float low, float high) {
    return minf(maxf(value, low), high);
}
static inline float lerpf(float from, float to, float t) {
    return from + (to - from) * t;
}
static inline int mini(int a, int b) {
    return a < b ? a : b;
}
static inline int maxi(int a, int b) {
    return a > b ? a : b;
}
static inline int clampi(int value, int low, int high) {
    return mini(maxi(value, low), high);
}

// The same angle in -π..π.
static inline float angle_wrap(float angle) {
    return angle - 2 * PI * floorf((angle + PI) / (2 * PI));
}

static inline Vec3 v3(float x, float y, float z) {
    return (Vec3){{x, y, z}};
}
static inline Vec3 v3_add(Vec3 a, Vec3 b) {
    return glms_vec3_add(a, b);
}
static inline Vec3 v3_sub(Vec3 a, Vec3 b) {
    return glms_vec3_sub(a, b);
}
static inline Vec3 v3_scale(Vec3 a, float s) {
    return glms_vec3_scale(a, s);
}

// a + b × s.
static inline Vec3 v3_mad(Vec3 a, Vec3 b, float s) {
    return glms_vec3_muladds(b, s, a);
}
static inline float v3_dot(Vec3 a, Vec3 b) {
    return glms_vec3_dot(a, b);
}
static inline Vec3 v3_cross(Vec3 a, Vec3 b) {
    return glms_vec3_cross(a, b);
}
static inline float v3_length(Vec3 a) {
    return glms_vec3_norm(a);
}
static inline float v3_distance(Vec3 a, Vec3 b) {
    return v3_length(v3_sub(a, b));
}
static inline Vec3 v3_lerp(Vec3 from, Vec3 to, float t) {
    return v3_mad(from, v3_sub(to, from), t);
}

// `a` without its height.
static inline Vec3 v3_flat(Vec3 a) {
    return v3(a.x, a.y, 0);
}

// The direction of `a`, or `fallback` when it is too short to have one.
static inline Vec3 v3_unit_or(Vec3 a, Vec3 fallback) {
    float length = v3_length(a);
    return length > 1e-6f ? v3_scale(a, 1 / length) : fallback;
}

// `a`, shortened to `most` if it is longer.
static inline Vec3 v3_limit(Vec3 a, float most) {
    float length = v3_length(a);
    return length > most ? v3_scale(a, most / length) : a;
}

// The level direction `yaw` radians from +x toward +y.
static inline Vec3 v3_from_yaw(float yaw) {
    SinCos turn = maths_sincos(yaw);
    return v3(turn.cos, turn.sin, 0);
}
static inline float v3_yaw(Vec3 a) {
    return maths_atan2(a.y, a.x);
}

// The angle between two vectors, in 0..π; 0 if either is zero.
static inline float v3_angle(Vec3 a, Vec3 b) {
    return maths_atan2(v3_length(v3_cross(a, b)), v3_dot(a, b) + 0.0f);
}
static inline bool v3_finite(Vec3 a) {
    return isfinite(a.x) && isfinite(a.y) && isfinite(a.z);
}

static inline Quat quat_mul(Quat a, Quat b) {
    return (Quat){{(a.w * b.x + a.x * b.w) + (a.y * b.z - a.z * b.y),
                   (a.w * b.y + a.y * b.w) + (a.z * b.x - a.x * b.z),
                   (a.w * b.z + a.z * b.w) + (a.x * b.y - a.y * b.x),
                   (a.w * b.w - a.x * b.x) - (a.y * b.y + a.z * b.z)}};
}
static inline float quat_dot(Quat a, Quat b) {
    return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w);
}
static inline float quat_length(Quat q) {
    return sqrtf(quat_dot(q, q));
}

// Of length 1; no rotation if `q` is zero.
static inline Quat quat_normalize(Quat q) {
    float length = quat_length(q);
    if (length == 0) return QUAT_IDENTITY;
    return (Quat){{q.x / length, q.y / length, q.z / length, q.w / length}};
}
static inline Quat quat_inverse(Quat q) {
    return (Quat){{-q.x, -q.y, -q.z, q.w}};
}
static inline Quat quat_axis_angle(Vec3 axis, float angle) {
    SinCos half = maths_sincos(angle / 2);
    Vec3 along = v3_scale(v3_unit_or(axis, V3_ZERO), half.sin);
    return (Quat){{along.x, along.y, along.z, half.cos}};
}
static inline Quat quat_from_yaw(float yaw) {
    SinCos half = maths_sincos(yaw / 2);
    return (Quat){{0, 0, half.sin, half.cos}};
}

// The shortest turn that takes one direction to another. Both are of length 1.
static inline Quat quat_between(Vec3 from, Vec3 to) {
    float w = 1 + v3_dot(from, to);
    bool opposed = w < 1e-6f; // then any axis across them will do
    Vec3 axis = v3_cross(from, !opposed ? to : fabsf(from.z) < 0.7f ? V3_UP : V3_X);
    return quat_normalize((Quat){{axis.x, axis.y, axis.z, opposed ? 0 : w}});
}

// The rotation that takes x, y and z to these, which are square to each other and of length 1.
static inline Quat quat_from_axes(Vec3 x, Vec3 y, Vec3 z) {
    // Each row is the quaternion times 4 of one of its own members. The longest rounds least.
    const Quat rows[] = {{{1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y}},
                         {{x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z}},
                         {{z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x}},
                         {{y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}}};
    int best = 3;
    for (int k = 0; k < 3; k++)
        if (rows[k].raw[k] > rows[best].raw[best]) best = k;
    return quat_normalize(rows[best]);
}

// Turns about x, then y, then z, all fixed axes.
static inline Quat quat_from_euler(Vec3 angles) {
    return quat_mul(quat_from_yaw(angles.z),
                    quat_mul(quat_axis_angle(V3_Y, angles.y), quat_axis_angle(V3_X, angles.x)));
}

// Assumes a unit quaternion; cglm's version normalises on every call.
static inline Vec3 quat_rotate(Quat q, Vec3 a) {
    Vec3 axis = v3(q.x, q.y, q.z);
    Vec3 twice = v3_scale(v3_cross(axis, a), 2);
    return v3_add(v3_mad(a, twice, q.w), v3_cross(axis, twice));
}

// The shortest turn from one rotation to another, in the world: along its axis, 2 sin(angle / 2)
// long, which is the angle itself for small turns.
static inline Vec3 quat_error(Quat from, Quat to) {
    Quat turn = quat_mul(to, quat_inverse(from));
    return v3_scale(v3(turn.x, turn.y, turn.z), turn.w < 0 ? -2.0f : 2.0f);
}

// A point of the pose's own frame, in the world.
static inline Vec3 pose_point(Pose pose, Vec3 local) {
    return v3_add(pose.position, quat_rotate(pose.rotation, local));
}

// A point of the world, in the pose's own frame.
static inline Vec3 pose_local(Pose pose, Vec3 point) {
    return quat_rotate(quat_inverse(pose.rotation), v3_sub(point, pose.position));
}

// `local`, given in the frame of `parent`, in the world.
static inline Pose pose_mul(Pose parent, Pose local) {
    return (Pose){pose_point(parent, local.position), quat_mul(parent.rotation, local.rotation)};
}
