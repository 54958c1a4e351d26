// Plays gestures. Each tick the body's reflex, the gesture that it is asked for and its gait's
// carriage claim limbs and the trunk in that order, and each claimed limb gets a goal.
#include "ragdoll/control.h"

#define HUMAN_ARM 0.6f    // m
#define EASE_IN 0.3f      // s before its first key in which a limb comes under a path
#define RELAX_RATE 7.0f   // 1/s at which a pose that nothing holds fades
#define TWIST_LAG 0.16f   // a tick: about how the shoulders follow their goal
#define STEADY_FOOT 0.3f  // m of imbalance up to which it can spare a foot
#define STILL_SPEED 0.35f // m/s, likewise

static const bool is_sided[POSE_COUNT] = {
    [POSE_TILT] = true, [POSE_TWIST] = true,  [POSE_HIPS] = true,
    [POSE_TURN] = true, [POSE_GLANCE] = true, [POSE_SPLIT] = true};

static float wrapped(const GestureDef *def, float time, float length) {
    return def->loop ? time - length * floorf(time / length) : time;
}

static bool take_pose(const Gesture *gesture, float weight, float pose[POSE_COUNT]) {
    const GestureDef *def = gesture->def;
    if (def->body.count == 0) return false;
    const PoseKey *last = &def->body.items[def->body.count - 1], *next = def->body.items;
    float time = wrapped(def, gesture->time, last->time);
    if (time > last->time) return false;
    while (next->time < time)
        next++;
    static const PoseKey rest = {0};
    bool first = next == def->body.items;
    const PoseKey *from = !first ? next - 1 : def->loop ? last : &rest;
    float start = first ? 0 : from->time, share = (time - start) / (next->time - start);
    for (int axis = 0; axis < POSE_COUNT; axis++)
        pose[axis] = lerpf(from->pose[axis], next->pose[axis], share) *
                     (gesture->mirrored && is_sided[axis] ? -weight : weight);
    pose[POSE_HOP] = from->pose[POSE_HOP] * weight;
    return true;
}

// A path at one moment, in its own frame.
typedef struct Sample {
    Vec3 at, velocity, point;
    float weight;
} Sample;

static Sample sample_path(const GestureDef *def, const PathDef *limb, float time) {
    const PathKey *last = &limb->path.items[limb->path.count - 1], *next = limb->path.items;
    time = wrapped(def, time, last->time);
    if (time < 0 || time > last->time) return (Sample){0};
    while (next->time < time)
        next++;
    bool first = next == limb->path.items;
    if (first && !def->loop)
        return (Sample){next->at, V3_ZERO, next->point,
                        maxf(1 - (next->time - time) / minf(next->time, EASE_IN), 0)};
    const PathKey *from = first ? last : next - 1;
    float start = first ? 0 : from->time, share = (time - start) / (next->time - start);
    return (Sample){v3_lerp(from->at, next->at, share),
                    v3_scale(v3_sub(next->at, from->at), 1 / (next->time - start)),
                    v3_lerp(from->point, next->point, share), 1};
}

static Pose path_frame(const Control *control, const Gesture *gesture, PathFrame frame,
                       const Limb *limb) {
    const Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    bool rooted = limb->upper >= 0 || skeleton->parts.items[limb->end].role == ROLE_HAND;
    int base = rooted ? limb->base : skeleton->torso;
    Pose pose = {part_point(ragdoll, control->physics, base, rooted ? limb->root : limb->tip),
                 part_body(ragdoll, control->physics, base)->pose.rotation};
    if (frame == FRAME_WOUND)
        pose.position = part_body(ragdoll, control->physics, ragdoll->flinch.wound)->pose.position;
    if (frame == FRAME_LEVEL || frame == FRAME_TARGET)
        pose.rotation = quat_from_yaw(ragdoll->gait.heading);
    if (frame == FRAME_TARGET && gesture->aimed) {
        Vec3 line = v3_sub(gesture->target, pose.position);
        pose.rotation =
            quat_from_euler(v3(0, -maths_atan2(line.z, v3_length(v3_flat(line))), v3_yaw(line)));
    }
    return pose;
}

static bool can_spare_foot(const Ragdoll *ragdoll) {
    return ragdoll->gait.imbalance < STEADY_FOOT &&
           v3_length(ragdoll->gait.velocity) < STILL_SPEED * ragdoll->build.tempo;
}

// Whether the legs are needed for standing or getting up, and so move by their motors.
static bool is_afoot(const Ragdoll *ragdoll) {
    return ragdoll->stance == STANCE_RISING ||
           (ragdoll->stance == STANCE_UP && ragdoll->altitude == 0 && !ragdoll->acting.airborne);
}

static int leg_with(const SkeletonDef *skeleton, int shin) {
    for (int i = 0; i < skeleton->legs.count; i++)
        if (skeleton->legs.items[i].shin == shin) return i;
    return -1;
}

static void follow_path(const Control *control, const Gesture *gesture, const PathDef *path,
                        int part, Sample sample) {
    Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    Acting *acting = &ragdoll->acting;
    if (part < 0 || sample.weight <= 0 || acting->parts >> part & 1) return;
    Side side = skeleton->parts.items[part].center.y > 0 ? SIDE_LEFT : SIDE_RIGHT;
    bool is_hand = part == skeleton->hands[side], holds = is_hand && ragdoll->hand_busy[side];
    int leg = leg_with(skeleton, part);
    if (holds && !gesture->def->armed) return;
    bool treads = leg >= 0 && is_afoot(ragdoll);
    if (treads && ragdoll->stance == STANCE_UP && !can_spare_foot(ragdoll)) return;
    if (leg >= 0 && ragdoll->stance == STANCE_RIDING) return;

    Limb limb = limb_of(skeleton, part);
    int wound = ragdoll->flinch.wound;
    if (path->frame == FRAME_WOUND && (wound == part || wound == limb.upper)) return;
    float size = ragdoll->scale;
    if (is_hand || leg >= 0) size *= limb.length / (is_hand ? HUMAN_ARM : HUMAN_LEG);
    Pose frame = path_frame(control, gesture, path->frame, &limb);
    LimbGoal goal = {.part = part,
                     .place = pose_point(frame, v3_scale(sample.at, size)),
                     .velocity = quat_rotate(
                         frame.rotation, v3_scale(sample.velocity, size / ragdoll->build.tempo)),
                     .strength = path->strength * sample.weight * control->effort};
    Vec3 reach = v3_sub(goal.place, part_point(ragdoll, control->physics, limb.base, limb.root));
    acting->parts |= 1U << part;
    if (limb.upper >= 0) acting->parts |= 1U << limb.upper;
    if (holds)
        acting->hands[side] = (HandGoal){goal.place, reach, goal.velocity,
                                         quat_rotate(frame.rotation, sample.point), sample.weight};
    if (treads)
        legwork_place(control, leg, reach, goal.strength);
    else if (!holds || !ragdoll->hand_leads[side])
        ragdoll_reach(ragdoll, control->physics, &goal);
}

// The front foot on a side, or -1.
static int foot_on(const SkeletonDef *skeleton, Side side) {
    for (int i = 0; i < skeleton->legs.count; i++)
        if (skeleton->legs.items[i].side == side) return skeleton->legs.items[i].shin;
    return -1;
}

static int part_for(const SkeletonDef *skeleton, const PathDef *path, Side side) {
    if (path->limb <= LIMB_LEFT_HAND) return skeleton->hands[side];
    if (path->limb <= LIMB_LEFT_FOOT) return foot_on(skeleton, side);
    int part = path->limb == LIMB_HEAD ? skeleton->head : skeleton_find(skeleton, path->part);
    return part == skeleton->torso || part == skeleton->pelvis ? -1 : part;
}

static void play_limbs(const Control *control, const Gesture *gesture, float weight) {
    const GestureDef *def = gesture->def;
    for (const PathDef *path = def->limbs.items; path < def->limbs.items + def->limbs.count;
         path++) {
        bool pair = path->limb == LIMB_HANDS || path->limb == LIMB_FEET;
        for (int twin = 0; twin <= pair; twin++) {
            Sample sample = sample_path(def, path, gesture->time - (twin ? path->lag : 0));
            bool flipped = gesture->mirrored != twin;
            bool left = path->limb == LIMB_LEFT_HAND || path->limb == LIMB_LEFT_FOOT;
            Vec3 flip = v3(1, flipped ? -1 : 1, 1);
            sample = (Sample){glms_vec3_mul(sample.at, flip), glms_vec3_mul(sample.velocity, flip),
                              glms_vec3_mul(sample.point, flip), sample.weight * weight};
            Side side = left != flipped ? SIDE_LEFT : SIDE_RIGHT;
            follow_path(control, gesture, path, part_for(control->ragdoll->skeleton, path, side),
                        sample);
        }
    }
}

void gesture_begin(Ragdoll *ragdoll) {
    Acting *acting = &ragdoll->acting;
    acting->parts = acting->feet = 0;
    acting->posed = false;
    acting->hands[SIDE_RIGHT].weight = acting->hands[SIDE_LEFT].weight = 0;
    acting->twist =
        lerpf(acting->twist, acting->pose[POSE_TWIST], minf(TWIST_LAG / ragdoll->build.tempo, 1));
    float kept = maxf(1 - RELAX_RATE * TICK_SECONDS / ragdoll->build.tempo, 0);
    for (int axis = 0; axis < POSE_COUNT; axis++)
        acting->pose[axis] = fabsf(acting->pose[axis]) > 1e-4f ? acting->pose[axis] * kept : 0;
    acting->pose[POSE_HOP] = 0;
    // Or it would spin back the way that it came.
    acting->pose[POSE_TURN] = angle_wrap(acting->pose[POSE_TURN] / maxf(kept, 1e-3f)) * kept;
}

void gesture_play(const Control *control, const Gesture *gesture, float weight) {
    Acting *acting = &control->ragdoll->acting;
    if (!gesture->def || weight <= 0) return;
    if (!acting->posed)
        acting->posed = take_pose(gesture, weight * (1 - gesture->restraint), acting->pose);
    play_limbs(control, gesture, weight);
}

void gesture_reflex(const Control *control, GestureRef reflex, float weight) {
    const Ragdoll *ragdoll = control->ragdoll;
    if (!reflex.def) return;
    float time = ragdoll->clock / ragdoll->build.tempo, length = reflex.def->seconds;
    gesture_play(control,
                 &(Gesture){.def = reflex.def, .time = time - length * floorf(time / length)},
                 weight);
}
