// Impulses on a whole body.
#include "ragdoll/control.h"

#define MOST_TUMBLE 9.0f // rad/s

void ragdoll_push(Ragdoll *ragdoll, Physics *physics, int part, Vec3 point, Vec3 impulse,
                  float share) {
    Vec3 force = v3_scale(impulse, TICKS_PER_SECOND);
    if (share > 0)
        physics_apply_force_at(physics, ragdoll->parts[part], v3_scale(force, share), point);
    for (int i = 0; share < 1 && i < ragdoll->skeleton->parts.count; i++) {
        float portion = (1 - share) * ragdoll->skeleton->parts.items[i].share;
        physics_apply_force(physics, ragdoll->parts[i], v3_scale(force, portion));
    }
}

// The spin that an angular impulse would give it, were it rigid.
static Vec3 rigid_spin(const Ragdoll *ragdoll, const Physics *physics, Vec3 twist) {
    Vec3 inertia[3] = {0};
    for (int i = 0; i < ragdoll->skeleton->parts.count; i++) {
        const BodyState *body = part_body(ragdoll, physics, i);
        Vec3 r = v3_sub(body->pose.position, ragdoll->center);
        for (int k = 0; k < 3; k++) {
            inertia[k].raw[k] +=
                (body->mass * v3_dot(r, r) + ragdoll_part_inertia(ragdoll, body)) / ragdoll->mass;
            for (int m = 0; m < 3; m++)
                inertia[k].raw[m] -= body->mass * r.raw[k] * r.raw[m] / ragdoll->mass;
        }
    }
    // Cramer's rule.
    Vec3 spin = V3_ZERO;
    for (int k = 0; k < 3; k++)
        spin = v3_mad(spin, v3_cross(inertia[(k + 1) % 3], inertia[(k + 2) % 3]), twist.raw[k]);
    float determinant = v3_dot(inertia[0], v3_cross(inertia[1], inertia[2]));
    return v3_scale(spin, 1 / (determinant * ragdoll->mass));
}

void ragdoll_fling(Ragdoll *ragdoll, Physics *physics, Vec3 point, Vec3 impulse, float whirl) {
    Vec3 twist = v3_scale(v3_cross(v3_sub(point, ragdoll->center), impulse), whirl);
    Vec3 spin = rigid_spin(ragdoll, physics, twist);
    // Eased toward the limit and not cut off at it, so that no two bodies turn alike.
    spin = v3_scale(spin, 1 / maths_hypot(1, v3_length(spin) * ragdoll->build.tempo / MOST_TUMBLE));
    push_rigidly(ragdoll, physics, v3_scale(impulse, 1 / ragdoll->mass), spin);
}

void push_rigidly(const Ragdoll *ragdoll, Physics *physics, Vec3 velocity, Vec3 spin) {
    for (int i = 0; i < ragdoll->skeleton->parts.count; i++) {
        const BodyState *body = part_body(ragdoll, physics, i);
        Vec3 gain = v3_add(velocity, v3_cross(spin, v3_sub(body->pose.position, ragdoll->center)));
        physics_apply_force(physics, ragdoll->parts[i], v3_scale(gain, body->mass / TICK_SECONDS));
        physics_apply_torque(physics, ragdoll->parts[i],
                             v3_scale(spin, ragdoll_part_inertia(ragdoll, body) / TICK_SECONDS));
    }
}
