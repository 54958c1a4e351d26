#include "weapons/chain.h"

// A chain holds when its links are not much lighter than its head, and are slow to spin.
#define LINK_MASS_SHARE 0.35f // of the head's
#define LINK_BALL 0.3f        // m: a link's inertia, as a ball's radius
#define LINK_RADIUS 0.03f     // m
#define SWAY_DAMPING 2.5f     // 1/s
#define WHIRL_GAIN 8.0f       // 1/s

static const Spring trail_spring = {12, 0.8f, 70};
static const Spring align_spring = {16, 0.8f, 250};
static const Spring plane_spring = {16, 0.9f, 80};

static void add_body(Weapon *weapon, Physics *physics, BodyDef *body, Vec3 top, float length) {
    body->pose.position = v3_mad(top, V3_UP, -length / 2);
    BodyId above = weapon->bodies[weapon->body_count - 1], added = physics_add_body(physics, body);
    physics_add_joint(physics, &(JointDef){.kind = JOINT_BALL,
                                           .a = above,
                                           .b = added,
                                           .anchor = top,
                                           .axis = V3_UP,
                                           .firmness = 0.9f});
    weapon->bodies[weapon->body_count++] = added;
    weapon->mass += body->mass;
}

void chain_build(Weapon *weapon, GroupId group, Physics *physics) {
    const ChainDef *chain = weapon->def->chain;
    const BodyState *handle = physics_body(physics, weapon->bodies[0]);
    float scale = weapon->scale, link = chain->length * scale / (float)chain->links;
    float head_mass = chain->head_mass * weapon->heft, head = chain->head_length * scale;
    Vec3 top = grip_point(weapon, handle->pose, v3(0, 0, weapon->def->length));
    BodyDef body = {.group = group,
                    .pose.rotation = quat_axis_angle(V3_Y, PI),
                    .shape = {SHAPE_CAPSULE, LINK_RADIUS * scale, v3(0, 0, link / 2)},
                    .mass = head_mass * LINK_MASS_SHARE,
                    .least_radius = LINK_BALL * scale,
                    .friction = 0.6f,
                    .chained = true,
                    .skids = weapon->holders[0].reach > 0,
                    .tag = handle->tag};
    for (int i = 0; i < chain->links; i++) {
        add_body(weapon, physics, &body, top, link);
        top.z -= link;
    }
    body.shape = (Shape){SHAPE_CAPSULE, chain->head_radius * scale, v3(0, 0, head / 2)};
    body.mass = head_mass;
    add_body(weapon, physics, &body, top, head);
}

static const BodyState *body_at(const Grip *grip, int index) {
    return physics_body(grip->physics, grip->weapon->bodies[index]);
}

// Metres from the hand to a body's centre, with the chain straight.
static float distance_out(const Weapon *weapon, int index) {
    const ChainDef *chain = weapon->def->chain;
    float out = index <= chain->links ? chain->length * ((float)index - 0.5f) / (float)chain->links
                                      : chain->length + chain->head_length / 2;
    return (weapon->def->length + out) * weapon->scale;
}

// Accelerates one body, in m/s² and rad/s². It also damps its spin, which no joint resists.
static void accelerate(const Grip *grip, int index, Vec3 acceleration, Vec3 turn) {
    const BodyState *body = body_at(grip, index);
    BodyId id = grip->weapon->bodies[index];
    float ball = LINK_BALL * grip->weapon->scale;
    physics_apply_force(grip->physics, id, v3_scale(acceleration, body->mass));
    turn = v3_mad(turn, body->spin, -SWAY_DAMPING);
    physics_apply_torque(grip->physics, id, v3_scale(turn, 0.4f * body->mass * ball * ball));
}

// The turn that brings a body into line with `direction`, and to `spin`.
static Vec3 align(const Grip *grip, const BodyState *body, Vec3 direction, Vec3 spin) {
    Vec3 axis = quat_rotate(body->pose.rotation, V3_UP), error = v3_cross(axis, direction);
    if (v3_dot(axis, direction) < 0) error = v3_unit_or(error, V3_X);
    return grip_spring(grip, align_spring, error, v3_sub(spin, body->spin));
}

static Vec3 chain_top(const Grip *grip) {
    return v3_mad(grip->hand, grip->axis, grip->weapon->def->length * grip->weapon->scale);
}

void chain_hang(const Grip *grip, bool whirl) {
    const Weapon *weapon = grip->weapon;
    Vec3 top = chain_top(grip);
    float handle = weapon->def->length * weapon->scale;
    float weight = (weapon->mass - grip->body->mass) * GRAVITY;
    physics_apply_force_at(grip->physics, weapon->bodies[0], v3(0, 0, weight), top);
    for (int i = 1; i < weapon->body_count; i++) {
        const BodyState *body = body_at(grip, i);
        Vec3 sway = v3_sub(body->velocity, grip->torso->velocity);
        Vec3 push = v3_scale(sway, -SWAY_DAMPING / weapon->tempo);
        if (whirl) {
            // Each body goes round at its own share of the head's speed.
            float share = (distance_out(weapon, i) - handle) /
                          (distance_out(weapon, weapon->body_count - 1) - handle);
            Vec3 round = v3_unit_or(v3_cross(V3_UP, v3_sub(body->pose.position, top)), V3_X);
            float lag = share * weapon->def->chain->whirl * weapon->tempo - v3_dot(sway, round);
            push = v3_mad(v3_mad(push, round, -v3_dot(push, round)), round,
                          lag * WHIRL_GAIN * grip->vigor / weapon->tempo);
        }
        accelerate(grip, i, push, V3_ZERO);
    }
}

void chain_trail(const Grip *grip, Vec3 direction) {
    for (int i = 1; i < grip->weapon->body_count; i++) {
        const BodyState *body = body_at(grip, i);
        Vec3 goal = v3_mad(grip->hand, direction, distance_out(grip->weapon, i));
        Vec3 pull = grip_spring(grip, trail_spring, v3_sub(goal, body->pose.position),
                                v3_sub(grip->torso->velocity, body->velocity));
        accelerate(grip, i, v3_mad(pull, V3_UP, GRAVITY), align(grip, body, direction, V3_ZERO));
    }
}

void chain_swing(const Grip *grip, Vec3 spin_up, Vec3 carry, Vec3 normal) {
    for (int i = 1; i < grip->weapon->body_count; i++) {
        const BodyState *body = body_at(grip, i);
        float error = v3_dot(v3_sub(grip->pivot, body->pose.position), normal);
        float lag = v3_dot(v3_sub(grip->torso->velocity, body->velocity), normal);
        Vec3 pull = grip_spring(grip, plane_spring, v3_scale(normal, error), v3_scale(normal, lag));
        pull = v3_mad(v3_add(pull, carry), V3_UP, GRAVITY);
        accelerate(grip, i, v3_mad(pull, spin_up, distance_out(grip->weapon, i)),
                   v3_cross(quat_rotate(body->pose.rotation, V3_UP), spin_up));
    }
}
