// Carts. The wheels' motors drive them, and they steer by running one side faster.
#include "ragdoll/control.h"

#define ACCELERATION 2.5f // m/s²
#define TURN_RATE 0.9f    // rad/s
#define TURN_GAIN 4.0f    // 1/s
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
    gait->turning = clampf(TURN_GAIN * error, -TURN_RATE, TURN_RATE);
    gait->heading = yaw;
}

void wheels_roll(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    const Gait *gait = &ragdoll->gait;
    Quat rotation = part_body(ragdoll, control->physics, skeleton->pelvis)->pose.rotation;
    steer(control, rotation_yaw(rotation));
    float speed = v3_dot(gait->velocity, v3_from_yaw(gait->heading));
    float weight = ragdoll->build.weight * HUMAN_MASS * GRAVITY;
    for (int i = 0; i < skeleton->parts.count; i++) {
        const PartDef *wheel = &skeleton->parts.items[i];
        if (wheel->role != ROLE_WHEEL) continue;
        float radius = wheel->radius * ragdoll->scale;
        float rim = speed - gait->turning * wheel->center.y * ragdoll->scale;
        physics_drive_hinge(control->physics, ragdoll->joints[i], wheel->axis.y * rim / radius,
                            TRACTION * weight * radius / (float)skeleton->wheel_count);
    }
    Turn turn = {rotation, v3(0, 0, gait->turning), v3(0, 0, SLEW * weight * ragdoll->radius)};
    physics_turn(control->physics, ragdoll->parts[skeleton->pelvis], &turn);
}
