// What a gait file makes of the plain walk. Style gives way to need: in a fight, at a sprint, on a
// hill and off balance, everybody steps alike.
#include "ragdoll/control.h"

#define STANDING_BEARING 0.3f // of its lean, crouch and stance, that stays when it stands
#define FLAIR_SPEED 0.8f      // m/s from which its style shows in full
#define PLAIN_SPEED 5.5f      // m/s at which none is left of it
#define PLAIN_BLEND 1.8f      // m/s over which it fades
#define PLAIN_SLOPE 0.35f     // the same, as a rise in 1
#define FLAIR_BLEND 0.12f     // a tick

#define USUAL_CADENCE 2.87f   // steps a second of the plain walk at 2 m/s
#define SHORTEST_PERIOD 0.21f // s
#define LONGEST_STEP 0.95f    // m that a slow cadence may stretch a step to
#define GAIT_LAMENESS 0.7f    // of a useless leg, for a whole `limp`
#define BOB_FALL 6.0f         // m/s²: any faster, and the feet would lose their grip
#define FOOT_FALL 26.0f       // m/s², likewise: a leg that is snatched down lifts the body

// The most that is left without flair, in radians.
#define PLAIN_SWAY 0.09f
#define PLAIN_TWIST 0.14f
#define PLAIN_SWING 0.14f
#define PLAIN_SPREAD 0.1f
#define PLAIN_ELBOW 0.25f

#define MOST_ENERGY 5.0f // times an arm's figures
#define HEAD_PECK 1.5f   // times the torso's

void style_update(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    Gait *gait = &ragdoll->gait;
    float speed = gait_energy(ragdoll);
    float flair = clampf(minf(speed / FLAIR_SPEED, (PLAIN_SPEED - speed) / PLAIN_BLEND), 0, 1);
    float ease = maxf(1 - v3_length(ragdoll->footing.slope) / PLAIN_SLOPE, 0) * (1 - gait->alarm) *
                 (1 - flinch_depth(ragdoll));
    if (control->drive->earnest || ragdoll->flinch.barred_for > 0) ease = 0;
    gait->flair = lerpf(gait->flair, ease * flair, FLAIR_BLEND);
    gait->bearing = lerpf(gait->bearing, ease * lerpf(STANDING_BEARING, 1, flair), FLAIR_BLEND);
}

static float toned_down(const Ragdoll *ragdoll, float own, float plain) {
    return lerpf(clampf(own, -plain, plain), own, ragdoll->gait.flair);
}

float style_looseness(const Ragdoll *ragdoll) {
    return toned_down(ragdoll, ragdoll->style.looseness, 1);
}

float style_period(const Ragdoll *ragdoll, float plain, float speed) {
    const GaitDef *style = &ragdoll->style;
    float longest = minf(style->stride, maxf(LONGEST_STEP, plain * speed)) / maxf(speed, 0.1f);
    float own = maxf(minf(plain * USUAL_CADENCE / style->cadence, longest), SHORTEST_PERIOD);
    return lerpf(plain, own, ragdoll->gait.flair);
}

float style_knee_lift(const Ragdoll *ragdoll, float plain) {
    const Gait *gait = &ragdoll->gait;
    float most = FOOT_FALL * gait->period * gait->period / (8 * ragdoll->build.size);
    return lerpf(plain, minf(ragdoll->style.knee_lift, maxf(most, plain)), gait->flair);
}

float style_lameness(const Control *control, int side) {
    const Ragdoll *ragdoll = control->ragdoll;
    float own = side == SIDE_LEFT ? GAIT_LAMENESS * ragdoll->style.limp * ragdoll->gait.flair : 0;
    return maxf(control->drive->lame[side], own);
}

// It falls into each footfall and springs out of it, as a ball does.
float style_bob(const Ragdoll *ragdoll, float *climb) {
    const Gait *gait = &ragdoll->gait;
    float size = ragdoll->build.size, off = 2 * gait_phase(gait) - 1;
    float bob = gait->wait > 0 ? ragdoll->style.bob * gait->flair : 0;
    bob = minf(bob, BOB_FALL * gait->period * gait->period / (8 * size));
    *climb = -4 * bob * off * size / gait->period;
    return bob * off * off;
}

// Its peck: at its most at a footfall, and as much the other way between two.
static float peck(const Ragdoll *ragdoll) {
    const Gait *gait = &ragdoll->gait;
    if (ragdoll->style.peck == 0 || gait->wait <= 0) return 0;
    return ragdoll->style.peck * gait->flair * maths_cos(2 * PI * gait_phase(gait));
}

float style_sway(const Ragdoll *ragdoll) {
    return toned_down(ragdoll, ragdoll->style.sway, PLAIN_SWAY);
}

Vec3 style_lean(const Ragdoll *ragdoll, float vigor) {
    const Gait *gait = &ragdoll->gait;
    return v3(ragdoll->style.lean * gait->bearing + peck(ragdoll),
              -style_sway(ragdoll) * (2 - vigor) * gait->stride, 0);
}

float style_twist(const Ragdoll *ragdoll) {
    return toned_down(ragdoll, ragdoll->style.twist, PLAIN_TWIST) * ragdoll->gait.stride *
           minf(gait_energy(ragdoll), 1);
}

float style_nod(const Ragdoll *ragdoll) {
    return ragdoll->style.nod * ragdoll->gait.bearing + HEAD_PECK * peck(ragdoll);
}

static float arm_energy(const Ragdoll *ragdoll) {
    return minf(1 + gait_energy(ragdoll), MOST_ENERGY);
}

// The bare beat runs ahead of the stride by about as much as an arm lags.
float ragdoll_arm_swing(const Ragdoll *ragdoll, Side side) {
    float swing = toned_down(ragdoll, ragdoll->style.arm_swing, PLAIN_SWING) * arm_energy(ragdoll);
    return gait_lead(&ragdoll->gait) * (side == SIDE_LEFT ? -swing : swing);
}

Quat style_arm(const Ragdoll *ragdoll, Side side, bool forearm) {
    float pitch = ragdoll_arm_swing(ragdoll, side), energy = arm_energy(ragdoll);
    float spread = toned_down(ragdoll, ragdoll->style.arm_spread, PLAIN_SPREAD) * energy;
    if (forearm) pitch += lerpf(PLAIN_ELBOW, ragdoll->style.elbow, ragdoll->gait.bearing) * energy;
    return quat_mul(quat_axis_angle(V3_X, side == SIDE_LEFT ? spread : -spread),
                    quat_axis_angle(V3_Y, -pitch));
}
