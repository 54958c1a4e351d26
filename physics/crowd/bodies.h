// The crowd solver's bodies: from their state into slots, and back.
#pragma once

#include "physics/crowd/crowd.h"
#include "physics/lanes/gather.h"

// Before the bodies' slots are that of the world, which is NONE, and one that is never read.
enum { SPARE_SLOT = NONE - 1 };

// One step of one system.
typedef struct CrowdStep {
    Crowd *crowd;
    System *system;
    CrowdSlot *slots;
} CrowdStep;

typedef struct Motion {
    WideVec velocity, spin;
} Motion;

// How readily bodies give way.
typedef struct Mobility {
    WideMatrix turning;
    Wide moving;
} Mobility;

// One end of a block's constraints. The world is read from one slot and written to another, so
// blocks never wait for each other on its account.
typedef struct Ends {
    WidePlaces from, to;
} Ends;

static const Body world_body = {.state.pose.rotation = {{0, 0, 0, 1}}};

// The constraint in a lane of a block that has `count`. Past those, it is of the world with itself.
WIDE Constraint constraint_in(const CrowdStep *step, const int *items, int count, int lane) {
    return lane < count ? step->system->constraints.items[items[lane]]
                        : (Constraint){.a = NONE, .b = NONE};
}

// Points a lane at the body in a slot, or at the world for NONE.
WIDE void ends_set(const CrowdStep *step, Ends *ends, WidePlaces *bodies, int lane, int slot) {
    bool world = slot == NONE;
    ends->from.at[lane] = &step->slots[slot];
    ends->to.at[lane] = &step->slots[world ? SPARE_SLOT : slot];
    bodies->at[lane] = world ? (void *)&world_body : step->system->bodies.items[slot];
}

WIDE WideVec spin_read(const WidePlaces *slots) {
    return GATHER_VEC(slots, CrowdSlot, spin);
}

WIDE void spin_write(const WidePlaces *slots, WideVec spin) {
    SCATTER(slots, CrowdSlot, spin, spin.x, spin.y, spin.z, spin.z);
}

WIDE Motion motion_read(const WidePlaces *slots) {
    return (Motion){GATHER_VEC(slots, CrowdSlot, velocity), spin_read(slots)};
}

WIDE void motion_write(const WidePlaces *slots, Motion motion) {
    WideVec velocity = motion.velocity;
    SCATTER(slots, CrowdSlot, velocity, velocity.x, velocity.y, velocity.z, velocity.z);
    spin_write(slots, motion.spin);
}

WIDE Mobility mobility_read(const WidePlaces *slots) {
    WideQuat first = GATHER(slots, CrowdSlot, inverse_inertia[0]);
    WideQuat rest = GATHER(slots, CrowdSlot, inverse_inertia[4]);
    return (Mobility){{first.x, first.y, first.z, first.w, rest.x, rest.y}, rest.z};
}

// The bodies from slot `first` on, and their slots. Returns which lanes have one.
WIDE unsigned run_of_bodies(const CrowdStep *step, int first, WidePlaces *bodies,
                            WidePlaces *slots) {
    int count = step->system->bodies.count - first;
    EACH_LANE (lane) {
        bodies->at[lane] =
            lane < count ? step->system->bodies.items[first + lane] : &step->crowd->spare_body;
        slots->at[lane] = &step->slots[first + lane];
    }
    return mask_bits(mask_first(count));
}

// R I⁻¹ Rᵀ.
WIDE WideMatrix world_inverse_inertia(const WidePlaces *bodies) {
    WideQuat first = GATHER(bodies, Body, inertia[0]), rest = GATHER(bodies, Body, inertia[4]);
    WideMatrix own = wm_inverse((WideMatrix){first.x, first.y, first.z, first.w, rest.x, rest.y});
    WideQuat q = GATHER(bodies, Body, state.pose.rotation);
    Wide x = q.x + q.x, y = q.y + q.y, z = q.z + q.z;
    WideVec row_x = {1 - (y * q.y + z * q.z), x * q.y - z * q.w, x * q.z + y * q.w};
    WideVec row_y = {x * q.y + z * q.w, 1 - (x * q.x + z * q.z), y * q.z - x * q.w};
    WideVec row_z = {x * q.z - y * q.w, y * q.z + x * q.w, 1 - (x * q.x + y * q.y)};
    WideVec by_x = wm_times(&own, row_x), by_y = wm_times(&own, row_y);
    return (WideMatrix){
        wv_dot(row_x, by_x), wv_dot(row_y, by_y), wv_dot(row_z, wm_times(&own, row_z)),
        wv_dot(row_y, by_x), wv_dot(row_z, by_x), wv_dot(row_z, by_y)};
}

static void add_drag(CrowdSlot *slot, Vec3 impulse) {
    const float *turning = slot->inverse_inertia;
    slot->spin.x += v3_dot(v3(turning[0], turning[3], turning[4]), impulse);
    slot->spin.y += v3_dot(v3(turning[3], turning[1], turning[5]), impulse);
    slot->spin.z += v3_dot(v3(turning[4], turning[5], turning[2]), impulse);
}

// Fills the slots with the motion that the bodies would have with no constraints.
static void bodies_load(CrowdStep *step) {
    const System *system = step->system;
    int count = system->bodies.count + LANE_WIDTH - SPARE_SLOT;
    step->slots = (CrowdSlot *)crowd_room(&step->crowd->slots, sizeof(CrowdSlot) * (size_t)count) -
                  SPARE_SLOT;
    step->slots[NONE] = (CrowdSlot){0};
    Wide seconds = wide(system->seconds);
    for (int first = 0; first < system->bodies.count; first += LANE_WIDTH) {
        WidePlaces bodies, slots;
        run_of_bodies(step, first, &bodies, &slots);
        WideMatrix turning = world_inverse_inertia(&bodies);
        WideQuat spin_and_mass = GATHER(&bodies, Body, state.spin);
        Wide moving = 1 / spin_and_mass.w;
        WideVec gain = wv_scale(GATHER_VEC(&bodies, Body, controls.force), moving);
        gain.z -= GRAVITY;
        WideVec turn = wm_times(&turning, GATHER_VEC(&bodies, Body, controls.torque));
        motion_write(&slots,
                     (Motion){wv_mad(GATHER_VEC(&bodies, Body, state.velocity), gain, seconds),
                              wv_mad(wq_vector(spin_and_mass), turn, seconds)});
        SCATTER(&slots, CrowdSlot, inverse_inertia[0], turning.xx, turning.yy, turning.zz,
                turning.xy);
        SCATTER(&slots, CrowdSlot, inverse_inertia[4], turning.xz, turning.yz, moving, moving);
    }
    for (int i = 0; i < system->drags.count; i++)
        add_drag(&step->slots[system->drags.items[i].body],
                 v3_scale(system->drags.items[i].torque, system->seconds));
}

// A row that only other lanes of its block have adds zero, which may turn -0 into 0. Adding zero to
// every result leaves no trace of which lanes shared a block.
WIDE WideVec without_minus_zero(WideVec a) {
    return wv_add(a, wv(V3_ZERO));
}

WIDE WideQuat turned_by(WideQuat q, WideVec spin, float seconds) {
    WideVec half = wv_scale(spin, wide(seconds / 2));
    WideQuat turned = wq_mul((WideQuat){half.x, half.y, half.z, wide(1)}, q);
    Wide scale = 1 / wide_sqrt(wv_dot(wq_vector(turned), wq_vector(turned)) + turned.w * turned.w);
    return (WideQuat){turned.x * scale, turned.y * scale, turned.z * scale, turned.w * scale};
}

WIDE WideMask motion_usable(WideVec place, Motion motion) {
    Wide far = wide(MAX_DISTANCE);
    Wide size = wv_dot(motion.velocity, motion.velocity) + wv_dot(motion.spin, motion.spin);
    return wide_at_most(wide_abs(place.x), far) & wide_at_most(wide_abs(place.y), far) &
           wide_at_most(wide_abs(place.z), far) & wide_less(size, wide(INFINITY));
}

// Moves the bodies on with the motion in their slots.
static void bodies_move(const CrowdStep *step) {
    System *system = step->system;
    for (int first = 0; first < system->bodies.count; first += LANE_WIDTH) {
        WidePlaces bodies, slots;
        unsigned used = run_of_bodies(step, first, &bodies, &slots);
        Motion motion = motion_read(&slots);
        WideVec velocity = without_minus_zero(motion.velocity);
        WideVec spin =
            wv_limit(without_minus_zero(motion.spin), GATHER(&bodies, Body, most_spin).x);
        WideVec place =
            wv_mad(GATHER_VEC(&bodies, Body, state.pose.position), velocity, wide(system->seconds));
        WideQuat q = turned_by(GATHER(&bodies, Body, state.pose.rotation), spin, system->seconds);
        velocity = wv_limit(velocity, wide(MAX_SPEED));
        for (unsigned left = used & ~mask_bits(motion_usable(place, motion)); left;
             left &= left - 1) {
            array_push(&system->lost, first + __builtin_ctz(left));
            bodies.at[__builtin_ctz(left)] = &step->crowd->spare_body;
        }
        // Thirteen floats in a row, so the last four overlap those before them.
        SCATTER(&bodies, Body, state.pose.position.x, place.x, place.y, place.z, q.x);
        SCATTER(&bodies, Body, state.pose.rotation.y, q.y, q.z, q.w, velocity.x);
        SCATTER(&bodies, Body, state.velocity.y, velocity.y, velocity.z, spin.x, spin.y);
        SCATTER(&bodies, Body, state.velocity.z, velocity.z, spin.x, spin.y, spin.z);
    }
}
