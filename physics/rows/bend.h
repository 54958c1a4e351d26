// How joints are bent, in lanes. Angles come from splitting the turn of b against a into a swing
// and a twist, which has no gimbal to lock.
#pragma once

#include "physics/lanes/gather.h"
#include "physics/state/state.h"

// What a Joint says of turning.
typedef struct WideJoint {
    WideMask ball, hinge, fixed;
    WideVec axis;
    WideQuat rest;
    Wide swing, low, high, firmness;
    Wide drive_speed, drive_torque, stiffness;
} WideJoint;

// How b is turned against a, in the world.
typedef struct Bend {
    WideQuat turn;          // from where b would be at rest
    WideVec axis_a, axis_b; // the joint's axis as each body carries it
    Wide twist;
} Bend;

WIDE WideJoint joint_gather(const WidePlaces *joints) {
    WideQuat limits = GATHER(joints, Joint, swing), drive = GATHER(joints, Joint, drive_speed);
    return (WideJoint){.ball = wide_holds(drive.w, JOINT_BALL),
                       .hinge = wide_holds(drive.w, JOINT_HINGE),
                       .fixed = wide_holds(drive.w, JOINT_FIXED),
                       .axis = GATHER_VEC(joints, Joint, axis),
                       .rest = GATHER(joints, Joint, rest),
                       .swing = limits.x,
                       .low = limits.y,
                       .high = limits.z,
                       .firmness = limits.w,
                       .drive_speed = drive.x,
                       .drive_torque = drive.y,
                       .stiffness = drive.z};
}

// atan2 to within 2e-5 radians, and cheaper than maths_atan2: every joint needs it every step.
WIDE Wide quick_angle(Wide y, Wide x) {
    Wide ratio = wide_min(wide_abs(x), wide_abs(y)) /
                 wide_max(wide_max(wide_abs(x), wide_abs(y)), wide(1e-20f));
    Wide square = ratio * ratio;
    Wide angle =
        ratio *
        (0.999866f + square * (-0.3302995f +
                               square * (0.180141f + square * (-0.085133f + square * 0.0208351f))));
    angle = wide_select(wide_less(wide_abs(x), wide_abs(y)), PI / 2 - angle, angle);
    return wide_copysign(wide_select(wide_less(x, wide(0)), PI - angle, angle), y);
}

// From the rotations of the two bodies.
WIDE Bend joint_bend(const WideJoint *joint, WideQuat a, WideQuat b) {
    Bend bend = {.turn = wq_mul(b, wq_inverse(wq_mul(a, joint->rest))),
                 .axis_a = wq_rotate(a, joint->axis)};
    bend.axis_b = wq_rotate(bend.turn, bend.axis_a);
    Wide sine = wv_dot(wq_vector(bend.turn), bend.axis_a);
    bend.twist = 2 * quick_angle(sine * wide_copysign(wide(1), bend.turn.w), wide_abs(bend.turn.w));
    // The angle wraps opposite the middle of its range, as far as can be from both limits.
    Wide off_middle = bend.twist - (joint->low + joint->high) / 2;
    bend.twist = wide_select(wide_less(wide(PI), wide_abs(off_middle)),
                             bend.twist - wide_copysign(wide(2 * PI), off_middle), bend.twist);
    return bend;
}

WIDE Wide bend_swing(const Bend *bend) {
    return quick_angle(wv_length(wv_cross(bend->axis_a, bend->axis_b)),
                       wv_dot(bend->axis_a, bend->axis_b));
}

WIDE WideMask limits_swing(const WideJoint *joint) {
    return joint->ball & wide_less(wide(0), joint->swing);
}

WIDE WideMask limits_twist(const WideJoint *joint) {
    return (joint->hinge & wide_less(joint->low, joint->high)) | limits_swing(joint);
}
