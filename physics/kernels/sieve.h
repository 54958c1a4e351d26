// The sieve's stages, each finer than the last. Whether a test passes follows no pattern, so each
// stage goes through a whole list, and keeps what passes without a branch.
#pragma once

#include "physics/kernels/capsules.h"
#include "physics/lanes/gather.h"
#include "physics/state/state.h"

#define SIEVE_SLACK 1e-4f // m, for rounding: the contact's own test comes after

// The bodies of each group that reach into the other's bounds.
static void sift_blocks(const Physics *physics, Sieve *sieve) {
    sieve->blocks.count = 0;
    for (int i = 0; i < sieve->pairs.count; i++) {
        const GroupExtent *a = &group_of(physics, sieve->pairs.items[i].a)->extent;
        const GroupExtent *b = &group_of(physics, sieve->pairs.items[i].b)->extent;
        array_reserve(&sieve->blocks, sieve->blocks.count + a->blocks.count * b->blocks.count);
        for (int in_a = 0; in_a < a->blocks.count; in_a++) {
            const CapsuleBlock *mine = &a->blocks.items[in_a];
            unsigned probes = capsules_within(mine, &b->solid_bounds) & mine->solid;
            for (int in_b = 0; in_b < b->blocks.count; in_b++) {
                const CapsuleBlock *theirs = &b->blocks.items[in_b];
                unsigned targets = capsules_within(theirs, &a->solid_bounds) & theirs->solid;
                sieve->blocks.items[sieve->blocks.count] =
                    (BlockPair){i, in_a * BLOCK_CAPSULES, in_b * BLOCK_CAPSULES, (uint16_t)probes,
                                (uint16_t)targets};
                sieve->blocks.count += (probes != 0) & (targets != 0);
            }
        }
    }
}

// Those whose capsules overlap, as wide as they can move in a tick. Each entry has one probe.
static void sift_probes(const Physics *physics, Sieve *sieve) {
    sieve->probes.count = 0;
    for (int i = 0; i < sieve->blocks.count; i++) {
        BlockPair block = sieve->blocks.items[i];
        array_reserve(&sieve->probes, sieve->probes.count + BLOCK_CAPSULES);
        for (unsigned left = block.probes; left; left &= left - 1)
            sieve->probes.items[sieve->probes.count++] = (BlockPair){
                block.pair, block.first_a + __builtin_ctz(left), block.first_b, 1, block.targets};
    }
    int kept = 0;
    for (int i = 0; i < sieve->probes.count; i++) {
        BlockPair entry = sieve->probes.items[i];
        GroupPair pair = sieve->pairs.items[entry.pair];
        const Group *a = group_of(physics, pair.a);
        memory_prefetch(body_of(physics, a->makeup.bodies.items[entry.first_a]),
                        offsetof(Body, controls.torque));
        Capsule probe = group_capsule(a, entry.first_a);
        const CapsuleBlock *blocks = group_of(physics, pair.b)->extent.blocks.items;
        float gaps[BLOCK_CAPSULES];
        entry.targets &=
            (uint16_t)test_capsules(&probe, &blocks[entry.first_b / BLOCK_CAPSULES], gaps);
        sieve->probes.items[kept] = entry;
        kept += entry.targets != 0;
    }
    sieve->probes.count = kept;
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

static void sift_parts(const Physics *physics, Sieve *sieve) {
    sieve->parts.count = 0;
    for (int i = 0; i < sieve->probes.count; i++) {
        BlockPair entry = sieve->probes.items[i];
        array_reserve(&sieve->parts, sieve->parts.count + BLOCK_CAPSULES);
        for (unsigned left = entry.targets; left; left &= left - 1)
            sieve->parts.items[sieve->parts.count++] =
                (PartPair){entry.pair, entry.first_a, entry.first_b + __builtin_ctz(left)};
    }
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
        unsigned near = ~mask_bits(stay_apart(&mine, &theirs));
        for (int lane = 0; lane < count; lane++) {
            parts[kept] = parts[first + lane];
            kept += (int)(near >> lane & 1);
        }
    }
    sieve->parts.count = kept;
}

static void sift_pairs(const Physics *physics, Sieve *sieve) {
    sift_blocks(physics, sieve);
    sift_probes(physics, sieve);
    sift_parts(physics, sieve);
}
