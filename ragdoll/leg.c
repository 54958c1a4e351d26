// Two-bone inverse kinematics, turned into motor speeds.
#include "ragdoll/control.h"

#define STRAIGHTEST DEGREES(8) // short of the knee's stops, where a motor would kick
#define TIGHTEST DEGREES(145)
#define KNEE_AIM_BLEND 0.25f // a tick
#define FASTEST 30.0f        // rad/s
#define TWIST_TORQUE 0.3f    // of the hip's

static Vec3 bone(const Control *control, int part, Vec3 from, Vec3 to) {
    Quat rotation = part_body(control->ragdoll, control->physics, part)->pose.rotation;
    return quat_rotate(rotation, v3_scale(v3_sub(to, from), control->ragdoll->scale));
}

Vec3 leg_reach(const Control *control, const LegDef *leg) {
    const PartDef *thigh = &control->ragdoll->skeleton->parts.items[leg->thigh];
    const PartDef *shin = &control->ragdoll->skeleton->parts.items[leg->shin];
    return v3_add(bone(control, leg->thigh, thigh->pivot, shin->pivot),
                  bone(control, leg->shin, shin->pivot, shin->to));
}

Vec3 leg_rest(const Ragdoll *ragdoll, const LegDef *leg) {
    const PartDef *parts = ragdoll->skeleton->parts.items;
    return v3_scale(v3_sub(parts[leg->shin].to, parts[leg->thigh].pivot), ragdoll->scale);
}

// The knee's bend that puts the ankle `length` from the hip, at scale 1.
static float bend_for(const LegDef *leg, float length) {
    float cosine = (length * length - leg->upper * leg->upper - leg->lower * leg->lower) /
                   (2 * leg->upper * leg->lower);
    return clampf(maths_acos(clampf(cosine, -1, 1)), STRAIGHTEST, TIGHTEST);
}

void leg_drive(const Control *control, const LegDef *leg, const LegGoal *goal) {
    const Ragdoll *ragdoll = control->ragdoll;
    const PartDef *thigh = &ragdoll->skeleton->parts.items[leg->thigh];
    const PartDef *shin = &ragdoll->skeleton->parts.items[leg->shin];
    Quat rotation = part_body(ragdoll, control->physics, leg->thigh)->pose.rotation;
    Vec3 along = quat_rotate(rotation, v3_scale(v3_sub(shin->pivot, thigh->pivot), 1 / leg->upper));
    Vec3 axis = quat_rotate(rotation, shin->axis);

    Vec3 line = v3_unit_or(goal->reach, along);
    Vec3 new_axis = v3_lerp(axis, quat_rotate(goal->hips, shin->axis), KNEE_AIM_BLEND);
    new_axis = v3_unit_or(v3_mad(new_axis, line, -v3_dot(new_axis, line)), axis);
    float bend = bend_for(leg, v3_length(goal->reach) / ragdoll->scale);
    Vec3 new_along = v3_mad(v3_scale(line, leg->upper + leg->lower * maths_cos(bend)),
                            v3_cross(line, new_axis), leg->lower * maths_sin(bend));
    new_along = v3_unit_or(new_along, along);

    Vec3 error = v3_mad(v3_cross(along, new_along), along, v3_dot(v3_cross(axis, new_axis), along));
    float hip = goal->hip * control->effort;
    SpinMotor turn = {rotation, v3_limit(v3_scale(error, TICKS_PER_SECOND), FASTEST),
                      v3(hip, hip, TWIST_TORQUE * hip)};
    physics_drive_spin(control->physics, ragdoll->parts[leg->thigh], &turn);

    JointId knee = ragdoll->joints[leg->shin];
    float speed = (bend - leg->bend - physics_hinge_angle(control->physics, knee)) / TICK_SECONDS;
    physics_drive_hinge(control->physics, knee, clampf(speed, -FASTEST, FASTEST),
                        goal->knee * control->effort);
}
