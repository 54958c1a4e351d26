// The rows of spin that joints and motors ask of either solver, in lanes. A joint is a pin and some
// of these.
#pragma once

#include "physics/rows/bend.h"
#include "physics/rows/system.h"

#define LIMIT_FIRMNESS 0.6f // of the angle past a limit that is taken back each step
#define MOST_UNBENDING 6.0f // rad/s at which it is
#define LIMIT_LOOKOUT 0.04f // radians: a limit farther than this after the step costs no row
#define MOST_ALIGNING 20.0f // rad/s at which a locked axis is turned back
enum { MOST_SPIN_ROWS = 8 };

// A SpinRow for each lane. One with no torque is none.
typedef struct WideSpinRow {
    WideVec axis;
    Wide speed, torque;
} WideSpinRow;

// The kinds of joint take turns with the same rows, so that a mixture needs few.
typedef struct SpinRows {
    WideSpinRow items[MOST_SPIN_ROWS];
    Wide excess; // radians past a limit
    int count;
} SpinRows;

// What the rows of a joint are worked out from.
typedef struct JointStep {
    WideJoint joint;
    WideQuat a, b; // the bodies' rotations
    WideVec spin;  // of b against a
    float seconds;
} JointStep;

WIDE WideSpinRow row_if(WideMask mask, WideSpinRow row) {
    return (WideSpinRow){row.axis, row.speed, wide_if(mask, row.torque)};
}

WIDE WideSpinRow row_select(WideMask mask, WideSpinRow yes, WideSpinRow no) {
    return (WideSpinRow){wv_select(mask, yes.axis, no.axis), wide_select(mask, yes.speed, no.speed),
                         wide_select(mask, yes.torque, no.torque)};
}

WIDE WideMask row_used(const WideSpinRow *row) {
    return wide_less(wide(0), wide_abs(row->torque));
}

WIDE void add_row(SpinRows *rows, WideSpinRow row) {
    if (mask_any(row_used(&row))) rows->items[rows->count++] = row;
}

// Keeps an angle that grows about `axis`, and has `room` left, from passing its limit.
WIDE WideSpinRow limit_row(SpinRows *rows, const JointStep *step, WideMask limited, WideVec axis,
                           Wide room) {
    Wide after = room - wide_max(wv_dot(step->spin, axis), wide(0)) * step->seconds;
    limited &= wide_at_most(after, wide(LIMIT_LOOKOUT));
    if (!mask_any(limited)) return (WideSpinRow){0};
    rows->excess = wide_max(rows->excess, wide_if(limited, -room));
    WideMask passed = wide_at_most(room, wide(0));
    Wide back = wide_select(passed, -room * LIMIT_FIRMNESS, -room) / step->seconds;
    return (WideSpinRow){wv_negate(axis), wide_min(back, wide(MOST_UNBENDING)),
                         wide_if(limited, wide(SPIN_AT_LEAST))};
}

// Locks an axis, turning back what `error` has about it.
WIDE WideSpinRow lock_row(const JointStep *step, WideVec axis, WideVec error, Wide firmness) {
    Wide speed = -wv_dot(error, axis) * firmness / step->seconds;
    return (WideSpinRow){axis, wide_clamp(speed, wide(-MOST_ALIGNING), wide(MOST_ALIGNING)),
                         wide(INFINITY)};
}

WIDE void add_stiffness_rows(SpinRows *rows, const JointStep *step, const Bend *bend) {
    const WideJoint *joint = &step->joint;
    if (!mask_any(wide_less(wide(0), joint->stiffness))) return;
    add_row(rows, (WideSpinRow){wv_select(joint->hinge, bend->axis_a, wv(V3_X)), wide(0),
                                wide_if(joint->hinge | joint->ball, joint->stiffness)});
    add_row(rows, (WideSpinRow){wv(V3_Y), wide(0), wide_if(joint->ball, joint->stiffness)});
    add_row(rows, (WideSpinRow){wv(V3_UP), wide(0), wide_if(joint->ball, joint->stiffness)});
}

// A motor, and two locks across the axis.
WIDE void set_hinge_rows(WideSpinRow three[3], const JointStep *step, const Bend *bend) {
    const WideJoint *joint = &step->joint;
    WideVec axis = bend->axis_a, error = wv_cross(axis, bend->axis_b);
    WideVec other = wv_select(wide_less(wide_abs(axis.z), wide(0.7f)), wv(V3_UP), wv(V3_X));
    WideVec side = wv_unit_or(wv_cross(axis, other), wv(V3_Y));
    Wide within =
        wide_clamp(joint->drive_speed,
                   wide_min((joint->low - bend->twist) / step->seconds, wide(MOST_UNBENDING)),
                   wide_max((joint->high - bend->twist) / step->seconds, wide(-MOST_UNBENDING)));
    three[0] = (WideSpinRow){axis, wide_select(limits_twist(joint), within, joint->drive_speed),
                             wide_if(joint->hinge, joint->drive_torque)};
    three[1] = row_if(joint->hinge, lock_row(step, side, error, joint->firmness));
    three[2] = row_if(joint->hinge, lock_row(step, wv_cross(axis, side), error, joint->firmness));
}

WIDE void set_fixed_rows(WideSpinRow three[3], const JointStep *step, const Bend *bend) {
    const Vec3 axes[] = {V3_X, V3_Y, V3_UP};
    WideVec error = wv_scale(wq_vector(bend->turn),
                             wide_select(wide_less(bend->turn.w, wide(0)), wide(-2), wide(2)));
    for (int k = 0; k < 3; k++) {
        WideVec axis = wq_rotate(step->b, wv(axes[k]));
        three[k] = row_select(step->joint.fixed, lock_row(step, axis, error, step->joint.firmness),
                              three[k]);
    }
}

WIDE WideSpinRow swing_row(SpinRows *rows, const JointStep *step, const Bend *bend) {
    WideVec across = wv_cross(bend->axis_a, bend->axis_b);
    Wide sine = wv_length(across);
    return limit_row(rows, step, limits_swing(&step->joint) & wide_less(wide(1e-4f), sine),
                     wv_scale(across, 1 / sine), step->joint.swing - bend_swing(bend));
}

WIDE void add_twist_rows(SpinRows *rows, const JointStep *step, WideVec axis, Wide twist) {
    const WideJoint *joint = &step->joint;
    WideMask ranged = limits_twist(joint) & wide_less(joint->low, joint->high);
    WideMask locked = limits_twist(joint) & ~ranged;
    WideSpinRow high = limit_row(rows, step, ranged, axis, joint->high - twist);
    if (mask_any(locked)) {
        WideVec error = wv_scale(axis, twist - joint->low);
        rows->excess = wide_max(rows->excess, wide_if(locked, wide_abs(twist - joint->low)));
        high = row_select(locked, lock_row(step, axis, error, wide(LIMIT_FIRMNESS)), high);
    }
    WideSpinRow low = limit_row(rows, step, ranged, wv_negate(axis), twist - joint->low);
    // Only in a narrow range are both limits near.
    WideMask near_high = row_used(&high);
    add_row(rows, row_select(near_high, high, low));
    add_row(rows, row_if(near_high, low));
}

// The rows that constrain the spin of b against a.
WIDE void joint_rows(SpinRows *rows, const JointStep *step) {
    const WideJoint *joint = &step->joint;
    Bend bend = joint_bend(joint, step->a, step->b);
    WideSpinRow three[3] = {0};
    WideVec twist_axis = bend.axis_a;
    rows->count = 0;
    rows->excess = wide(0);
    add_stiffness_rows(rows, step, &bend);
    if (mask_any(joint->hinge)) set_hinge_rows(three, step, &bend);
    if (mask_any(joint->fixed)) set_fixed_rows(three, step, &bend);
    if (mask_any(limits_swing(joint))) {
        three[2] = row_select(joint->ball, swing_row(rows, step, &bend), three[2]);
        twist_axis = wv_select(
            joint->ball, wv_unit_or(wv_add(bend.axis_a, bend.axis_b), bend.axis_a), bend.axis_a);
    }
    for (int k = 0; k < 3; k++)
        add_row(rows, three[k]);
    add_twist_rows(rows, step, twist_axis, bend.twist);
}

// The rows of the bodies' SpinMotors, against the world.
WIDE void motor_rows(SpinRows *rows, const WidePlaces *bodies) {
    const Vec3 axes[] = {V3_X, V3_Y, V3_UP};
    WideQuat frame = GATHER(bodies, Body, controls.motor.frame);
    WideVec spin = GATHER_VEC(bodies, Body, controls.motor.spin);
    WideVec most = GATHER_VEC(bodies, Body, controls.motor.torque);
    const Wide torques[] = {most.x, most.y, most.z};
    rows->count = 0;
    for (int k = 0; k < 3; k++) {
        WideVec axis = wq_rotate(frame, wv(axes[k]));
        add_row(rows, (WideSpinRow){axis, wv_dot(spin, axis), torques[k]});
    }
}
