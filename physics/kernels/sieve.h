// The sieve's stages, each finer than the last. Whether a test passes follows no pattern, so each
// stage goes through a whole list, and keeps what passes without a branch.
#pragma once

#include "physics/kernels/sieve_bounds.h"
#include "physics/lanes/gather.h"

#define SIEVE_SLACK 1e-4f // m, for rounding: the contact's own test comes after

// Moves the parts that have a bit, of `count` from `first` on, to follow those `kept` so far.
WIDE int keep_parts(PartPair *parts, int kept, int first, int count, unsigned bits) {
    for (int i = 0; i < count; i++) {
        parts[kept] = parts[first + i];
        kept += (int)(bits >> i & 1);
    }
    return kept;
}

WIDE void copy_capsule(CapsuleBlock *to, int lane, const Group *group, int number) {
    Capsule capsule = group_capsule(group, number);
    capsules_set(to, lane, &capsule);
}

// Those whose capsules overlap, as wide as they can move in a tick.
static void sift_capsules(const Physics *physics, Sieve *sieve) {
    PartPair *parts = sieve->parts.items;
    CapsuleBlock mine = {0}, theirs = {0};
    int kept = 0;
    for (int first = 0; first < sieve->parts.count; first += BLOCK_CAPSULES) {
        int count = mini(sieve->parts.count - first, BLOCK_CAPSULES);
        for (int lane = 0; lane < count; lane++) {
            PartPair part = parts[first + lane];
            GroupPair pair = sieve->pairs.items[part.pair];
            copy_capsule(&mine, lane, group_of(physics, pair.a), part.in_a);
            copy_capsule(&theirs, lane, group_of(physics, pair.b), part.in_b);
        }
        unsigned overlaps = 0;
        for (int lane = 0; lane < count; lane += LANE_WIDTH) {
            WideCapsule a = capsules_run(&mine, lane), b = capsules_run(&theirs, lane);
            overlaps |= mask_bits(wide_at_most(capsules_gap(&a, &b, wide_nearest(&a, &b)), wide(0)))
                        << lane;
        }
        kept = keep_parts(parts, kept, first, count, overlaps);
    }
    sieve->parts.count = kept;
}

// One side of some pairs of bodies.
typedef struct Movers {
    WideCapsule capsule;
    WideMask round; // it is a capsule
    WideVec velocity, spin;
    WideVec gain; // of velocity, from its forces
} Movers;

WIDE Movers movers_gather(const WidePlaces *bodies) {
    WideQuat hull = GATHER(bodies, Body, hull_half), spin = GATHER(bodies, Body, state.spin);
    return (Movers){
        .capsule = {GATHER_VEC(bodies, Body, state.pose.position),
                    wq_rotate(GATHER(bodies, Body, state.pose.rotation), wq_vector(hull)), hull.w},
        .round = wide_holds(GATHER(bodies, Body, state.shape.kind).x, SHAPE_CAPSULE),
        .velocity = GATHER_VEC(bodies, Body, state.velocity),
        .spin = wq_vector(spin),
        .gain = wv_scale(GATHER_VEC(bodies, Body, controls.force), TICK_SECONDS / spin.w)};
}

WIDE WideVec mover_velocity_at(const Movers *mover, WideVec point) {
    return wv_add(mover->velocity, wv_cross(mover->spin, wv_sub(point, mover->capsule.center)));
}

// Where two capsules cannot close their gap in a tick, by the rule of contact_make.
WIDE WideMask stay_apart(const Movers *a, const Movers *b) {
    WideNearest at = wide_nearest(&a->capsule, &b->capsule);
    WideVec on_b = wv_mad(b->capsule.center, b->capsule.half, at.on_b);
    WideVec line = wv_sub(wv_mad(a->capsule.center, a->capsule.half, at.on_a), on_b);
    Wide distance = wv_length(line), gap = distance - a->capsule.radius - b->capsule.radius;
    WideVec normal = wv_scale(line, 1 / distance), point = wv_mad(on_b, normal, b->capsule.radius);
    Wide closing =
        wv_dot(wv_sub(mover_velocity_at(b, point), mover_velocity_at(a, point)), normal) +
        wide_max(wv_dot(wv_sub(b->gain, a->gain), normal), wide(0));
    Wide reach = (CONTACT_SKIN + SIEVE_SLACK) + wide_max(closing, wide(0)) * TICK_SECONDS;
    return a->round & b->round & wide_less(reach, gap);
}

// Those that may close their gap.
static void sift_motions(const Physics *physics, Sieve *sieve) {
    PartPair *parts = sieve->parts.items;
    int kept = 0;
    for (int first = 0; first < sieve->parts.count; first += LANE_WIDTH) {
        int count = mini(sieve->parts.count - first, LANE_WIDTH);
        WidePlaces a, b;
        EACH_LANE (lane) {
            PartPair part = parts[first + mini(lane, count - 1)];
            GroupPair pair = sieve->pairs.items[part.pair];
            a.at[lane] =
                body_of(physics, group_of(physics, pair.a)->makeup.bodies.items[part.in_a]);
            b.at[lane] =
                body_of(physics, group_of(physics, pair.b)->makeup.bodies.items[part.in_b]);
        }
        Movers mine = movers_gather(&a), theirs = movers_gather(&b);
        kept = keep_parts(parts, kept, first, count, ~mask_bits(stay_apart(&mine, &theirs)));
    }
    sieve->parts.count = kept;
}

static void sift_pairs(const Physics *physics, Sieve *sieve) {
    sift_bounds(physics, sieve);
    sift_capsules(physics, sieve);
    sift_motions(physics, sieve);
}
