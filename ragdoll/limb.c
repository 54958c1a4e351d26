// Limb goals: the end of any limb is pulled toward a moving place by a spring of limited force.
// What the limb hangs from takes the reaction, so a goal never tows the body, and a hand whose goal
// is under the ground pushes the body off it.
#include "ragdoll/control.h"

#define PULL_RATE 25.0f    // rad/s at which the end alone would ring
#define PULL_DAMPING 0.85f // 1 is critical
#define FASTEST_RATE                                                                               \
    (0.45f / TICK_SECONDS) // past which an explicit spring rings more than it damps
#define MOST_PULL 150.0f   // m/s² of the end's own mass: about 150 N for a human's hand
#define LOAD_RATE 9.5f     // rad/s, for what it carries
#define MOST_HEAVE 35.0f   // m/s² of that
#define ELBOW_TONE ((Tone){1100, 45})
#define STRAIGHTEST 0.985f // of its length

// For the right side, in the frame of what they hang from.
static const Vec3 ELBOW_WAY = {{-0.45f, -0.6f, -0.65f}}, KNEE_WAY = {{1, -0.2f, 0.3f}};

Limb limb_of(const SkeletonDef *skeleton, int part) {
    const PartDef *parts = skeleton->parts.items, *end = &parts[part];
    int parent = maxi(end->parent_index, 0);
    bool jointed = (end->role == ROLE_HAND && parts[parent].role == ROLE_ARM &&
                    parts[parent].parent_index >= 0) ||
                   end->role == ROLE_SHIN;
    bool reversed = v3_distance(end->at, end->pivot) > v3_distance(end->to, end->pivot);
    Limb limb = {.end = part,
                 .upper = jointed ? parent : -1,
                 .base = jointed ? parts[parent].parent_index : parent,
                 .root = jointed ? parts[parent].pivot : end->pivot,
                 .tip = reversed ? end->at : end->to};
    limb.length = v3_distance(limb.root, end->pivot) + v3_distance(end->pivot, limb.tip);
    return limb;
}

Vec3 ragdoll_limb_tip(const Ragdoll *ragdoll, const Physics *physics, int part) {
    return part_point(ragdoll, physics, part, limb_of(ragdoll->skeleton, part).tip);
}

// A pull at the end alone would leave the middle joint anywhere on a circle, or locked straight.
static void aim_elbow(const Control *control, const Limb *limb, Vec3 reach) {
    const Ragdoll *ragdoll = control->ragdoll;
    const PartDef *end = &ragdoll->skeleton->parts.items[limb->end];
    Vec3 bone = v3_sub(end->pivot, limb->root);
    float upper = v3_length(bone), lower = limb->length - upper;
    if (minf(upper, lower) < 1e-3f) return;
    float span = clampf(v3_length(reach) / ragdoll->scale, fabsf(upper - lower) + 1e-3f,
                        STRAIGHTEST * limb->length);
    float cosine =
        clampf((upper * upper + span * span - lower * lower) / (2 * upper * span), -1, 1);
    Vec3 way = end->role == ROLE_SHIN ? KNEE_WAY : ELBOW_WAY;
    if (end->center.y > 0) way.y = -way.y;
    way = quat_rotate(part_body(ragdoll, control->physics, limb->base)->pose.rotation, way);
    Vec3 line = v3_unit_or(reach, V3_X), hinge = v3_unit_or(v3_cross(way, line), V3_Y);
    Vec3 goal = v3_mad(v3_scale(line, cosine), v3_cross(line, hinge), sqrtf(1 - cosine * cosine));

    Quat rotation = part_body(ragdoll, control->physics, limb->upper)->pose.rotation;
    Vec3 along = quat_rotate(rotation, v3_scale(bone, 1 / upper));
    Vec3 error = v3_cross(along, goal);
    if (end->joint == JOINT_HINGE) {
        Vec3 axis = quat_rotate(rotation, v3_scale(end->axis, -end->low > end->high ? -1 : 1));
        error = v3_mad(error, along, v3_dot(v3_cross(axis, hinge), along));
    }
    posture_spring(control, limb->upper, error, ELBOW_TONE);
}

static Vec3 spring(Vec3 error, Vec3 lag, float rate, float most) {
    return v3_limit(v3_mad(v3_scale(error, rate * rate), lag, 2 * PULL_DAMPING * rate), most);
}

// Holds a part up, and returns the force.
static Vec3 bear(const Control *control, int part) {
    float mass = part_body(control->ragdoll, control->physics, part)->mass;
    Vec3 force = v3(0, 0, mass * GRAVITY * minf(control->effort, 1));
    physics_apply_force(control->physics, control->ragdoll->parts[part], force);
    return force;
}

void ragdoll_reach(Ragdoll *ragdoll, Physics *physics, const LimbGoal *goal) {
    Limb limb = limb_of(ragdoll->skeleton, goal->part);
    Control control = {ragdoll, physics, NULL, minf(goal->strength, 1)};
    const BodyState *end = part_body(ragdoll, physics, limb.end);
    Vec3 tip = part_point(ragdoll, physics, limb.end, limb.tip);
    Vec3 root = part_point(ragdoll, physics, limb.base, limb.root);
    Vec3 error = v3_sub(goal->place, tip), lever = v3_sub(tip, end->pose.position);
    Vec3 lag = v3_sub(v3_add(part_body(ragdoll, physics, limb.base)->velocity, goal->velocity),
                      body_velocity_at(end, tip));
    // The least that the end can seem to weigh, so that the spring is stable whatever the limb.
    float mass = 1 / (1 / end->mass + v3_dot(lever, lever) / ragdoll_part_inertia(ragdoll, end));
    float rate = minf(PULL_RATE / ragdoll->build.tempo, FASTEST_RATE);
    float most = MOST_PULL * goal->strength * posture_tone(ragdoll, limb.end);
    Vec3 force = v3_scale(spring(error, lag, rate, most), mass);
    physics_apply_force_at(physics, ragdoll->parts[limb.end], force, tip);
    if (goal->load > 0) {
        Vec3 slip = v3_sub(v3_add(ragdoll->velocity, goal->velocity), end->velocity);
        Vec3 heave = v3_scale(spring(error, slip, LOAD_RATE, MOST_HEAVE), goal->load / 2);
        physics_apply_force(physics, ragdoll->parts[limb.end],
                            v3_mad(heave, V3_UP, GRAVITY * goal->load));
        force = v3_add(force, heave);
    }
    if (limb.upper >= 0) {
        force = v3_add(force, v3_add(bear(&control, limb.end), bear(&control, limb.upper)));
        aim_elbow(&control, &limb, v3_sub(goal->place, root));
    }
    physics_apply_force(physics, ragdoll->parts[limb.base], v3_scale(force, -1));
}
