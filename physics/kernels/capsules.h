// Capsules against capsules and bounds, in lanes.
#pragma once

#include "physics/collide/capsules.h"
#include "physics/lanes/wide_vec.h"

typedef struct WideCapsule {
    WideVec center, half;
    Wide radius;
} WideCapsule;

typedef struct WideNearest {
    Wide on_a, on_b;
} WideNearest;

// The first lane of each run of a block that holds any of `bits`.
#define EACH_RUN(first, bits) for (int first = 0; (bits) >> first; first += LANE_WIDTH)

WIDE WideVec vectors_run(const float from[3][BLOCK_CAPSULES], int first) {
    return (WideVec){wide_load(from[0] + first), wide_load(from[1] + first),
                     wide_load(from[2] + first)};
}

WIDE WideCapsule capsules_run(const CapsuleBlock *block, int first) {
    return (WideCapsule){vectors_run(block->center, first), vectors_run(block->half, first),
                         wide_load(block->radius + first)};
}

WIDE Wide share_of_axis(Wide above, Wide below) {
    return wide_clamp(above / wide_max(below, wide(CAPSULES_TINY)), wide(-1), wide(1));
}

// As capsules_nearest.
WIDE WideNearest wide_nearest(const WideCapsule *a, const WideCapsule *b) {
    WideVec apart = wv_sub(b->center, a->center);
    Wide aa = wv_dot(a->half, a->half), bb = wv_dot(b->half, b->half);
    Wide ab = wv_dot(a->half, b->half);
    Wide ad = wv_dot(a->half, apart), bd = wv_dot(b->half, apart);
    Wide on_b = share_of_axis(share_of_axis(ad * bb - bd * ab, aa * bb - ab * ab) * ab - bd, bb);
    return (WideNearest){share_of_axis(on_b * ab + ad, aa), on_b};
}

// The distance between their surfaces.
WIDE Wide capsules_gap(const WideCapsule *a, const WideCapsule *b, WideNearest at) {
    WideVec line =
        wv_msub(wv_mad(wv_sub(b->center, a->center), b->half, at.on_b), a->half, at.on_a);
    return wv_length(line) - (a->radius + b->radius);
}

static inline unsigned test_capsules(const Capsule *probe, const CapsuleBlock *block,
                                     float gaps[BLOCK_CAPSULES]) {
    WideCapsule mine = {wv(probe->center), wv(probe->half), wide(probe->radius)};
    unsigned overlaps = 0;
    EACH_RUN (first, block->used) {
        WideCapsule theirs = capsules_run(block, first);
        Wide gap = capsules_gap(&mine, &theirs, wide_nearest(&mine, &theirs));
        wide_store(gaps + first, gap);
        overlaps |= mask_bits(wide_at_most(gap, wide(0))) << first;
    }
    return overlaps & block->used;
}

// Half of each side of a capsule's bounds.
WIDE WideVec capsule_reach(const WideCapsule *capsule) {
    return (WideVec){wide_abs(capsule->half.x) + capsule->radius,
                     wide_abs(capsule->half.y) + capsule->radius,
                     wide_abs(capsule->half.z) + capsule->radius};
}

WIDE WideMask wv_at_most(WideVec a, WideVec b) {
    return wide_at_most(a.x, b.x) & wide_at_most(a.y, b.y) & wide_at_most(a.z, b.z);
}

static inline unsigned capsules_within(const CapsuleBlock *block, const Bounds *bounds) {
    unsigned within = 0;
    EACH_RUN (first, block->used) {
        WideCapsule capsule = capsules_run(block, first);
        WideVec reach = capsule_reach(&capsule);
        within |= mask_bits(wv_at_most(wv(bounds->low), wv_add(capsule.center, reach)) &
                            wv_at_most(wv_sub(capsule.center, reach), wv(bounds->high)))
                  << first;
    }
    return within & block->used;
}
