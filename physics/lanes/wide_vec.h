// Vectors and rotations in lanes. Each function rounds as its namesake in base/vec.h does.
#pragma once

#include "physics/lanes/wide.h"

typedef struct WideVec {
    Wide x, y, z;
} WideVec;

typedef struct WideQuat {
    Wide x, y, z, w;
} WideQuat;

// A symmetric matrix.
typedef struct WideMatrix {
    Wide xx, yy, zz, xy, xz, yz;
} WideMatrix;

WIDE WideVec wv(Vec3 a) {
    return (WideVec){wide(a.x), wide(a.y), wide(a.z)};
}
WIDE Vec3 wv_lane(const WideVec *a, int lane) {
    return v3(wide_lane(&a->x, lane), wide_lane(&a->y, lane), wide_lane(&a->z, lane));
}
WIDE WideVec wv_add(WideVec a, WideVec b) {
    return (WideVec){a.x + b.x, a.y + b.y, a.z + b.z};
}
WIDE WideVec wv_sub(WideVec a, WideVec b) {
    return (WideVec){a.x - b.x, a.y - b.y, a.z - b.z};
}
WIDE WideVec wv_scale(WideVec a, Wide s) {
    return (WideVec){a.x * s, a.y * s, a.z * s};
}
WIDE WideVec wv_negate(WideVec a) {
    return (WideVec){-a.x, -a.y, -a.z};
}

// a + b × s, and a - b × s.
WIDE WideVec wv_mad(WideVec a, WideVec b, Wide s) {
    return wv_add(a, wv_scale(b, s));
}
WIDE WideVec wv_msub(WideVec a, WideVec b, Wide s) {
    return wv_sub(a, wv_scale(b, s));
}
WIDE Wide wv_dot(WideVec a, WideVec b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
WIDE WideVec wv_cross(WideVec a, WideVec b) {
    return (WideVec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
WIDE Wide wv_length(WideVec a) {
    return wide_sqrt(wv_dot(a, a));
}
WIDE WideVec wv_select(WideMask mask, WideVec yes, WideVec no) {
    return (WideVec){wide_select(mask, yes.x, no.x), wide_select(mask, yes.y, no.y),
                     wide_select(mask, yes.z, no.z)};
}
WIDE WideVec wv_unit_or(WideVec a, WideVec fallback) {
    Wide length = wv_length(a);
    return wv_select(wide_less(wide(1e-6f), length), wv_scale(a, 1 / length), fallback);
}
WIDE WideVec wv_limit(WideVec a, Wide most) {
    // Nearly always, which spares a root and a division.
    if (!mask_any(wide_less(0.99f * most * most, wv_dot(a, a)))) return a;
    Wide length = wv_length(a);
    return wv_select(wide_less(most, length), wv_scale(a, most / length), a);
}

WIDE WideVec wq_vector(WideQuat q) {
    return (WideVec){q.x, q.y, q.z};
}
WIDE WideQuat wq_mul(WideQuat a, WideQuat b) {
    return (WideQuat){(a.w * b.x + a.x * b.w) + (a.y * b.z - a.z * b.y),
                      (a.w * b.y + a.y * b.w) + (a.z * b.x - a.x * b.z),
                      (a.w * b.z + a.z * b.w) + (a.x * b.y - a.y * b.x),
                      (a.w * b.w - a.x * b.x) - (a.y * b.y + a.z * b.z)};
}
WIDE WideQuat wq_inverse(WideQuat q) {
    return (WideQuat){-q.x, -q.y, -q.z, q.w};
}
WIDE WideVec wq_rotate(WideQuat q, WideVec a) {
    WideVec twice = wv_scale(wv_cross(wq_vector(q), a), wide(2));
    return wv_add(wv_mad(a, twice, q.w), wv_cross(wq_vector(q), twice));
}

WIDE WideVec wm_times(const WideMatrix *m, WideVec a) {
    return (WideVec){m->xx * a.x + m->xy * a.y + m->xz * a.z,
                     m->xy * a.x + m->yy * a.y + m->yz * a.z,
                     m->xz * a.x + m->yz * a.y + m->zz * a.z};
}

// The inverse of a positive definite matrix, through its factors L D Lᵀ. A pivot that rounding has
// all but cancelled is raised, so the result errs on the small side.
WIDE WideMatrix wm_inverse(WideMatrix m) {
    const float least_pivot = 1e-5f; // of its diagonal member
    Wide first = 1 / m.xx, yx = m.xy * first, zx = m.xz * first;
    Wide second = 1 / wide_max(m.yy - yx * m.xy, least_pivot * m.yy);
    Wide rest = m.yz - zx * m.xy, zy = rest * second;
    Wide third = 1 / wide_max(m.zz - zx * m.xz - zy * rest, least_pivot * m.zz);
    Wide corner = yx * zy - zx;
    return (WideMatrix){.xx = first + yx * yx * second + corner * corner * third,
                        .yy = second + zy * zy * third,
                        .zz = third,
                        .xy = -(yx * second + corner * zy * third),
                        .xz = corner * third,
                        .yz = -(zy * third)};
}
