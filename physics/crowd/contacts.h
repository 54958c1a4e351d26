// The crowd solver's contacts and braces. Friction has two rows, each bounded by its share of the
// normal's impulse, along the same axes as ODE's.
#pragma once

#include "physics/crowd/bodies.h"

// A row on the velocity of one point against another.
typedef struct PushRow {
    WideVec direction;
    WideVec arm_a, arm_b;   // lever × direction
    WideVec turn_a, turn_b; // the spin that 1 N·s gives each body
    Wide gain, impulse;
} PushRow;

typedef struct ContactBlock {
    Ends a, b;
    bool rubs, paired; // some lane has friction; some lane has a body as its b
    Wide moving_a, moving_b;
    Wide speed, low, high, friction;
    PushRow normal, across[2];
} ContactBlock;

// Where a block's contacts are on their bodies, and how those give way.
typedef struct Levers {
    WideVec a, b;
    Mobility mobility_a, mobility_b;
} Levers;

WIDE void set_push_row(PushRow *row, const Levers *levers, WideVec direction) {
    row->direction = direction;
    row->arm_a = wv_cross(levers->a, direction);
    row->arm_b = wv_cross(levers->b, direction);
    row->turn_a = wm_times(&levers->mobility_a.turning, row->arm_a);
    row->turn_b = wm_times(&levers->mobility_b.turning, row->arm_b);
    row->gain = OVER_RELAXATION / (levers->mobility_a.moving + wv_dot(row->arm_a, row->turn_a) +
                                   (levers->mobility_b.moving + wv_dot(row->arm_b, row->turn_b)));
    row->impulse = wide(0);
}

WIDE void set_friction_rows(ContactBlock *block, const Levers *levers) {
    WideVec normal = block->normal.direction;
    WideVec side =
        wv_select(wide_less(wide(0.5f), normal.z * normal.z),
                  (WideVec){wide(0), -normal.z, normal.y}, (WideVec){-normal.y, normal.x, wide(0)});
    side = wv_scale(side, 1 / wv_length(side));
    set_push_row(&block->across[0], levers, side);
    set_push_row(&block->across[1], levers, wv_cross(normal, side));
}

// Braces act through the centres of their bodies.
static void contacts_prepare_block(const CrowdStep *step, ContactBlock *block,
                                   SystemContact *contacts, const int *items, int count,
                                   bool braces) {
    static const SystemContact nothing = {.normal = {{0, 0, 1}}, .a = NONE, .b = NONE};
    WidePlaces places, a, b;
    block->paired = false;
    EACH_LANE (lane) {
        const SystemContact *contact = lane < count ? &contacts[items[lane]] : &nothing;
        places.at[lane] = (void *)contact;
        ends_set(step, &block->a, &a, lane, contact->a);
        ends_set(step, &block->b, &b, lane, contact->b);
        block->paired |= contact->b != NONE;
    }
    WideQuat point = GATHER(&places, SystemContact, point);
    WideQuat normal = GATHER(&places, SystemContact, normal);
    Wide most = GATHER(&places, SystemContact, most_force).x * step->system->seconds;
    Levers levers = {.mobility_a = mobility_read(&block->a.from),
                     .mobility_b = mobility_read(&block->b.from)};
    if (!braces) {
        levers.a = wv_sub(wq_vector(point), GATHER_VEC(&a, Body, state.pose.position));
        levers.b = wv_sub(wq_vector(point), GATHER_VEC(&b, Body, state.pose.position));
    }
    WideMask bounded = braces ? mask_first(count) : wide_less(wide(0), most);
    block->moving_a = levers.mobility_a.moving;
    block->moving_b = levers.mobility_b.moving;
    block->speed = point.w;
    block->low = -most;
    block->high = wide_select(bounded, most, wide(INFINITY));
    block->friction = wide_if(~bounded, normal.w);
    set_push_row(&block->normal, &levers, wq_vector(normal));
    int rubbing = __builtin_popcount(mask_bits(wide_less(wide(0), block->friction)));
    block->rubs = rubbing > 0;
    if (block->rubs) set_friction_rows(block, &levers);
    step->system->rows += count + 2 * rubbing;
}

// Returns how many blocks there are, and leaves the crowd's schedule saying what is in each.
static int contacts_prepare(const CrowdStep *step, SystemContact *contacts, int count, bool braces,
                            ContactBlock **made) {
    Crowd *crowd = step->crowd;
    Schedule *schedule = &crowd->schedule;
    schedule_start(schedule, LANE_WIDTH, count > 0 ? step->system->bodies.count : 0, count);
    for (int i = 0; i < count; i++)
        schedule_add(schedule, i, contacts[i].a, contacts[i].b);
    *made = crowd_room(braces ? &crowd->brace_blocks : &crowd->contact_blocks, schedule->blocks,
                       sizeof(ContactBlock));
    for (int i = 0; i < schedule->blocks; i++)
        contacts_prepare_block(step, &(*made)[i], contacts, schedule->items.items + i * LANE_WIDTH,
                               schedule->filled.items[i], braces);
    return schedule->blocks;
}

// With `paired` false, b is the world in every lane.
WIDE void relax_push(const ContactBlock *block, PushRow *row, Motion *a, Motion *b, bool paired,
                     Wide speed, Wide low, Wide high) {
    Wide parting = wv_dot(row->direction, a->velocity) + wv_dot(row->arm_a, a->spin);
    if (paired) parting -= wv_dot(row->direction, b->velocity) + wv_dot(row->arm_b, b->spin);
    Wide before = row->impulse;
    row->impulse = wide_clamp(before + (speed - parting) * row->gain, low, high);
    Wide added = row->impulse - before;
    a->velocity = wv_mad(a->velocity, row->direction, added * block->moving_a);
    a->spin = wv_mad(a->spin, row->turn_a, added);
    if (!paired) return;
    b->velocity = wv_msub(b->velocity, row->direction, added * block->moving_b);
    b->spin = wv_msub(b->spin, row->turn_b, added);
}

WIDE void relax_contacts(ContactBlock *block, bool paired) {
    Motion a = motion_read(&block->a.from), b = paired ? motion_read(&block->b.from) : a;
    relax_push(block, &block->normal, &a, &b, paired, block->speed, block->low, block->high);
    if (block->rubs) {
        Wide most = block->friction * block->normal.impulse;
        relax_push(block, &block->across[0], &a, &b, paired, wide(0), -most, most);
        relax_push(block, &block->across[1], &a, &b, paired, wide(0), -most, most);
    }
    motion_write(&block->a.to, a);
    if (paired) motion_write(&block->b.to, b);
}

static void contacts_relax(ContactBlock *blocks, int count) {
    for (ContactBlock *block = blocks; block < blocks + count; block++)
        if (block->paired)
            relax_contacts(block, true);
        else
            relax_contacts(block, false);
}

// Follows contacts_prepare for the system's contacts, and the iterations.
static void contacts_report(const CrowdStep *step, const ContactBlock *blocks) {
    const Schedule *schedule = &step->crowd->schedule;
    for (int i = 0; i < schedule->blocks; i++)
        for (int lane = 0; lane < schedule->filled.items[i]; lane++)
            step->system->contacts.items[schedule->items.items[i * LANE_WIDTH + lane]].impulse =
                wide_lane(&blocks[i].normal.impulse, lane);
}
