// Riders and crews: a pelvis locked to what carries it, and a torso that still turns and sways.
#include "ragdoll/control.h"

#define MOST_TWIST DEGREES(65) // from the way that the seat faces
#define TURN_BLEND 0.2f        // a tick
#define UNSEATED_SECONDS 0.6f  // that it lies after it has come off
#define RIDING_EAGERNESS 0.4f  // of the lean that it would have on foot at that speed
#define LEG_TORQUE 60.0f       // N·m
#define SITTING_LIFT 0.25f     // of its weight, on the head, which keeps its back straight

Pose ragdoll_pose_on_seat(const SkeletonDef *skeleton, float scale, const SeatDef *seat,
                          Pose pose) {
    const PartDef *pelvis = &skeleton->parts.items[skeleton->pelvis];
    float rump = pelvis->center.z - fabsf(pelvis->shape.half.z) - pelvis->shape.radius;
    if (!seat->standing) pose.position = pose_point(pose, v3(0, 0, -rump * scale));
    return pose;
}

// A carrier is as much stronger as what it carries is heavy.
static void add_load(Ragdoll *carrier, float mass) {
    carrier->build.weight += mass / HUMAN_MASS;
    carrier->build.torque = carrier->build.weight * carrier->build.size;
}

void ragdoll_spawn_seated(Ragdoll *ragdoll, Physics *physics, const RagdollDef *def,
                          Ragdoll *carrier, int seat) {
    const SeatDef *place = &carrier->skeleton->seats.items[seat];
    Quat carried = part_body(carrier, physics, place->part)->pose.rotation;
    Pose pose = {part_point(carrier, physics, place->part, place->at),
                 quat_mul(carried, quat_from_yaw(place->facing))};
    ragdoll_assemble(ragdoll, physics, def,
                     ragdoll_pose_on_seat(def->skeleton, def->scale, place, pose));

    BodyId hips = ragdoll->parts[def->skeleton->pelvis];
    JointDef joint = {.kind = JOINT_FIXED,
                      .a = carrier->parts[place->part],
                      .b = hips,
                      .anchor = physics_body(physics, hips)->pose.position,
                      .axis = V3_UP};
    ragdoll->seat =
        (Seat){physics_add_joint(physics, &joint), place, place->width * carrier->scale};
    ragdoll->stance = STANCE_RIDING;
    ragdoll->footing.slope = V3_ZERO;
    add_load(carrier, ragdoll->mass);
}

void ragdoll_dismount(Ragdoll *ragdoll, Physics *physics, Ragdoll *carrier) {
    if (ragdoll->stance != STANCE_RIDING) return;
    add_load(carrier, -ragdoll->mass);
    physics_remove_joint(physics, ragdoll->seat.joint);
    ragdoll->seat = (Seat){0};
    ragdoll->stance = STANCE_UP;
    ragdoll_knock_down(ragdoll, UNSEATED_SECONDS * ragdoll->build.tempo);
}

static void hold_legs(const Control *control, Quat hips) {
    const Ragdoll *ragdoll = control->ragdoll;
    for (int i = 0; i < ragdoll->skeleton->legs.count; i++) {
        const LegDef *leg = &ragdoll->skeleton->legs.items[i];
        Vec3 reach = leg_rest(ragdoll, leg);
        float side = leg->side == SIDE_LEFT ? 1 : -1;
        Quat knees = hips;
        if (!ragdoll->seat.def->standing) {
            // Astride: feet forward, out round the flanks and drawn up, with the knees apart.
            float length = -reach.z;
            float out = minf(0.5f * ragdoll->seat.width - 0.1f * length, 0.65f * length);
            reach = v3(0.2f * length, side * out, -0.65f * length);
            knees = quat_mul(hips, quat_from_yaw(side * 0.5f));
        }
        float torque = LEG_TORQUE * ragdoll->build.torque;
        legwork_ease(control, leg, (LegGoal){quat_rotate(hips, reach), knees, torque, torque});
    }
}

void seat_ride(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    Quat hips = part_body(ragdoll, control->physics, skeleton->pelvis)->pose.rotation;
    float forward = rotation_yaw(hips);
    float twist = clampf(angle_wrap(control->drive->facing - forward), -MOST_TWIST, MOST_TWIST);
    ragdoll->gait.hips = lerpf(ragdoll->gait.hips, -twist, TURN_BLEND);
    ragdoll->gait.heading = forward - ragdoll->gait.hips;
    ragdoll->gait.velocity = v3_scale(v3_flat(ragdoll->velocity), RIDING_EAGERNESS);
    Vec3 lift = v3(0, 0, SITTING_LIFT * ragdoll->mass * GRAVITY);
    physics_apply_force(control->physics, ragdoll->parts[skeleton->head], lift);
    physics_apply_force(control->physics, ragdoll->parts[skeleton->pelvis], v3_scale(lift, -1));
    gesture_play(control, &control->drive->gesture, 1);
    posture_upper(control);
    hold_legs(control, hips);
}
