// The crowd solver's joints and motors. A pin's three rows are solved together, as one 3×3 block.
#pragma once

#include "physics/crowd/bodies.h"
#include "physics/rows/spin_rows.h"

// A row of spin, ready to be relaxed.
typedef struct TurnRow {
    WideVec axis, turn_a, turn_b; // the last two are what 1 N·m·s does to each body
    Wide speed, gain, low, high, impulse;
} TurnRow;

typedef struct MotorBlock {
    Ends ends;
    TurnRow *rows, *end;
} MotorBlock;

typedef struct JointBlock {
    Ends a, b;
    TurnRow *rows, *end;
    WideVec lever_a, lever_b;
    WideVec closing; // the velocity that b's anchor should have against a's
    WideMatrix gain;
    Mobility mobility_a, mobility_b;
} JointBlock;

// Lanes without the row are given nothing but zeros, whatever they held.
WIDE void add_turn_rows(CrowdStep *step, const SpinRows *rows, const WideMatrix *a,
                        const WideMatrix *b) {
    for (const WideSpinRow *row = rows->items; row < rows->items + rows->count; row++) {
        WideMask has = row_used(row), one_way = wide_less(row->torque, wide(0));
        WideVec axis = wv_select(has, row->axis, wv(V3_ZERO));
        WideVec turn_a = wm_times(a, axis), turn_b = wm_times(b, axis);
        Wide most = row->torque * step->system->seconds;
        *step->next_row++ =
            (TurnRow){.axis = axis,
                      .turn_a = turn_a,
                      .turn_b = turn_b,
                      .speed = wide_if(has, row->speed),
                      .gain = wide_if(has, OVER_RELAXATION / wv_dot(axis, wv_add(turn_a, turn_b))),
                      .low = wide_select(one_way, wide(0), -most),
                      .high = wide_select(one_way, wide(INFINITY), most),
                      .impulse = wide(0)};
        step->system->rows += __builtin_popcount(mask_bits(has));
    }
}

// Returns the impulse to add.
WIDE Wide relax_turn(TurnRow *row, WideVec spin) {
    Wide before = row->impulse;
    row->impulse = wide_clamp(before + (row->speed - wv_dot(row->axis, spin)) * row->gain, row->low,
                              row->high);
    return row->impulse - before;
}

// Returns how many blocks there are.
static int motors_prepare(CrowdStep *step, MotorBlock **made) {
    const Indices *motors = &step->crowd->motors;
    int blocks = (motors->count + LANE_WIDTH - 1) / LANE_WIDTH;
    *made = crowd_room(&step->crowd->motor_blocks, blocks, sizeof(MotorBlock));
    for (int i = 0; i < blocks; i++) {
        MotorBlock *block = &(*made)[i];
        WidePlaces bodies;
        int first = i * LANE_WIDTH;
        EACH_LANE (lane)
            ends_set(step, &block->ends, &bodies, lane,
                     first + lane < motors->count ? motors->items[first + lane] : NONE);
        SpinRows rows;
        motor_rows(&rows, &bodies);
        Mobility mobility = mobility_read(&block->ends.from);
        block->rows = step->next_row;
        add_turn_rows(step, &rows, &(WideMatrix){0}, &mobility.turning);
        block->end = step->next_row;
    }
    return blocks;
}

WIDE void motors_relax(const MotorBlock *block) {
    WideVec spin = spin_read(&block->ends.from);
    for (TurnRow *row = block->rows; row < block->end; row++)
        spin = wv_mad(spin, row->turn_b, relax_turn(row, spin));
    spin_write(&block->ends.to, spin);
}

// Adds how a point at `r` from a body's centre moves under an impulse there.
WIDE void add_response(WideMatrix *sum, const Mobility *mobility, WideVec r) {
    const WideMatrix *m = &mobility->turning;
    // The spins from an impulse along x, y and z.
    WideVec x = {m->xy * r.z - m->xz * r.y, m->yy * r.z - m->yz * r.y, m->yz * r.z - m->zz * r.y};
    WideVec y = {m->xz * r.x - m->xx * r.z, m->yz * r.x - m->xy * r.z, m->zz * r.x - m->xz * r.z};
    WideVec z = {m->xx * r.y - m->xy * r.x, m->xy * r.y - m->yy * r.x, m->xz * r.y - m->yz * r.x};
    WideVec by_x = wv_cross(x, r), by_y = wv_cross(y, r);
    sum->xx += mobility->moving + by_x.x;
    sum->yy += mobility->moving + by_y.y;
    sum->zz += mobility->moving + wv_cross(z, r).z;
    sum->xy += by_x.y;
    sum->xz += by_x.z;
    sum->yz += by_y.z;
}

WIDE WideMatrix pin_gain(const JointBlock *block) {
    WideMatrix response = {0};
    add_response(&response, &block->mobility_a, block->lever_a);
    add_response(&response, &block->mobility_b, block->lever_b);
    WideMatrix mass = wm_inverse(response);
    const float over = OVER_RELAXATION;
    return (WideMatrix){over * mass.xx, over * mass.yy, over * mass.zz,
                        over * mass.xy, over * mass.xz, over * mass.yz};
}

static void joints_prepare_block(CrowdStep *step, JointBlock *block, const int *items, int count) {
    static const Joint no_joint = {.kind = JOINT_BALL, .rest = {{0, 0, 0, 1}}};
    static const SystemJoint nothing = {&no_joint, NONE, NONE, 0, NULL};
    const System *system = step->system;
    WidePlaces joints, a, b;
    float firmness[LANE_WIDTH];
    EACH_LANE (lane) {
        const SystemJoint *joint = lane < count ? &system->joints.items[items[lane]] : &nothing;
        joints.at[lane] = (void *)joint->joint;
        firmness[lane] = joint->firmness;
        ends_set(step, &block->a, &a, lane, joint->a);
        ends_set(step, &block->b, &b, lane, joint->b);
    }
    JointStep turning = {joint_gather(&joints), GATHER(&a, Body, state.pose.rotation),
                         GATHER(&b, Body, state.pose.rotation),
                         wv_sub(GATHER_VEC(&b, Body, state.spin), GATHER_VEC(&a, Body, state.spin)),
                         system->seconds};
    block->lever_a = wq_rotate(turning.a, GATHER_VEC(&joints, Joint, anchor_a));
    block->lever_b = wq_rotate(turning.b, GATHER_VEC(&joints, Joint, anchor_b));
    WideVec apart = wv_sub(GATHER_VEC(&a, Body, state.pose.position),
                           GATHER_VEC(&b, Body, state.pose.position));
    block->closing = wv_scale(wv_add(apart, wv_sub(block->lever_a, block->lever_b)),
                              wide_load(firmness) * (1 / system->seconds));
    block->mobility_a = mobility_read(&block->a.from);
    block->mobility_b = mobility_read(&block->b.from);
    block->gain = pin_gain(block);

    SpinRows rows;
    joint_rows(&rows, &turning);
    block->rows = step->next_row;
    add_turn_rows(step, &rows, &block->mobility_a.turning, &block->mobility_b.turning);
    block->end = step->next_row;
    step->system->rows += 3 * count;
    for (unsigned left = mask_bits(wide_less(wide(0), rows.excess)); left; left &= left - 1) {
        int lane = __builtin_ctz(left);
        float *excess = system->joints.items[items[lane]].excess;
        *excess = maxf(*excess, wide_lane(&rows.excess, lane));
    }
}

static void joints_schedule(const CrowdStep *step) {
    const System *system = step->system;
    Schedule *schedule = &step->crowd->schedule;
    schedule_start(schedule, LANE_WIDTH, system->bodies.count, system->joints.count);
    for (int i = 0; i < system->joints.count; i++)
        schedule_add(schedule, i, system->joints.items[i].a, system->joints.items[i].b);
}

// Follows joints_schedule, and returns how many blocks there are.
static int joints_prepare(CrowdStep *step, JointBlock **made) {
    const Schedule *schedule = &step->crowd->schedule;
    *made = crowd_room(&step->crowd->joint_blocks, schedule->blocks, sizeof(JointBlock));
    for (int i = 0; i < schedule->blocks; i++)
        joints_prepare_block(step, &(*made)[i], schedule->items.items + i * LANE_WIDTH,
                             schedule->filled.items[i]);
    return schedule->blocks;
}

WIDE void joints_relax(const JointBlock *block) {
    Motion a = motion_read(&block->a.from), b = motion_read(&block->b.from);
    for (TurnRow *row = block->rows; row < block->end; row++) {
        Wide impulse = relax_turn(row, wv_sub(b.spin, a.spin));
        a.spin = wv_msub(a.spin, row->turn_a, impulse);
        b.spin = wv_mad(b.spin, row->turn_b, impulse);
    }
    WideVec lacking =
        wv_add(wv_add(block->closing, wv_sub(a.velocity, b.velocity)),
               wv_sub(wv_cross(a.spin, block->lever_a), wv_cross(b.spin, block->lever_b)));
    WideVec impulse = wm_times(&block->gain, lacking);
    a.velocity = wv_msub(a.velocity, impulse, block->mobility_a.moving);
    a.spin =
        wv_sub(a.spin, wm_times(&block->mobility_a.turning, wv_cross(block->lever_a, impulse)));
    motion_write(&block->a.to, a);
    b.velocity = wv_mad(b.velocity, impulse, block->mobility_b.moving);
    b.spin =
        wv_add(b.spin, wm_times(&block->mobility_b.turning, wv_cross(block->lever_b, impulse)));
    motion_write(&block->b.to, b);
}
