// From what a body is asked for to what it can try for in this tick.
#include "ragdoll/control.h"

#define ACCELERATION 8.9f  // m/s²
#define TOP_RUN 5.5f       // m/s
#define TOP_GALLOP 7.5f    // m/s
#define SLOPE_TOLL 3.0f    // about halves them at 20 degrees
#define CLIMBING_TOLL 5.0f // more on four legs, by the square of the slope: they cannot gallop up
#define WEAVE 0.6f         // m/s off its course, with no vigor
#define WEAVING_LOOSENESS 3.0f // of a gait, from which it weaves when fit
#define LOOSE_WEAVE 0.12f      // of WEAVE, for each 1 more
#define GALLOP_AGILITY 0.75f   // of ACCELERATION: one leg at a time cannot brake a horse any harder
#define SKID_IMBALANCE 0.6f    // m
#define TURN_RATE 7.0f         // rad/s
#define SWERVE 9.0f            // m/s², of a long body
#define TURN_GAIN 12.0f        // 1/s
#define TURN_TETHER 1.3f       // radians
#define TRIM_RATE 1.5f         // 1/s
#define MOST_TRIM 0.12f        // m/s
#define RECOIL 1.5f            // m/s back from a point that it tries for, until it has stopped
#define YIELDING 1.6f          // times the depth of a flinch, a tick
#define HIP_TURN 0.8f          // radians toward a sideways path
#define HIP_BLEND 0.1f         // a tick

// Faster than this its feet could not keep up, and it would skate or fall.
static float top_speed(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    if (ragdoll->altitude > 0) return INFINITY;
    bool gallops = ragdoll->skeleton->legs.count >= 4;
    float slope = v3_length(ragdoll->footing.slope);
    float toll = SLOPE_TOLL + (gallops ? CLIMBING_TOLL * slope : 0);
    return (gallops ? TOP_GALLOP : TOP_RUN) * ragdoll->build.tempo / (1 + toll * slope);
}

// A body that reels goes where it is sent, and one that has met a point goes no further.
static void give_way(Ragdoll *ragdoll) {
    Gait *gait = &ragdoll->gait;
    const Flinch *flinch = &ragdoll->flinch;
    if (flinch->left > 0) {
        Vec3 drift = v3_flat(ragdoll->velocity);
        // It has no will left to keep coming against the blow.
        drift = v3_mad(drift, flinch->way, -flinch->size * minf(v3_dot(drift, flinch->way), 0));
        gait->velocity = v3_lerp(gait->velocity, drift, minf(YIELDING * flinch_depth(ragdoll), 1));
    }
    float recoil =
        v3_dot(ragdoll->velocity, flinch->barred) > 0 ? RECOIL * ragdoll->build.tempo : 0;
    if (flinch->barred_for > 0)
        gait->velocity = v3_mad(gait->velocity, flinch->barred,
                                -maxf(v3_dot(gait->velocity, flinch->barred) + recoil, 0));
}

static void steer_velocity(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    Gait *gait = &ragdoll->gait;
    float tempo = ragdoll->build.tempo;
    Vec3 asked = v3_limit(v3_flat(control->drive->velocity), top_speed(control));
    float drunk = LOOSE_WEAVE * maxf(ragdoll->style.looseness - WEAVING_LOOSENESS, 0) * gait->flair;
    float weave = WEAVE * (1 - control->drive->vigor + drunk) * minf(v3_length(asked), tempo);
    if (weave > 0) asked = v3_mad(asked, posture_wander(ragdoll), weave);
    Vec3 change = v3_sub(asked, gait->velocity);
    // It waits for a body that is skidding, so that no order can make it fall.
    float patience = clampf(2 - 2 * gait->imbalance / SKID_IMBALANCE, 0.2f, 1);
    patience *= lerpf(1, GALLOP_AGILITY, gait->gallop);
    gait->velocity =
        v3_add(gait->velocity, v3_limit(change, patience * ACCELERATION * TICK_SECONDS));
    give_way(ragdoll);
    Vec3 lack = v3_flat(v3_sub(gait->velocity, ragdoll->velocity));
    gait->trim = v3_limit(v3_mad(gait->trim, lack, TRIM_RATE * TICK_SECONDS / tempo),
                          minf(MOST_TRIM * tempo, v3_length(gait->velocity)));
}

static void steer_heading(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    Gait *gait = &ragdoll->gait;
    // A long body's feet have further to go round.
    float bulk = maxf(1, 2 * ragdoll->radius / ragdoll->build.size);
    float most = TURN_RATE / (ragdoll->build.tempo * bulk);
    // Nor can they at speed.
    if (!ragdoll->skeleton->upright)
        most = minf(most, SWERVE / maxf(v3_length(ragdoll->velocity), 0.1f));
    float error =
        angle_wrap(control->drive->facing + ragdoll->acting.pose[POSE_TURN] - gait->heading);
    gait->turning = clampf(TURN_GAIN * error / ragdoll->build.tempo, -most, most);
    gait->turning *= 1 - flinch_depth(ragdoll);
    // A heading far ahead of a body that is held would tangle its legs.
    float ahead = angle_wrap(gait->heading - ragdoll->facing);
    if (ahead * gait->turning > 0)
        gait->turning *= clampf(2 - 2 * fabsf(ahead) / TURN_TETHER, 0, 1);
    gait->heading = angle_wrap(gait->heading + gait->turning * TICK_SECONDS);
}

// Going sideways the hips turn toward the path, so that the legs pass each other.
static void steer_hips(Ragdoll *ragdoll) {
    Gait *gait = &ragdoll->gait;
    Vec3 forward = v3_from_yaw(gait->heading);
    float ahead = v3_dot(forward, gait->velocity) / ragdoll->build.tempo;
    float aside = v3_cross(forward, gait->velocity).z / ragdoll->build.tempo;
    // Backing away the heels lead. The threshold favours the present turn, or the hips would
    // dither.
    bool backing = ahead < (gait->hips * aside < 0 ? -0.1f : -0.4f) * fabsf(aside);
    float hips =
        HIP_TURN * (backing ? -aside : aside) / maxf(1, sqrtf(ahead * ahead + aside * aside));
    gait->hips = lerpf(gait->hips, hips, HIP_BLEND / maxf(ragdoll->build.tempo, HIP_BLEND));
}

void steering_update(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    steer_velocity(control);
    steer_heading(control);
    if (skeleton->upright && skeleton->pelvis != skeleton->torso) steer_hips(ragdoll);
    ragdoll->gait.frame = quat_from_yaw(ragdoll->gait.heading + ragdoll->gait.hips);
}
