// The follow-through. A wielder has only so much torque to stop a cut with, so a heavy weapon runs
// on, and the body that brakes it is dragged after it.
#include "weapons/swing.h"

#define BRAKE_TORQUE 120.0f // N·m about the shoulder, for a human
#define WRIST_SHARE 0.5f    // of that, which keeps the weapon in line with the arm
#define SPENT_SPEED 2.2f    // m/s at which the hold can take it back
#define LONGEST_DRAG 0.8f   // s
#define FULL_DRAG 45.0f     // N·s of level momentum that pulls a human right over
#define STUMBLE_SPEED 1.2f  // m/s at which that makes it step
#define LEAST_LEVER 0.3f    // m

static const Spring wrist_spring = {14, 0.25f, 0};

static Vec3 center_of(const Grip *grip) {
    return v3_mad(grip->hand, grip->axis, grip->weapon->mass_data.center);
}

// Of the weapon and its chain, against the wielder.
static Vec3 momentum_of(const Grip *grip) {
    Vec3 momentum = V3_ZERO;
    for (int i = 0; i < grip->weapon->body_count; i++) {
        const BodyState *body = physics_body(grip->physics, grip->weapon->bodies[i]);
        momentum = v3_mad(momentum, v3_sub(body->velocity, grip->wielder->velocity), body->mass);
    }
    return momentum;
}

void follow_begin(const Grip *grip) {
    Weapon *weapon = grip->weapon;
    swing_end(weapon);
    // The next swing of a combo takes the weapon over as it comes.
    weapon->dragging = weapon->combo == 0 && grip->reach > 0 && grip->wielder->stance == STANCE_UP;
    weapon->swing.dragged = 0;
}

static void brake(const Grip *grip, Vec3 momentum) {
    const Weapon *weapon = grip->weapon;
    const Ragdoll *wielder = grip->wielder;
    float torque = BRAKE_TORQUE * wielder->build.torque * grip->vigor;
    float lever =
        maxf(v3_distance(grip->body->pose.position, grip->pivot), LEAST_LEVER * weapon->scale);
    Vec3 force = v3_limit(v3_scale(momentum, -0.5f * TICKS_PER_SECOND), torque / lever);
    for (int i = 0; i < weapon->body_count; i++) {
        float mass = physics_body(grip->physics, weapon->bodies[i])->mass;
        physics_apply_force(grip->physics, weapon->bodies[i],
                            v3_mad(v3_scale(force, mass / weapon->mass), V3_UP, mass * GRAVITY));
    }
    physics_apply_force(grip->physics, wielder->parts[wielder->skeleton->torso],
                        v3_scale(force, -1));
    Vec3 out = v3_unit_or(v3_sub(grip->hand, grip->pivot), grip->axis);
    if (weapon->swing.def->reversed) out = v3_scale(out, -1);
    Spring wrist = wrist_spring;
    wrist.most = WRIST_SHARE * torque / weapon->mass_data.inertia * weapon->scale;
    grip_turn(grip, quat_mul(quat_between(grip->axis, out), grip->body->pose.rotation), V3_ZERO,
              wrist);
}

bool follow_update(const Grip *grip, WeaponOutput *wielding) {
    Weapon *weapon = grip->weapon;
    const Ragdoll *wielder = grip->wielder;
    Vec3 momentum = momentum_of(grip);
    weapon->swing.dragged += TICK_SECONDS / weapon->tempo;
    weapon->dragging = v3_length(momentum) > SPENT_SPEED * weapon->tempo * weapon->mass &&
                       weapon->swing.dragged < LONGEST_DRAG && weapon->jarred == 0;
    if (!weapon->dragging) return false;
    brake(grip, momentum);
    // The feet go where the body is pulled, or the hips' motor would do the braking.
    float drag = minf(v3_length(momentum) / (FULL_DRAG * wielder->build.weight * weapon->tempo), 1);
    Vec3 out = v3_flat(v3_sub(center_of(grip), wielder->center));
    Vec3 way = v3_unit_or(v3_mad(out, v3_flat(momentum), 0.1f / weapon->mass), V3_ZERO);
    float heading = wielder->gait.heading;
    wielding->stepping = true;
    wielding->facing = heading + angle_wrap(v3_yaw(way) - heading) * minf(2 * drag, 1);
    wielding->velocity = v3_scale(way, STUMBLE_SPEED * weapon->tempo * drag);
    wielding->lean = v3_scale(way, drag);
    return true;
}
