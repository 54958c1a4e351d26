// Getting up: a body rolls on to its front, pushes up to its hands and knees, and only then has
// its lift back. One that is sitting, or that has no such gestures, is simply drawn upright.
#include "ragdoll/control.h"

#define RISE_SECONDS 0.8f  // in which the lift comes back
#define KNELT_SECONDS 0.4f // the same, for a body that has got its feet under it
#define RISEN_STATURE 0.85f
#define HARDEST_HEAVE 3.0f // times its strength, for a body that is wedged
#define SQUIRM_RATE 2.5f   // rad/s
#define RISEN_TILT 0.8f
#define RISING_LIFT 1.4f  // weights
#define SITTING_TILT 0.7f // the z of the torso's own vertical, from which it is not lying
#define PRONE 0.75f       // how far its chest points down, once it has rolled
#define ROLL_RATE 5.5f    // rad/s
#define ROLL_TORSO 0.3f   // of its strength: the shoulders come round after the hips

static Vec3 torso_axis(const Control *control, Vec3 axis) {
    const Ragdoll *ragdoll = control->ragdoll;
    return quat_rotate(
        part_body(ragdoll, control->physics, ragdoll->skeleton->torso)->pose.rotation, axis);
}

float rise_uprightness(const Control *control) {
    return torso_axis(control, V3_UP).z;
}

static void enter(Ragdoll *ragdoll, RisePhase phase) {
    ragdoll->rising.phase = phase;
    ragdoll->timer = 0;
}

// It will get up toward where its head lies.
static void face_along_body(const Control *control) {
    Gait *gait = &control->ragdoll->gait;
    gait->heading = v3_yaw(torso_axis(control, V3_UP));
    gait->frame = quat_from_yaw(gait->heading);
}

void rise_begin(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    ragdoll->stance = STANCE_RISING;
    gait_reset(ragdoll);
    ragdoll->gait.velocity = V3_ZERO;
    bool crawls = ragdoll->reflexes.rise.def && skeleton->upright && skeleton->legs.count == 2 &&
                  control->drive->hover <= 0 && rise_uprightness(control) < SITTING_TILT;
    // The side that is higher goes over the top.
    ragdoll->rising = (Rising){.mirrored = torso_axis(control, V3_Y).z > 0, .crawled = crawls};
    enter(ragdoll, crawls ? RISE_ROLL : RISE_STAND);
    if (crawls) face_along_body(control);
}

static Gesture gesture_now(const Ragdoll *ragdoll, GestureRef gesture, float start) {
    return (Gesture){.def = gesture.def,
                     .time = start + ragdoll->timer / ragdoll->build.tempo,
                     .mirrored = ragdoll->rising.mirrored};
}

// Returns whether it is still at it.
static bool roll_over(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    Gesture roll = gesture_now(ragdoll, ragdoll->reflexes.roll, 0);
    if (!roll.def || roll.time > roll.def->seconds || torso_axis(control, V3_X).z < -PRONE)
        return false;
    gesture_play(control, &roll, 1);
    float rate = (roll.mirrored ? -ROLL_RATE : ROLL_RATE) / ragdoll->build.tempo;
    posture_whirl(control, v3_scale(v3_from_yaw(ragdoll->gait.heading), rate), 1, 0.3f);
    const SkeletonDef *skeleton = ragdoll->skeleton;
    Control weak = *control;
    weak.effort = ROLL_TORSO;
    posture_align(&weak, skeleton->torso, skeleton->pelvis);
    return true;
}

static bool push_up(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    Gesture rise = gesture_now(ragdoll, ragdoll->reflexes.rise, 0);
    if (rise.time >= rise.def->release) return false;
    gesture_play(control, &rise, 1);
    posture_hips(control);
    posture_upper(control);
    return true;
}

// One that has crawled in under something squirms round until its head is out.
static void squirm(Ragdoll *ragdoll) {
    Gait *gait = &ragdoll->gait;
    gait->heading = angle_wrap(gait->heading + SQUIRM_RATE * TICK_SECONDS / ragdoll->build.tempo);
    gait->frame = quat_from_yaw(gait->heading);
}

static void stand_up(Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    bool crawled = ragdoll->rising.crawled;
    if (crawled) {
        Gesture rise =
            gesture_now(ragdoll, ragdoll->reflexes.rise, ragdoll->reflexes.rise.def->release);
        if (rise.time <= rise.def->seconds) gesture_play(control, &rise, 1);
    }
    float progress =
        ragdoll->timer / ((crawled ? KNELT_SECONDS : RISE_SECONDS) * ragdoll->build.tempo);
    Control heave = *control;
    heave.effort = clampf(progress, crawled ? 1 : 0, HARDEST_HEAVE);
    control->effort = minf(progress, 1);
    float uprightness = rise_uprightness(control);
    if (ragdoll->skeleton->legs.count || uprightness < RISEN_TILT) lift_hold(control, RISING_LIFT);
    posture_hips(&heave);
    control->effort = minf(heave.effort, 1);
    posture_upper(control);
    legwork_gather(control);
    wheels_brake(control);
    if (crawled && progress > HARDEST_HEAVE && uprightness < RISEN_TILT) squirm(ragdoll);
    if (progress < 1 || uprightness < RISEN_TILT || ragdoll->acting.feet) return;
    if (lift_stature(ragdoll) < RISEN_STATURE && control->drive->hover <= 0) return;
    ragdoll->stance = STANCE_UP;
    ragdoll->airtime = 0;
}

void rise_update(Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    ragdoll->timer += TICK_SECONDS;
    if (ragdoll->rising.phase == RISE_ROLL && !roll_over(control)) {
        enter(ragdoll, RISE_PUSH);
        face_along_body(control);
    }
    if (ragdoll->rising.phase == RISE_PUSH && !push_up(control)) enter(ragdoll, RISE_STAND);
    if (ragdoll->rising.phase == RISE_STAND) stand_up(control);
}
