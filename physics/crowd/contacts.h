// The crowd solver's contacts and braces. Friction has two rows, each bounded by its share of the
// normal's impulse, along the same axes as ODE's.
#pragma once

#include "physics/crowd/bodies.h"

// A row on the velocity of one point against another.
typedef struct PushRow {
    Wide impulse, gain;
    WideVec direction;
    WideVec arm_a, turn_a; // lever × direction, and the spin that 1 N·s gives the body
    WideVec arm_b, turn_b;
} PushRow;

// The bodies of a block's contacts.
typedef struct Touching {
    Ends a, b;
    bool paired; // in some lane, b is not the world
    Wide moving_a, moving_b;
} Touching;

typedef struct PushBlock {
    Touching ends;
    Wide speed, low, high;
    PushRow row;
} PushBlock;

typedef struct FrictionBlock {
    Touching ends;
    WidePlaces pressures; // the impulses of the normals
    Wide friction;
    PushRow rows[2];
} FrictionBlock;

// A block's contacts, where they are on their bodies, and how those give way.
typedef struct Levers {
    WidePlaces contacts;
    WideQuat point, normal; // with the parting speed, and the friction
    WideVec a, b;
    Mobility mobility_a, mobility_b;
} Levers;

WIDE void find_levers(const CrowdStep *step, const int *items, int count, Touching *ends,
                      Levers *levers) {
    static const SystemContact nothing = {.normal = {{0, 0, 1}}};
    const System *system = step->system;
    WidePlaces a, b;
    ends->paired = false;
    EACH_LANE (lane) {
        Constraint constraint = constraint_in(step, items, count, lane);
        bool brace = constraint.kind == CONSTRAINT_BRACE;
        const SystemContact *list = brace ? system->braces.items : system->contacts.items;
        levers->contacts.at[lane] = (void *)(lane < count ? &list[constraint.index] : &nothing);
        ends_set(step, &ends->a, &a, lane, constraint.a);
        ends_set(step, &ends->b, &b, lane, constraint.b);
        ends->paired |= constraint.b != NONE;
    }
    levers->point = GATHER(&levers->contacts, SystemContact, point);
    levers->normal = GATHER(&levers->contacts, SystemContact, normal);
    WideVec point = wq_vector(levers->point);
    levers->a = wv_sub(point, GATHER_VEC(&a, Body, state.pose.position));
    levers->mobility_a = mobility_read(&ends->a.from);
    ends->moving_a = levers->mobility_a.moving;
    levers->b = wv_sub(point, GATHER_VEC(&b, Body, state.pose.position));
    levers->mobility_b = mobility_read(&ends->b.from);
    ends->moving_b = levers->mobility_b.moving;
}

WIDE void set_push_row(PushRow *row, const Levers *levers, bool paired, WideVec direction) {
    row->direction = direction;
    row->arm_a = wv_cross(levers->a, direction);
    row->turn_a = wm_times(&levers->mobility_a.turning, row->arm_a);
    Wide response = levers->mobility_a.moving + wv_dot(row->arm_a, row->turn_a);
    if (paired) {
        row->arm_b = wv_cross(levers->b, direction);
        row->turn_b = wm_times(&levers->mobility_b.turning, row->arm_b);
        response += levers->mobility_b.moving + wv_dot(row->arm_b, row->turn_b);
    }
    row->gain = wide_if(wide_less(wide(0), response), OVER_RELAXATION / response);
    row->impulse = wide(0);
}

static void pushes_prepare(CrowdStep *step, PushBlock *block, const int *items, int count) {
    Levers levers;
    find_levers(step, items, count, &block->ends, &levers);
    Wide most = GATHER(&levers.contacts, SystemContact, friction).y * step->system->seconds;
    block->speed = levers.point.w;
    block->low = -most;
    block->high = wide_select(wide_less(wide(0), most), most, wide(INFINITY));
    set_push_row(&block->row, &levers, block->ends.paired, wq_vector(levers.normal));
    for (int lane = 0; lane < count; lane++)
        step->crowd->impulses.items[items[lane]] = (float *)&block->row.impulse + lane;
    step->system->rows += count;
}

// Follows pushes_prepare for the same contacts.
static void friction_prepare(CrowdStep *step, FrictionBlock *block, const int *items, int count) {
    Levers levers;
    find_levers(step, items, count, &block->ends, &levers);
    EACH_LANE (lane)
        block->pressures.at[lane] = step->crowd->impulses.items[items[mini(lane, count - 1)]];
    block->friction = levers.normal.w;
    WideVec normal = wq_vector(levers.normal);
    WideVec side =
        wv_select(wide_less(wide(0.5f), normal.z * normal.z),
                  (WideVec){wide(0), -normal.z, normal.y}, (WideVec){-normal.y, normal.x, wide(0)});
    side = wv_scale(side, 1 / wv_length(side));
    set_push_row(&block->rows[0], &levers, block->ends.paired, side);
    set_push_row(&block->rows[1], &levers, block->ends.paired, wv_cross(normal, side));
    step->system->rows += 2 * count;
}

// Relaxes rows that have the same bounds. `paired` is that of the ends, as a constant.
WIDE void relax_pushes(const Touching *ends, bool paired, PushRow *rows, int count, Wide speed,
                       Wide low, Wide high) {
    Motion a = motion_read(&ends->a.from), b = paired ? motion_read(&ends->b.from) : a;
    for (PushRow *row = rows; row < rows + count; row++) {
        Wide parting = wv_dot(row->direction, a.velocity) + wv_dot(row->arm_a, a.spin);
        if (paired) parting -= wv_dot(row->direction, b.velocity) + wv_dot(row->arm_b, b.spin);
        Wide before = row->impulse;
        row->impulse = wide_clamp(before + (speed - parting) * row->gain, low, high);
        Wide added = row->impulse - before;
        a.velocity = wv_mad(a.velocity, row->direction, added * ends->moving_a);
        a.spin = wv_mad(a.spin, row->turn_a, added);
        if (!paired) continue;
        b.velocity = wv_msub(b.velocity, row->direction, added * ends->moving_b);
        b.spin = wv_msub(b.spin, row->turn_b, added);
    }
    motion_write(&ends->a.to, a);
    if (paired) motion_write(&ends->b.to, b);
}

WIDE void pushes_relax(PushBlock *block) {
    if (block->ends.paired)
        relax_pushes(&block->ends, true, &block->row, 1, block->speed, block->low, block->high);
    else
        relax_pushes(&block->ends, false, &block->row, 1, block->speed, block->low, block->high);
}

WIDE void friction_relax(FrictionBlock *block) {
    Wide most = block->friction * wide_gather(&block->pressures, 0).x;
    if (block->ends.paired)
        relax_pushes(&block->ends, true, block->rows, 2, wide(0), -most, most);
    else
        relax_pushes(&block->ends, false, block->rows, 2, wide(0), -most, most);
}
