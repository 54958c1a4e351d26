// The solver mends joints and limits with speed, which a corpse would keep, and bounce with. So
// a passive group that nothing pushes gives back whatever energy a step has made.
#include "physics/solve/step.h"

static double spin_energy(const Body *body) {
    Vec3 w = quat_rotate(quat_inverse(body->state.pose.rotation), body->state.spin);
    return v3_dot(w, body_inertia_times(body, w)) / 2;
}

// Of the motion against something that has the velocity `frame`.
static double motion_energy(const Physics *physics, const Group *group, Vec3 frame) {
    double energy = 0;
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        const Body *body = body_of(physics, group->makeup.bodies.items[i]);
        Vec3 velocity = v3_sub(body->state.velocity, frame);
        energy += body->state.mass * v3_dot(velocity, velocity) / 2 + spin_energy(body);
    }
    return energy;
}

static double whole_energy(const Physics *physics, const Group *group) {
    return motion_energy(physics, group, V3_ZERO) +
           (double)group->extent.mass * GRAVITY * group->extent.center.z;
}

static bool is_left_alone(const Physics *physics, const Group *group) {
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        const Controls *controls = &body_of(physics, group->makeup.bodies.items[i])->controls;
        if (controls->touching & ~(unsigned)(LAYER_TERRAIN | LAYER_SOLID) ||
            v3_length(controls->force) + v3_length(controls->torque) > 0 ||
            v3_length(controls->motor.torque) > 0)
            return false;
    }
    return true;
}

static bool is_unpowered(const Group *group) {
    return group->makeup.passive && group->makeup.joints.count > 0 && group->makeup.ties == 0;
}

// The velocity that must be kept: that of the centre of mass, unless the ground can have changed
// it.
static Vec3 free_drift(const Physics *physics, const Group *group) {
    Vec3 drift = V3_ZERO;
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        const Body *body = body_of(physics, group->makeup.bodies.items[i]);
        if (body->controls.touching) return V3_ZERO;
        drift = v3_mad(drift, body->state.velocity, body->state.mass / group->extent.mass);
    }
    return drift;
}

void energy_cap_begin(const Physics *physics, Group *group) {
    if (is_unpowered(group)) group->strain.energy = whole_energy(physics, group);
}

double energy_cap_finish(const Physics *physics, Group *group) {
    float unearned = group->strain.unearned, weight = group->extent.mass * GRAVITY;
    group->strain.unearned = 0;
    if (!is_unpowered(group) || !is_left_alone(physics, group)) return 0;
    double made = whole_energy(physics, group) - group->strain.energy;
    if (made <= 0) {
        group->strain.unearned = maxf(unearned + (float)made / weight, 0);
        return 0;
    }
    Vec3 drift = free_drift(physics, group);
    double inner = motion_energy(physics, group, drift);
    group->strain.unearned = unearned + maxf((float)(made - inner) / weight, 0);
    float kept = inner > made ? (float)sqrt(1 - made / inner) : 0;
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        BodyState *body = &body_of(physics, group->makeup.bodies.items[i])->state;
        body->velocity = v3_lerp(drift, body->velocity, kept);
        body->spin = v3_scale(body->spin, kept);
    }
    return fmin(made, inner);
}
