#include "tests/support/sandbox.h"

typedef struct DummyPart {
    float y, z, half, radius, mass;
    int parent;
    float joint_z;
    JointKind joint;
} DummyPart;

static const DummyPart dummy_parts[DUMMY_PARTS] = {
    {0, 1.3f, 0.22f, 0.16f, 36, 0, 0, JOINT_FIXED},
    {0.1f, 0.7f, 0.15f, 0.08f, 8, 0, 0.92f, JOINT_BALL},
    {-0.1f, 0.7f, 0.15f, 0.08f, 8, 0, 0.92f, JOINT_BALL},
    {0.1f, 0.24f, 0.17f, 0.07f, 5, 1, 0.48f, JOINT_HINGE},
    {-0.1f, 0.24f, 0.17f, 0.07f, 5, 2, 0.48f, JOINT_HINGE},
    {0.23f, 1.2f, 0.25f, 0.05f, 4, 0, 1.48f, JOINT_BALL},
    {-0.23f, 1.2f, 0.25f, 0.05f, 4, 0, 1.48f, JOINT_BALL},
};

Terrain sandbox_floor(void) {
    static const float heights[4] = {0};
    return (Terrain){{{-1000, -1000}}, 2000, 2, 2, heights};
}

Physics *sandbox_create(void) {
    return physics_create(&(PhysicsDef){.terrain = sandbox_floor()});
}

void sandbox_run(Physics *physics, float seconds) {
    for (long tick = lroundf(seconds * TICKS_PER_SECOND); tick > 0; tick--)
        physics_step(physics);
}

Single sandbox_add(Physics *physics, Pose pose, Shape shape, float mass, Layer layer) {
    BodyDef def = {
        physics_add_group(physics), pose, shape, mass, .friction = 0.7f, .report_impacts = true,
        .tag = {layer, NO_OWNER, 0}};
    return (Single){def.group, physics_add_body(physics, &def)};
}

Single sandbox_ball(Physics *physics, Vec3 place, float radius, float mass) {
    return sandbox_add(physics, (Pose){place, QUAT_IDENTITY},
                       (Shape){SHAPE_CAPSULE, radius, V3_ZERO}, mass, LAYER_LOOSE);
}

Single sandbox_crate(Physics *physics, Vec3 place, float side) {
    Shape cube = {SHAPE_BOX, 0, v3(side / 2, side / 2, side / 2)};
    Single crate = sandbox_add(physics, (Pose){place, QUAT_IDENTITY}, cube, 20, LAYER_PROP);
    physics_set_passive(physics, crate.group, true);
    return crate;
}

SolidId sandbox_wall(Physics *physics, Vec3 place, Vec3 half) {
    return physics_add_solid(physics, &(SolidDef){{place, QUAT_IDENTITY}, half, 0.7f, false, 7});
}

Dummy sandbox_dummy(Physics *physics, Vec3 place, float scale, int owner) {
    Dummy dummy = {.group = physics_add_group(physics)};
    for (int i = 0; i < DUMMY_PARTS; i++) {
        const DummyPart *part = &dummy_parts[i];
        BodyDef body = {
            .group = dummy.group,
            .pose = {v3_mad(place, v3(0, part->y, part->z), scale), QUAT_IDENTITY},
            .shape = {SHAPE_CAPSULE, part->radius * scale, v3(0, 0, part->half * scale)},
            .mass = part->mass * scale * scale * scale,
            .least_radius = 0.2f * scale,
            .friction = 0.7f,
            .tag = {LAYER_PART, owner, i}};
        dummy.parts[i] = physics_add_body(physics, &body);
        if (i == 0) continue;
        JointDef joint = {.kind = part->joint,
                          .a = dummy.parts[part->parent],
                          .b = dummy.parts[i],
                          .anchor = v3_mad(place, v3(0, part->y, part->joint_z), scale),
                          .axis = part->joint == JOINT_HINGE ? V3_Y : V3_UP,
                          .swing = 1.4f,
                          .low = -0.3f,
                          .high = part->joint == JOINT_HINGE ? 2.2f : 0.3f};
        physics_add_joint(physics, &joint);
    }
    return dummy;
}

void sandbox_kick(Physics *physics, BodyId body, Vec3 velocity) {
    physics_apply_force(physics, body,
                        v3_scale(velocity, physics_body(physics, body)->mass / TICK_SECONDS));
}

void sandbox_throw(Physics *physics, const Dummy *dummy, Vec3 velocity) {
    for (int i = 0; i < DUMMY_PARTS; i++)
        sandbox_kick(physics, dummy->parts[i], velocity);
}

Vec3 sandbox_place(const Physics *physics, BodyId body) {
    return physics_body(physics, body)->pose.position;
}

Vec3 sandbox_velocity(const Physics *physics, const Dummy *dummy) {
    Vec3 momentum = V3_ZERO;
    float mass = 0;
    for (int i = 0; i < DUMMY_PARTS; i++) {
        const BodyState *part = physics_body(physics, dummy->parts[i]);
        momentum = v3_mad(momentum, part->velocity, part->mass);
        mass += part->mass;
    }
    return v3_scale(momentum, 1 / mass);
}

Vec3 sandbox_vector(Rng *rng, float size) {
    Vec3 vector;
    for (int k = 0; k < 3; k++)
        vector.raw[k] = rng_range(rng, -size, size);
    return vector;
}
