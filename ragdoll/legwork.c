// What the legs do in one tick: swing, push, gather or kick.
#include "ragdoll/control.h"

#define SWING_TORQUE 780.0f      // N·m
#define PUSHING_TORQUE 340.0f    // N·m
#define DIGGING_TORQUE 580.0f    // N·m, at either end of a spear
#define STAGGERING_TORQUE 130.0f // N·m
#define STANDING_TORQUE 55.0f    // N·m
#define KNEE_TORQUE 260.0f       // N·m
#define KICKING_TORQUE 50.0f     // N·m
#define FOOT_GRIP 3.1f
#define SLIDING_GRIP 0.1f

#define PUSH_GAIN 3.2f
#define RESOLUTE_SPEED 0.8f       // m/s
#define CENTERING 3.0f            // 1/s: how a standing body returns over its feet
#define STANDING_HEIGHT_GAIN 8.4f // 1/s
#define HEIGHT_GAIN 4.0f          // 1/s
#define FEEL_SPEED 1.4f           // m/s at which a planted foot seeks missing ground
#define FOOT_PRESS 0.25f          // weights down on the planted legs, and up on the swinging ones
#define SWING_EASE 0.36f          // 0 carries a foot at an even speed, 1 starts and stops it gently
#define GATHER_RATE 12.0f         // 1/s
#define TUCKED 0.4f               // of a leg's length
#define TUCKED_ANGLE DEGREES(70)
#define KICK_RATE 13.0f  // rad/s
#define KICK_REACH 0.35f // m

// Scales a human's leg torques.
static float leg_strength(const Ragdoll *ragdoll) {
    return ragdoll->build.torque * 2 / (float)ragdoll->skeleton->legs.count;
}

// Feet that are being drawn in slide, but not down a slope.
static float sliding_grip(const Ragdoll *ragdoll) {
    return SLIDING_GRIP + v3_length(ragdoll->footing.slope);
}

static bool is_placed(const Ragdoll *ragdoll, int leg) {
    return ragdoll->acting.parts >> ragdoll->skeleton->legs.items[leg].shin & 1;
}

// The frame in which a knee points as it does at rest.
static Quat knee_frame(const Ragdoll *ragdoll, const LegDef *leg) {
    float splay = leg->side == SIDE_LEFT ? ragdoll->style.splay : -ragdoll->style.splay;
    splay *= ragdoll->gait.bearing;
    return quat_normalize(quat_mul(ragdoll->gait.frame, (Quat){{0, 0, splay / 2, 1}}));
}

static bool swinging(const Ragdoll *ragdoll, int leg) {
    return ragdoll->gait.steps[leg].time < ragdoll->gait.steps[leg].duration;
}

static void swing(const Control *control, int index) {
    Ragdoll *ragdoll = control->ragdoll;
    const LegDef *leg = &ragdoll->skeleton->legs.items[index];
    Step *step = &ragdoll->gait.steps[index];
    Vec3 place = gait_landing(ragdoll, leg, step->duration - step->time);
    place = v3_mad(v3_add(place, step->stray), V3_UP, step->rise);
    step->time += TICK_SECONDS;
    float t = minf(step->time / step->duration, 1);
    Vec3 ankle = v3_lerp(step->from, place, lerpf(t, t * t * (3 - 2 * t), SWING_EASE));
    const Gait *gait = &ragdoll->gait;
    float late = lerpf(t, t * t, ragdoll->style.stamp * gait->flair);
    ankle.z += step->arc * 4 * late * (1 - late);
    float kick = ragdoll->style.kick * gait->flair * ragdoll->build.size;
    ankle = v3_mad(ankle, v3_unit_or(gait->velocity, V3_ZERO), kick * 4 * t * (1 - t));
    Vec3 hip = v3_sub(ragdoll->footing.ankles[index], leg_reach(control, leg));
    hip = v3_mad(hip, ragdoll->velocity, TICK_SECONDS);
    float strength = leg_strength(ragdoll);
    LegGoal goal = {v3_sub(ankle, hip), knee_frame(ragdoll, leg), SWING_TORQUE * strength,
                    KNEE_TORQUE * strength};
    leg_drive(control, leg, &goal);
    physics_override_friction(control->physics, ragdoll->parts[leg->shin], 0);
}

// The velocity that planted legs give the hips, level. It overshoots, since the motors fall short.
static Vec3 push_velocity(const Ragdoll *ragdoll) {
    const Gait *gait = &ragdoll->gait;
    Vec3 wanted = v3_add(gait->velocity, gait->trim);
    if (gait->wait <= 0)
        wanted = v3_mad(wanted, v3_sub(ragdoll->footing.middle, ragdoll->center),
                        CENTERING / ragdoll->build.tempo);
    return v3_flat(v3_lerp(ragdoll->velocity, wanted, PUSH_GAIN));
}

// How fast a hip, at `offset` from the centre of mass, should rise to be at its height.
static float hip_climb(const Ragdoll *ragdoll, const LegDef *leg, Vec3 offset) {
    const Footing *footing = &ragdoll->footing;
    float rest = ragdoll->skeleton->parts.items[leg->thigh].pivot.z * ragdoll->scale;
    float height = footing->floor + rest - ragdoll->gait.dip;
    if (!ragdoll->skeleton->upright)
        height += v3_dot(footing->slope, offset) -
                  ragdoll->acting.pose[POSE_PITCH] *
                      v3_dot(offset, quat_rotate(ragdoll->gait.frame, V3_X));
    float sag = height - (ragdoll->center.z + offset.z);
    // At speed, legs that hurried to mend the height would throw the body off the ground.
    float pace = v3_length(ragdoll->gait.velocity) / ragdoll->build.tempo;
    float gain = lerpf(STANDING_HEIGHT_GAIN, HEIGHT_GAIN, minf(pace / 3, 1));
    return v3_dot(footing->slope, ragdoll->velocity) + gain * sag / ragdoll->build.tempo +
           ragdoll->gait.bounce;
}

static void push(const Control *control, int index, Vec3 velocity) {
    const Ragdoll *ragdoll = control->ragdoll;
    const LegDef *leg = &ragdoll->skeleton->legs.items[index];
    Vec3 reach = leg_reach(control, leg);
    Vec3 offset = v3_sub(v3_sub(ragdoll->footing.ankles[index], reach), ragdoll->center);
    if (ragdoll->footing.bearing[index])
        velocity.z = hip_climb(ragdoll, leg, offset);
    else
        velocity = v3_mad(ragdoll->velocity, V3_UP, FEEL_SPEED * ragdoll->build.tempo);
    velocity = v3_mad(velocity, v3_cross(V3_UP, offset), ragdoll->gait.turning);
    float strength = leg_strength(ragdoll) * (1 + ragdoll->gait.gallop);
    // Caught unawares it resists little, and has to stagger.
    float resolve =
        minf(v3_length(ragdoll->gait.velocity) / (RESOLUTE_SPEED * ragdoll->build.tempo), 1);
    bool braced = ragdoll->gait.wait > 0 || ragdoll->skeleton->legs.count > 2;
    float hip = braced ? lerpf(STAGGERING_TORQUE, PUSHING_TORQUE, resolve) : STANDING_TORQUE;
    if (ragdoll->acting.feet) hip = PUSHING_TORQUE;
    if (ragdoll->flinch.barred_for > 0) hip = DIGGING_TORQUE;
    LegGoal goal = {v3_mad(reach, velocity, -TICK_SECONDS), knee_frame(ragdoll, leg),
                    hip * strength, KNEE_TORQUE * strength};
    leg_drive(control, leg, &goal);
    physics_override_friction(control->physics, ragdoll->parts[leg->shin], FOOT_GRIP);
}

// Pulls the swinging legs up and the planted ones down by as much, so that they grip.
static void press(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    int count = ragdoll->skeleton->legs.count;
    int lifted = 0;
    for (int i = 0; i < count; i++)
        lifted += swinging(ragdoll, i);
    if (lifted == 0 || lifted == count) return;
    float force = FOOT_PRESS * ragdoll->mass * GRAVITY;
    for (int i = 0; i < count; i++) {
        const LegDef *leg = &ragdoll->skeleton->legs.items[i];
        bool up = swinging(ragdoll, i);
        physics_apply_force(control->physics, ragdoll->parts[up ? leg->thigh : leg->shin],
                            v3(0, 0, force / (float)(up ? lifted : lifted - count)));
    }
}

void legwork_walk(const Control *control) {
    Vec3 velocity = push_velocity(control->ragdoll);
    press(control);
    for (int i = 0; i < control->ragdoll->skeleton->legs.count; i++) {
        if (is_placed(control->ragdoll, i)) continue;
        if (swinging(control->ragdoll, i))
            swing(control, i);
        else
            push(control, i, velocity);
    }
}

void legwork_ease(const Control *control, const LegDef *leg, LegGoal goal) {
    float blend = minf(GATHER_RATE * TICK_SECONDS / control->ragdoll->build.tempo, 1);
    Vec3 reach = leg_reach(control, leg);
    // A foot that is tucked up beside its hip cannot come down by degrees: the way leads through
    // the hip's limit.
    bool tucked = v3_length(reach) < TUCKED * (leg->upper + leg->lower) * control->ragdoll->scale &&
                  v3_angle(reach, goal.reach) > TUCKED_ANGLE;
    if (!tucked) goal.reach = v3_lerp(reach, goal.reach, blend);
    leg_drive(control, leg, &goal);
}

void legwork_place(const Control *control, int index, Vec3 reach, float strength) {
    Ragdoll *ragdoll = control->ragdoll;
    const LegDef *leg = &ragdoll->skeleton->legs.items[index];
    ragdoll->gait.steps[index] = (Step){0};
    ragdoll->acting.feet |= 1U << index;
    strength *= leg_strength(ragdoll);
    legwork_ease(control, leg,
                 (LegGoal){reach, knee_frame(ragdoll, leg), PUSHING_TORQUE * strength,
                           KNEE_TORQUE * strength});
    physics_override_friction(control->physics, ragdoll->parts[leg->shin], sliding_grip(ragdoll));
}

void legwork_gather(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    for (int i = 0; i < ragdoll->skeleton->legs.count; i++) {
        const LegDef *leg = &ragdoll->skeleton->legs.items[i];
        if (is_placed(ragdoll, i)) continue;
        Vec3 rest = quat_rotate(ragdoll->gait.frame, leg_rest(ragdoll, leg));
        // No longer than there is room for, or the leg would prop the body up askew.
        float hip = ragdoll->footing.ankles[i].z - leg_reach(control, leg).z;
        if (ragdoll->footing.grounded)
            rest.z = clampf(ragdoll->footing.ray_to.z - hip, rest.z, rest.z / 3);
        float strength = leg_strength(ragdoll);
        legwork_ease(control, leg,
                     (LegGoal){rest, ragdoll->gait.frame, PUSHING_TORQUE * strength,
                               KNEE_TORQUE * strength});
        physics_override_friction(control->physics, ragdoll->parts[leg->shin],
                                  sliding_grip(ragdoll));
    }
}

void legwork_kick(const Control *control, float energy) {
    Ragdoll *ragdoll = control->ragdoll;
    float phase = KICK_RATE * sqrtf(energy) * ragdoll->clock / ragdoll->build.tempo;
    ragdoll->gait.stride = maths_sin(phase);
    Quat hips = part_body(ragdoll, control->physics, ragdoll->skeleton->pelvis)->pose.rotation;
    Vec3 circle = v3_scale(v3(maths_sin(phase), 0, maths_cos(phase) / 2),
                           KICK_REACH * energy * ragdoll->build.size);
    for (int i = 0; i < ragdoll->skeleton->legs.count; i++) {
        const LegDef *leg = &ragdoll->skeleton->legs.items[i];
        if (is_placed(ragdoll, i)) continue;
        Vec3 reach = v3_mad(v3_scale(leg_rest(ragdoll, leg), 0.9f), circle, leg->beat ? 1 : -1);
        float torque = KICKING_TORQUE * leg_strength(ragdoll);
        legwork_ease(control, leg, (LegGoal){quat_rotate(hips, reach), hips, torque, torque});
    }
}
