// Carts. The wheels' motors drive them, and they steer by running one side faster.
#include "ragdoll/control.h"

#define ACCELERATION 2.5f // m/s²
#define TURN_RATE 0.9f    // rad/s
#define TURN_GAIN 4.0f    // 1/s
#define TRIM_RATE 3.0f    // 1/s
#define MOST_TRIM 0.15f   // m/s
#define TRACTION 0.7f     // the most that the wheels pull, in weights
#define SLEW 0.9f         // weights at the rim of the cart, to scrub the wheels round
#define LEAST_SPEED 0.1f  // m/s: asked for less, it stands and turns to its facing

// A cart cannot go sideways, so it turns to its path, or its back to a path that is behind it.
static void steer(const Control *control, float yaw) {
    Gait *gait = &control->ragdoll->gait;
    const Drive *drive = control->drive;
    float heading = drive->facing;
    Vec3 forward = v3_from_yaw(yaw);
    float asked = v3_length(drive->velocity);
    if (asked > LEAST_SPEED) {
        bool reversing = v3_dot(drive->velocity, v3_from_yaw(drive->facing)) < -0.5f * asked;
        heading = v3_yaw(drive->velocity) + (reversing ? PI : 0);
    }
    float error = angle_wrap(heading - yaw);
    float speed = fabsf(error) < PI / 3 ? v3_dot(drive->velocity, forward) : 0;
    float now = v3_dot(gait->velocity, forward);
    float most = ACCELERATION * TICK_SECONDS;
    gait->velocity = v3_scale(forward, now + clampf(speed - now, -most, most));
    // Wheels creep on a slope, which this makes up for.
    Vec3 lack = v3_sub(gait->velocity, v3_flat(control->ragdoll->velocity));
    gait->trim = v3_limit(v3_mad(gait->trim, lack, TRIM_RATE * TICK_SECONDS), MOST_TRIM);
    gait->turning = clampf(TURN_GAIN * error, -TURN_RATE, TURN_RATE);
    gait->heading = yaw;
}

static float laden_weight(const Ragdoll *ragdoll) {
    return ragdoll->build.weight * HUMAN_MASS * GRAVITY;
}

static void turn_wheels(const Control *control, float speed, float turning) {
    const Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    float pull = TRACTION * laden_weight(ragdoll) / (float)skeleton->wheel_count;
    for (int i = 0; i < skeleton->parts.count; i++) {
        const PartDef *wheel = &skeleton->parts.items[i];
        if (wheel->role != ROLE_WHEEL) continue;
        float radius = wheel->radius * ragdoll->scale;
        float rim = speed - turning * wheel->center.y * ragdoll->scale;
        physics_drive_hinge(control->physics, ragdoll->joints[i], wheel->axis.y * rim / radius,
                            pull * radius);
    }
}

void wheels_roll(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    const Gait *gait = &ragdoll->gait;
    BodyId chassis = ragdoll->parts[ragdoll->skeleton->pelvis];
    Quat rotation = physics_body(control->physics, chassis)->pose.rotation;
    steer(control, rotation_yaw(rotation));
    turn_wheels(control, v3_dot(v3_add(gait->velocity, gait->trim), v3_from_yaw(gait->heading)),
                gait->turning);
    SpinMotor turn = {rotation, v3(0, 0, gait->turning),
                      v3(0, 0, SLEW * laden_weight(ragdoll) * ragdoll->radius)};
    if (ragdoll->footing.supported) physics_drive_spin(control->physics, chassis, &turn);
}

void wheels_brake(const Control *control) {
    if (control->ragdoll->skeleton->wheel_count) turn_wheels(control, 0, 0);
}

void wheels_seize(Ragdoll *ragdoll, Physics *physics) {
    for (int i = 0; i < ragdoll->skeleton->parts.count; i++) {
        const PartDef *wheel = &ragdoll->skeleton->parts.items[i];
        if (wheel->role != ROLE_WHEEL) continue;
        physics_remove_joint(physics, ragdoll->joints[i]);
        JointDef axle = {.kind = JOINT_FIXED,
                         .a = ragdoll->parts[wheel->parent_index],
                         .b = ragdoll->parts[i],
                         .anchor = part_body(ragdoll, physics, i)->pose.position};
        ragdoll->joints[i] = physics_add_joint(physics, &axle);
    }
}
