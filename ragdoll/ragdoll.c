// Building a ragdoll, reading it, and what the world can do to it.
#include "physics/query.h"
#include "ragdoll/control.h"

#define HUMAN_HEIGHT 1.8f // m
#define LEAST_RADIUS 0.2f // m; thinner parts spin too freely for the solver
#define BODY_FRICTION 0.5f
#define WHEEL_FRICTION 1.0f
#define ARM_FIRMNESS 0.8f  // arms take the pull of a swung weapon
#define GROUND_SEARCH 0.2f // m above and below the soles
#define LEAP_GRACE 0.9f    // s after it should have landed

static Build measure_build(const SkeletonDef *skeleton, float scale, float mass) {
    float size = skeleton->legs.count ? 0 : skeleton->height / HUMAN_HEIGHT;
    for (int i = 0; i < skeleton->legs.count; i++) {
        const LegDef *leg = &skeleton->legs.items[i];
        size += (leg->upper + leg->lower) / HUMAN_LEG / (float)skeleton->legs.count;
    }
    size *= scale;
    return (Build){size, sqrtf(size), mass / HUMAN_MASS, mass / HUMAN_MASS * size};
}

static float least_radius(const Ragdoll *ragdoll) {
    return LEAST_RADIUS * ragdoll->build.size;
}

float ragdoll_part_inertia(const Ragdoll *ragdoll, const BodyState *body) {
    float radius = maxf(least_radius(ragdoll), body->shape.radius);
    return 0.4f * body->mass * radius * radius;
}

static void add_part(Ragdoll *ragdoll, Physics *physics, int index, Pose pose, int owner) {
    const PartDef *part = &ragdoll->skeleton->parts.items[index];
    float scale = ragdoll->scale;
    BodyDef body = {
        .group = ragdoll->group,
        .pose = {pose_point(pose, v3_scale(part->center, scale)), pose.rotation},
        .shape = {part->shape.kind, part->shape.radius * scale, v3_scale(part->shape.half, scale)},
        .mass = part->share * ragdoll->mass,
        .least_radius = least_radius(ragdoll),
        .friction = part->role == ROLE_WHEEL ? WHEEL_FRICTION : BODY_FRICTION,
        .report_impacts = true,
        .tag = {LAYER_PART, owner, index},
    };
    ragdoll->parts[index] = physics_add_body(physics, &body);
    if (part->parent_index < 0) return;
    JointDef joint = {
        .kind = part->joint,
        .a = ragdoll->parts[part->parent_index],
        .b = ragdoll->parts[index],
        .anchor = pose_point(pose, v3_scale(part->pivot, scale)),
        .axis = quat_rotate(pose.rotation, part->axis),
        .swing = part->swing,
        .low = part->low,
        .high = part->high,
        .firmness = part->role == ROLE_ARM || part->role == ROLE_HAND ? ARM_FIRMNESS : 0,
    };
    ragdoll->joints[index] = physics_add_joint(physics, &joint);
}

void ragdoll_assemble(Ragdoll *ragdoll, Physics *physics, const RagdollDef *def, Pose pose) {
    const SkeletonDef *skeleton = def->skeleton;
    *ragdoll = (Ragdoll){
        .skeleton = skeleton,
        .group = physics_add_group(physics),
        .scale = def->scale,
        .mass = def->mass,
        .height = skeleton->height * def->scale,
        .radius = skeleton->radius * def->scale,
        .build = measure_build(skeleton, def->scale, def->mass),
        .rng = rng_make(def->seed, (uint64_t)def->owner),
        .own_gait = def->gait,
        .styled = def->gait,
        .quirks = rng_make(~def->seed, (uint64_t)def->owner),
        .reflexes = def->reflexes,
        .flinch = {.wound = skeleton->torso},
    };
    ragdoll->style = gait_def_vary(def->gait, ragdoll->quirks);
    physics_set_size(physics, ragdoll->group, ragdoll->height);
    ragdoll->clock = rng_range(&ragdoll->rng, 0, 100);
    for (int i = 0; i < skeleton->parts.count; i++)
        add_part(ragdoll, physics, i, pose, def->owner);
    ragdoll->footing.floor = pose.position.z;
    ragdoll_sense(ragdoll, physics);
    gait_reset(ragdoll);
}

Pose ragdoll_pose_on_ground(const SkeletonDef *skeleton, const Physics *physics, Vec3 position,
                            float facing) {
    Pose pose = {position, quat_from_yaw(facing)};
    // A long body is laid along the slope, or one end would start in the ground.
    Touch touch;
    if (!skeleton->upright &&
        physics_ray(physics, v3_mad(position, V3_UP, GROUND_SEARCH),
                    v3_mad(position, V3_UP, -GROUND_SEARCH),
                    (Filter){LAYER_TERRAIN | LAYER_SOLID, NO_OWNER}, &touch) &&
        touch.along > 0)
        pose.rotation = quat_mul(quat_between(V3_UP, touch.normal), pose.rotation);
    return pose;
}

void ragdoll_spawn(Ragdoll *ragdoll, Physics *physics, const RagdollDef *def) {
    ragdoll_assemble(ragdoll, physics, def,
                     ragdoll_pose_on_ground(def->skeleton, physics, def->position, def->facing));
}

void ragdoll_sense(Ragdoll *ragdoll, const Physics *physics) {
    const SkeletonDef *skeleton = ragdoll->skeleton;
    ragdoll->center = ragdoll->velocity = V3_ZERO;
    for (int i = 0; i < skeleton->parts.count; i++) {
        const BodyState *body = part_body(ragdoll, physics, i);
        float share = skeleton->parts.items[i].share;
        ragdoll->center = v3_mad(ragdoll->center, body->pose.position, share);
        ragdoll->velocity = v3_mad(ragdoll->velocity, body->velocity, share);
    }
    if (ragdoll->stance == STANCE_DEAD && !ragdoll->dying.going) return;
    Quat torso = part_body(ragdoll, physics, skeleton->torso)->pose.rotation;
    ragdoll->facing = angle_wrap(rotation_yaw(torso) - ragdoll->acting.twist);
    if (ragdoll->stance != STANCE_RIDING) footing_sense(ragdoll, physics);
}

void ragdoll_leap(Ragdoll *ragdoll, Physics *physics, Vec3 velocity) {
    if (ragdoll->stance != STANCE_UP) return;
    Vec3 impulse = v3_scale(v3_sub(velocity, ragdoll->velocity), ragdoll->mass);
    ragdoll_push(ragdoll, physics, 0, ragdoll->center, impulse, 0);
    ragdoll->leap_time = 2 * maxf(velocity.z, 0) / GRAVITY + LEAP_GRACE * ragdoll->build.tempo;
}

void ragdoll_knock_down(Ragdoll *ragdoll, float seconds) {
    if (ragdoll->stance == STANCE_DEAD || ragdoll->stance == STANCE_RIDING) return;
    ragdoll->timer = ragdoll->stance == STANCE_DOWN ? maxf(ragdoll->timer, seconds) : seconds;
    ragdoll->stance = STANCE_DOWN;
    ragdoll->leap_time = ragdoll->altitude = 0;
}

static Vec3 lowest_point(const BodyState *capsule) {
    Vec3 half = quat_rotate(capsule->pose.rotation, capsule->shape.half);
    Vec3 cap = v3_mad(capsule->pose.position, half, half.z < 0 ? 1 : -1);
    return v3_mad(cap, V3_UP, -capsule->shape.radius);
}

int ragdoll_points(const Ragdoll *ragdoll, const Physics *physics,
                   NamedPoint points[RAGDOLL_MAX_POINTS]) {
    const SkeletonDef *skeleton = ragdoll->skeleton;
    int count = 0;
    points[count++] = (NamedPoint){"com", ragdoll->center};
    points[count++] =
        (NamedPoint){"head", part_body(ragdoll, physics, skeleton->head)->pose.position};
    points[count++] =
        (NamedPoint){"torso", part_body(ragdoll, physics, skeleton->torso)->pose.position};
    for (int i = 0; i < skeleton->legs.count; i++) {
        const LegDef *leg = &skeleton->legs.items[i];
        points[count++] =
            (NamedPoint){leg->foot, lowest_point(part_body(ragdoll, physics, leg->shin))};
    }
    return count;
}
