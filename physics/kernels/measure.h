// A group's extent and the gaps in its joints, in lanes.
#pragma once

#include "physics/kernels/capsules.h"
#include "physics/lanes/gather.h"
#include "physics/state/state.h"

#include <float.h>

// Bounds for each lane, to be joined at the end.
typedef struct WideBounds {
    WideVec low, high;
} WideBounds;

WIDE void join_bounds(WideBounds *bounds, WideMask mask, WideVec low, WideVec high) {
    WideVec least = bounds->low, most = bounds->high;
    bounds->low = wv_select(
        mask,
        (WideVec){wide_min(least.x, low.x), wide_min(least.y, low.y), wide_min(least.z, low.z)},
        least);
    bounds->high = wv_select(
        mask,
        (WideVec){wide_max(most.x, high.x), wide_max(most.y, high.y), wide_max(most.z, high.z)},
        most);
}

WIDE Bounds bounds_of_all(const WideBounds *bounds) {
    return (Bounds){
        v3(wide_least(bounds->low.x), wide_least(bounds->low.y), wide_least(bounds->low.z)),
        v3(wide_most(bounds->high.x), wide_most(bounds->high.y), wide_most(bounds->high.z))};
}

WIDE void store_capsules(CapsuleBlock *block, int first, const WideCapsule *capsule,
                         WideMask used) {
    const Wide centers[] = {capsule->center.x, capsule->center.y, capsule->center.z};
    const Wide halves[] = {capsule->half.x, capsule->half.y, capsule->half.z};
    for (int k = 0; k < 3; k++) {
        wide_store(block->center[k] + first, wide_if(used, centers[k]));
        wide_store(block->half[k] + first, wide_if(used, halves[k]));
    }
    wide_store(block->radius + first, wide_if(used, capsule->radius));
}

static void measure_mass(const Physics *physics, Group *group) {
    Vec3 moment = V3_ZERO;
    float mass = 0;
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        const BodyState *state = &body_of(physics, group->makeup.bodies.items[i])->state;
        moment = v3_mad(moment, state->pose.position, state->mass);
        mass += state->mass;
    }
    group->extent.center = v3_scale(moment, 1 / maxf(mass, FLT_MIN));
    group->extent.mass = mass;
}

static void measure_group(const Physics *physics, Group *group) {
    const Indices *members = &group->makeup.bodies;
    WideBounds all = {wv(BOUNDS_EMPTY.low), wv(BOUNDS_EMPTY.high)}, solid = all;
    Wide fastest = wide(0);
    for (int first = 0; first < members->count; first += LANE_WIDTH) {
        // Spare lanes repeat the last body.
        WidePlaces bodies;
        EACH_LANE (lane)
            bodies.at[lane] =
                body_of(physics, members->items[mini(first + lane, members->count - 1)]);
        WideQuat own = GATHER(&bodies, Body, hull_half), tag = GATHER(&bodies, Body, extent);
        Wide speed = wv_length(GATHER_VEC(&bodies, Body, state.velocity)) +
                     wv_length(GATHER_VEC(&bodies, Body, state.spin)) * tag.x;
        WideCapsule capsule = {
            GATHER_VEC(&bodies, Body, state.pose.position),
            wq_rotate(GATHER(&bodies, Body, state.pose.rotation), wq_vector(own)),
            own.w + (CONTACT_SKIN + speed * TICK_SECONDS)};
        CapsuleBlock *block = &group->extent.blocks.items[first / BLOCK_CAPSULES];
        WideMask used = mask_first(members->count - first);
        store_capsules(block, first % BLOCK_CAPSULES, &capsule, used);
        WideVec reach = capsule_reach(&capsule);
        WideVec low = wv_sub(capsule.center, reach), high = wv_add(capsule.center, reach);
        join_bounds(&all, used, low, high);
        join_bounds(&solid, mask_from_bits(block->solid >> first % BLOCK_CAPSULES), low, high);
        fastest = wide_max(fastest, speed);
    }
    group->extent.bounds = bounds_of_all(&all);
    group->extent.solid_bounds = bounds_of_all(&solid);
    group->extent.speed = wide_most(fastest);
    measure_mass(physics, group);
}

WIDE WideVec anchor_of(const WidePlaces *bodies, WideVec local) {
    return wv_add(GATHER_VEC(bodies, Body, state.pose.position),
                  wq_rotate(GATHER(bodies, Body, state.pose.rotation), local));
}

static float widest_gap(const Physics *physics, const Group *group) {
    const Indices *members = &group->makeup.joints;
    Wide widest = wide(0);
    for (int first = 0; first < members->count; first += LANE_WIDTH) {
        WidePlaces joints, a, b;
        EACH_LANE (lane) {
            Joint *joint =
                &physics->joints.items[members->items[mini(first + lane, members->count - 1)]];
            joints.at[lane] = joint;
            a.at[lane] = body_of(physics, joint->a);
            b.at[lane] = body_of(physics, joint->b);
        }
        WideVec gap = wv_sub(anchor_of(&a, GATHER_VEC(&joints, Joint, anchor_a)),
                             anchor_of(&b, GATHER_VEC(&joints, Joint, anchor_b)));
        widest = wide_max(widest, wv_dot(gap, gap));
    }
    return sqrtf(wide_most(widest));
}
