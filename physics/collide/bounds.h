// Boxes along the world's axes.
#pragma once

#include "base/vec.h"

typedef struct Bounds {
    Vec3 low, high;
} Bounds;

#define BOUNDS_EMPTY                                                                               \
    ((Bounds){{{INFINITY, INFINITY, INFINITY}}, {{-INFINITY, -INFINITY, -INFINITY}}})

static inline Vec3 v3_abs(Vec3 a) {
    return v3(fabsf(a.x), fabsf(a.y), fabsf(a.z));
}

// Around the line centre ± half, with `margin` to spare on every side.
static inline Bounds bounds_around(Vec3 center, Vec3 half, float margin) {
    Vec3 reach = v3_add(v3_abs(half), v3(margin, margin, margin));
    return (Bounds){v3_sub(center, reach), v3_add(center, reach)};
}

static inline Bounds bounds_widen(Bounds a, float margin) {
    Vec3 extra = v3(margin, margin, margin);
    return (Bounds){v3_sub(a.low, extra), v3_add(a.high, extra)};
}

static inline bool bounds_overlap(const Bounds *a, const Bounds *b) {
    return (a->low.x <= b->high.x) & (b->low.x <= a->high.x) & (a->low.y <= b->high.y) &
           (b->low.y <= a->high.y) & (a->low.z <= b->high.z) & (b->low.z <= a->high.z);
}
