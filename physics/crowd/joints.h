// The crowd solver's joints and motors.
#pragma once

#include "physics/crowd/bodies.h"
#include "physics/rows/spin_rows.h"

// A row of spin, ready to be relaxed. The next block begins where the last row ends.
typedef struct TurnRow {
    _Alignas(Ends) _Alignas(Wide) WideVec axis;
    WideVec turn_a, turn_b; // what 1 N·m·s does to each body
    Wide speed, gain, low, high, impulse;
} TurnRow;

typedef struct MotorBlock {
    Ends ends;
    int row_count;
    TurnRow rows[];
} MotorBlock;

typedef struct JointBlock {
    Ends a, b;
    int row_count;
    WideVec lever_a, lever_b;
    WideVec closing; // the velocity that b's anchor should have against a's
    WideMatrix pin;  // the gains of its rows on the diagonal, and how they disturb each other
    Mobility mobility_a, mobility_b;
    TurnRow rows[];
} JointBlock;

// Lanes without the row are given nothing but zeros, whatever they held.
WIDE TurnRow turn_row(System *system, const WideSpinRow *row, WideMask has, const WideMatrix *a,
                      const WideMatrix *b) {
    WideMask one_way = wide_less(row->torque, wide(0));
    WideVec axis = wv_select(has, row->axis, wv(V3_ZERO));
    WideVec turn_a = wm_times(a, axis), turn_b = wm_times(b, axis);
    Wide most = row->torque * system->seconds;
    system->rows += __builtin_popcount(mask_bits(has));
    return (TurnRow){.axis = axis,
                     .turn_a = turn_a,
                     .turn_b = turn_b,
                     .speed = wide_if(has, row->speed),
                     .gain = wide_if(has, OVER_RELAXATION / wv_dot(axis, wv_add(turn_a, turn_b))),
                     .low = wide_select(one_way, wide(0), -most),
                     .high = wide_select(one_way, wide(INFINITY), most),
                     .impulse = wide(0)};
}

// Returns the impulse to add.
WIDE Wide relax_turn(TurnRow *row, WideVec spin) {
    Wide before = row->impulse;
    row->impulse = wide_clamp(before + (row->speed - wv_dot(row->axis, spin)) * row->gain, row->low,
                              row->high);
    return row->impulse - before;
}

// This and the others that take a block return where the next begins.
static void *motors_prepare(CrowdStep *step, MotorBlock *block, const int *items, int count) {
    WidePlaces bodies;
    EACH_LANE (lane)
        ends_set(step, &block->ends, &bodies, lane, constraint_in(step, items, count, lane).a);
    SpinRows rows;
    motor_rows(&rows, &bodies);
    Mobility mobility = mobility_read(&block->ends.from);
    for (int i = 0; i < rows.count; i++)
        block->rows[i] = turn_row(step->system, &rows.items[i], row_used(&rows.items[i]),
                                  &(WideMatrix){0}, &mobility.turning);
    block->row_count = rows.count;
    return block->rows + block->row_count;
}

WIDE void *motors_relax(MotorBlock *block) {
    WideVec spin = spin_read(&block->ends.from);
    TurnRow *end = block->rows + block->row_count;
    for (TurnRow *row = block->rows; row < end; row++)
        spin = wv_mad(spin, row->turn_b, relax_turn(row, spin));
    spin_write(&block->ends.to, spin);
    return end;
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

WIDE WideMatrix pin_rows(const JointBlock *block, WideMask used) {
    WideMatrix pin = {0};
    add_response(&pin, &block->mobility_a, block->lever_a);
    add_response(&pin, &block->mobility_b, block->lever_b);
    pin.xx = wide_if(used, OVER_RELAXATION / pin.xx);
    pin.yy = wide_if(used, OVER_RELAXATION / pin.yy);
    pin.zz = wide_if(used, OVER_RELAXATION / pin.zz);
    return pin;
}

// ODE takes a joint's rows three to a motor, and relaxes the last motor first.
WIDE void add_turn_rows(System *system, JointBlock *block, const SpinRows *rows) {
    block->row_count = 0;
    for (int pass = 0; pass < 2; pass++) {
        Wide before = wide(0);
        for (const WideSpinRow *row = rows->items; row < rows->items + rows->count; row++) {
            WideMask in_first = wide_less(before, wide(3));
            WideMask has = row_used(row) & (pass ? in_first : ~in_first);
            before += wide_if(row_used(row), wide(1));
            if (mask_any(has))
                block->rows[block->row_count++] = turn_row(
                    system, row, has, &block->mobility_a.turning, &block->mobility_b.turning);
        }
    }
}

static void *joints_prepare(CrowdStep *step, JointBlock *block, const int *items, int count) {
    static const Joint no_joint = {.kind = JOINT_BALL, .rest = {{0, 0, 0, 1}}};
    static const SystemJoint nothing = {.joint = &no_joint};
    System *system = step->system;
    WidePlaces joints, a, b;
    float firmness[LANE_WIDTH];
    EACH_LANE (lane) {
        Constraint constraint = constraint_in(step, items, count, lane);
        const SystemJoint *joint =
            lane < count ? &system->joints.items[constraint.index] : &nothing;
        joints.at[lane] = (void *)joint->joint;
        firmness[lane] = joint->firmness;
        ends_set(step, &block->a, &a, lane, constraint.a);
        ends_set(step, &block->b, &b, lane, constraint.b);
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
    block->pin = pin_rows(block, mask_first(count));
    system->rows += 3 * count;

    SpinRows rows;
    joint_rows(&rows, &turning);
    add_turn_rows(system, block, &rows);
    for (unsigned left = mask_bits(wide_less(wide(0), rows.excess)); left; left &= left - 1) {
        int lane = __builtin_ctz(left);
        float *excess = system->joints.items[system->constraints.items[items[lane]].index].excess;
        *excess = maxf(*excess, wide_lane(&rows.excess, lane));
    }
    return block->rows + block->row_count;
}

// The impulse from relaxing the rows of x, y and z in turn.
WIDE WideVec relax_pin(const WideMatrix *pin, WideVec lacking) {
    Wide x = lacking.x * pin->xx, y = (lacking.y - pin->xy * x) * pin->yy;
    return (WideVec){x, y, (lacking.z - pin->xz * x - pin->yz * y) * pin->zz};
}

WIDE void *joints_relax(JointBlock *block) {
    Motion a = motion_read(&block->a.from), b = motion_read(&block->b.from);
    TurnRow *end = block->rows + block->row_count;
    for (TurnRow *row = block->rows; row < end; row++) {
        Wide impulse = relax_turn(row, wv_sub(b.spin, a.spin));
        a.spin = wv_msub(a.spin, row->turn_a, impulse);
        b.spin = wv_mad(b.spin, row->turn_b, impulse);
    }
    WideVec lacking =
        wv_add(wv_add(block->closing, wv_sub(a.velocity, b.velocity)),
               wv_sub(wv_cross(a.spin, block->lever_a), wv_cross(b.spin, block->lever_b)));
    WideVec impulse = relax_pin(&block->pin, lacking);
    a.velocity = wv_msub(a.velocity, impulse, block->mobility_a.moving);
    a.spin =
        wv_sub(a.spin, wm_times(&block->mobility_a.turning, wv_cross(block->lever_a, impulse)));
    motion_write(&block->a.to, a);
    b.velocity = wv_mad(b.velocity, impulse, block->mobility_b.moving);
    b.spin =
        wv_add(b.spin, wm_times(&block->mobility_b.turning, wv_cross(block->lever_b, impulse)));
    motion_write(&block->b.to, b);
    return end;
}
