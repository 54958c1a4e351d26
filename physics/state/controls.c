// Forces and motors. Every number is checked here, so that the solver need not.
#include "physics/state/state.h"

#define MOST_KICK (2 * MAX_SPEED) // m/s that forces may add to a body in one tick
#define JOLT 20.0f                // m/s added in one tick, past which a group is stepped finely
#define MOST_TORQUE 1e9f          // N·m, of a motor
#define MOST_FRICTION 100.0f

// The body to control, woken; NULL if it is gone, or if the control's numbers fault its group.
static Body *take_control(Physics *physics, int index, bool finite) {
    if (index < 0) return NULL;
    Body *body = body_of(physics, index);
    Group *group = group_of(physics, body->group);
    // Units are driven in turn, and the next is usually of the same build.
    int same_of_next = mini(index + group->makeup.bodies.count, physics->bodies.count - 1);
    memory_prefetch(body_of(physics, same_of_next), sizeof *body);
    if (!finite) flag_set(&group->input.faulted, true);
    if (group->makeup.passive) flag_set(&group->input.stirred, true);
    return finite ? body : NULL;
}

static Body *control(Physics *physics, BodyId id, bool finite) {
    return take_control(physics, slots_find(&physics->body_slots, id.bits), finite);
}

__attribute__((cold)) static Vec3 cut_down(Vec3 a, float most) {
    float largest = glms_vec3_max(v3_abs(a));
    return v3_scale(v3_unit_or(v3_scale(a, 1 / largest), V3_ZERO), most);
}

// Like v3_limit, for vectors whose squared length may overflow.
static inline Vec3 capped(Vec3 a, float most) {
    return v3_dot(a, a) <= most * most ? a : cut_down(a, most);
}

// Returns the force as it was applied.
static inline Vec3 add_force(Physics *physics, Body *body, Vec3 force) {
    float per_speed = body->state.mass / TICK_SECONDS, jolt = JOLT * per_speed;
    force = capped(force, MOST_KICK * per_speed);
    Vec3 total = capped(v3_add(body->controls.force, force), MOST_KICK * per_speed);
    body->controls.force = total;
    if (v3_dot(total, total) > jolt * jolt)
        flag_set(&group_of(physics, body->group)->input.jolted, true);
    return force;
}

static inline void add_torque(Body *body, Vec3 torque) {
    float most = 8 * MAX_SPIN * body->inertia[0] / TICK_SECONDS;
    most = maxf(most, body->state.mass * body->extent * MOST_KICK / TICK_SECONDS);
    body->controls.torque = capped(v3_add(body->controls.torque, capped(torque, most)), most);
}

void physics_apply_force(Physics *physics, BodyId id, Vec3 force) {
    Body *body = control(physics, id, v3_finite(force));
    if (body) add_force(physics, body, force);
}

void physics_apply_force_at(Physics *physics, BodyId id, Vec3 force, Vec3 point) {
    Body *body = control(physics, id, v3_finite(force) && place_usable(point));
    if (!body) return;
    Vec3 lever = v3_sub(point, body->state.pose.position);
    add_torque(body, v3_cross(lever, add_force(physics, body, force)));
}

void physics_apply_torque(Physics *physics, BodyId id, Vec3 torque) {
    Body *body = control(physics, id, v3_finite(torque));
    if (body) add_torque(body, torque);
}

void physics_drive_spin(Physics *physics, BodyId id, const SpinMotor *turn) {
    Body *body = control(physics, id,
                         quat_usable(turn->frame) && v3_finite(turn->spin) &&
                             !isnan(turn->torque.x + turn->torque.y + turn->torque.z));
    if (!body) return;
    body->controls.motor = (SpinMotor){quat_normalize(turn->frame), capped(turn->spin, MAX_SPIN),
                                       glms_vec3_clamp(turn->torque, 0, MOST_TORQUE)};
}

void physics_drive_hinge(Physics *physics, JointId id, float speed, float torque) {
    int index = slots_find(&physics->joint_slots, id.bits);
    if (index < 0) return;
    Joint *joint = &physics->joints.items[index];
    const Body *body = take_control(physics, joint->b, isfinite(speed) && !isnan(torque));
    if (!body) return;
    int same_of_next = index + group_of(physics, body->group)->makeup.joints.count;
    memory_prefetch(&physics->joints.items[mini(same_of_next, physics->joints.count - 1)],
                    sizeof *joint);
    joint->drive_speed = clampf(speed, -MAX_SPIN, MAX_SPIN);
    joint->drive_torque = clampf(torque, 0, MOST_TORQUE);
}

void physics_stiffen(Physics *physics, JointId id, float torque) {
    int index = slots_find(&physics->joint_slots, id.bits);
    if (index < 0) return;
    Joint *joint = &physics->joints.items[index];
    if (take_control(physics, joint->b, !isnan(torque)))
        joint->stiffness = clampf(torque, 0, MOST_TORQUE);
}

void physics_override_friction(Physics *physics, BodyId id, float friction) {
    Body *body = control(physics, id, !isnan(friction));
    if (!body) return;
    body->controls.grip = clampf(friction, 0, MOST_FRICTION);
    body->controls.gripping = true;
}

void physics_brace(Physics *physics, BodyId id, BodyId base, Vec3 axis, float force) {
    Body *body = control(physics, id, v3_finite(axis) && !isnan(force));
    int index = slots_find(&physics->body_slots, base.bits);
    if (!body || index < 0 || base.bits == id.bits || body_of(physics, index)->group != body->group)
        return;
    body->controls.brace_base = index;
    body->controls.brace = v3_scale(v3_unit_or(axis, V3_ZERO), clampf(force, 0, MOST_TORQUE));
}

void physics_request_contact(Physics *physics, const ContactDef *def) {
    const Body *body = control(physics, def->a, true);
    if (!body || !place_usable(def->point) || !place_usable(def->normal) ||
        !isfinite(def->gap + def->friction + def->most_impulse + def->kept_speed + def->haul))
        return;
    ContactDef asked = *def;
    asked.normal = v3_unit_or(def->normal, V3_UP);
    asked.friction = clampf(def->friction, 0, MOST_FRICTION);
    array_push(&group_of(physics, body->group)->input.asked, asked);
}
