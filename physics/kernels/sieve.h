// The sieve's stages, each finer than the last. Whether a test passes follows no pattern, so each
// stage goes through a whole list, and keeps what passes without a branch.
#pragma once

#include "physics/kernels/capsules.h"
#include "physics/lanes/gather.h"
#include "physics/state/state.h"

#define SIEVE_SLACK 1e-4f // m, for rounding: the contact's own test comes after

// The bounds of each capsule of a block.
typedef struct BlockBounds {
    float low[3][BLOCK_CAPSULES], high[3][BLOCK_CAPSULES];
} BlockBounds;

WIDE void store_vectors(float to[3][BLOCK_CAPSULES], int first, WideVec a) {
    wide_store(to[0] + first, a.x);
    wide_store(to[1] + first, a.y);
    wide_store(to[2] + first, a.z);
}

WIDE void bound_block(const CapsuleBlock *block, BlockBounds *bounds) {
    for (int first = 0; first < BLOCK_CAPSULES; first += LANE_WIDTH) {
        WideCapsule capsule = capsules_run(block, first);
        WideVec reach = capsule_reach(&capsule);
        store_vectors(bounds->low, first, wv_sub(capsule.center, reach));
        store_vectors(bounds->high, first, wv_add(capsule.center, reach));
    }
}

WIDE Bounds bounds_in(const BlockBounds *bounds, int lane) {
    return (Bounds){v3(bounds->low[0][lane], bounds->low[1][lane], bounds->low[2][lane]),
                    v3(bounds->high[0][lane], bounds->high[1][lane], bounds->high[2][lane])};
}

// A bit for each of a block's bounds that overlaps `other`.
WIDE unsigned bounds_within(const BlockBounds *bounds, Bounds other) {
    unsigned within = 0;
    for (int first = 0; first < BLOCK_CAPSULES; first += LANE_WIDTH)
        within |= mask_bits(wv_at_most(wv(other.low), vectors_run(bounds->high, first)) &
                            wv_at_most(vectors_run(bounds->low, first), wv(other.high)))
                  << first;
    return within;
}

// Adds the bodies of one block of a whose bounds overlap those of any in one block of b.
WIDE void sift_blocks(Sieve *sieve, int pair, const GroupExtent *a, int in_a, const GroupExtent *b,
                      int in_b) {
    BlockBounds mine, theirs;
    bound_block(&a->blocks.items[in_a], &mine);
    bound_block(&b->blocks.items[in_b], &theirs);
    array_reserve(&sieve->probes, sieve->probes.count + BLOCK_CAPSULES);
    Probe *probe = sieve->probes.items + sieve->probes.count;
    unsigned solid = b->blocks.items[in_b].solid;
    for (unsigned left = bounds_within(&mine, b->solid_bounds) & a->blocks.items[in_a].solid; left;
         left &= left - 1) {
        int lane = __builtin_ctz(left);
        unsigned targets = bounds_within(&theirs, bounds_in(&mine, lane)) & solid;
        *probe = (Probe){{pair, in_a * BLOCK_CAPSULES + lane, in_b * BLOCK_CAPSULES}, targets};
        probe += targets != 0;
    }
    sieve->probes.count = (int)(probe - sieve->probes.items);
}

// The pairs of bodies whose bounds overlap.
static void sift_bounds(const Physics *physics, Sieve *sieve) {
    sieve->probes.count = 0;
    for (int i = 0; i < sieve->pairs.count; i++) {
        const GroupExtent *a = &group_of(physics, sieve->pairs.items[i].a)->extent;
        const GroupExtent *b = &group_of(physics, sieve->pairs.items[i].b)->extent;
        for (int in_a = 0; in_a < a->blocks.count; in_a++)
            for (int in_b = 0; in_b < b->blocks.count; in_b++)
                sift_blocks(sieve, i, a, in_a, b, in_b);
    }
    array_reserve(&sieve->parts, (sieve->probes.count + 1) * BLOCK_CAPSULES);
    PartPair *part = sieve->parts.items;
    for (int i = 0; i < sieve->probes.count; i++) {
        enum { USUAL_TARGETS = 4 };
        Probe probe = sieve->probes.items[i];
        do {
            for (int k = 0; k < USUAL_TARGETS; k++) {
                *part = probe.first;
                part->in_b += __builtin_ctz(probe.targets | 1U << BLOCK_CAPSULES);
                part += probe.targets != 0;
                probe.targets &= probe.targets - 1;
            }
        } while (probe.targets);
    }
    sieve->parts.count = (int)(part - sieve->parts.items);
}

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
