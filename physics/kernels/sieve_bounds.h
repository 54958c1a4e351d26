// The sieve's first stage, which needs no division: boxes along the world's axes.
#pragma once

#include "physics/kernels/capsules.h"
#include "physics/state/state.h"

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

// Makes a part of each target of each probe. They are written four at a time, whether there are so
// many or not, so that the loop mostly runs once.
static void list_parts(Sieve *sieve) {
    enum { USUAL_TARGETS = 4 };
    array_reserve(&sieve->parts, (sieve->probes.count + 1) * BLOCK_CAPSULES);
    PartPair *part = sieve->parts.items;
    for (int i = 0; i < sieve->probes.count; i++) {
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
    list_parts(sieve);
}
