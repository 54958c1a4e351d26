// One tick of the controller: standing, falling, lying and getting up.
#include "ragdoll/control.h"

#include <float.h>

#define FALL_IMBALANCE 0.95f  // m
#define CALM_IMBALANCE 0.2f   // m past which the arms come out
#define ALARM_IMBALANCE 0.35f // m more until they are right up
#define FALL_STATURE 0.56f
#define FALL_TILT 0.3f  // the least z of the torso's own vertical
#define FALL_SPEED 6.5f // m/s downward that it cannot land on its feet from
#define LIE_SECONDS 1.0f
#define LIE_SPEED 1.5f         // m/s: faster than this it is still tumbling
#define TUMBLE_SECONDS 0.55f   // that it lies at least, once it has stopped
#define STANDING_LIFT 1.1f     // weights
#define SETTLE_SPEED 1.8f      // m/s
#define TOUCHDOWN_SPEED 0.4f   // m/s
#define LANDING_HEIGHT 0.35f   // m under which a flier puts its feet down
#define FLYING_PACE 1.5f       // m/s from which a flier has its carriage in full
#define HOVER_ENERGY 0.3f      // of flailing limbs
#define BEARINGS_SECONDS 0.55f // of a fall, after which it no longer keeps upright
#define TUMBLE_RATE 4.5f       // rad/s
#define TUMBLE_GAIN 30.0f      // rad/s²
#define STUMBLE_ALARM 0.15f    // from which the arms are thrown out
#define FLAIL_SPEED 2.0f       // m/s at which a body that is down but off the ground flails
#define FLIGHT_SECONDS 0.3f    // off the ground for longer than this is no part of a run

static void set_alarm(Ragdoll *ragdoll, float alarm) {
    float *now = &ragdoll->gait.alarm;
    *now = lerpf(*now, clampf(alarm, 0, 1), alarm > *now ? 0.4f : 0.05f);
}

static bool toppled(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    if (rise_uprightness(control) < FALL_TILT) return true;
    if (!ragdoll->skeleton->legs.count || ragdoll->leap_time > 0) return false;
    return ragdoll->gait.imbalance > FALL_IMBALANCE ||
           (ragdoll->footing.supported && lift_stature(ragdoll) < FALL_STATURE);
}

// The gait's own gesture keeps time with its steps.
static void carry_itself(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    const Gait *gait = &ragdoll->gait;
    const GestureDef *def = ragdoll->style.carriage.def;
    if (!def || control->drive->earnest) return;
    if (ragdoll->altitude > 0) {
        gesture_reflex(control, ragdoll->style.carriage,
                       minf(gait_energy(ragdoll) / FLYING_PACE, 1));
        return;
    }
    float share = ((float)gait->beat + gait_phase(gait)) / 2;
    gesture_play(control,
                 &(Gesture){.def = def, .time = def->loop ? share * def->seconds : def->seconds},
                 gait->flair);
}

static void hover(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    // When it stops flying it settles on to its feet.
    float settled = ragdoll->altitude - SETTLE_SPEED * ragdoll->build.tempo * TICK_SECONDS;
    bool sinking = !ragdoll->footing.supported &&
                   ragdoll->velocity.z < -TOUCHDOWN_SPEED * ragdoll->build.tempo;
    if (sinking) settled = maxf(settled, FLT_MIN);
    ragdoll->altitude = maxf(control->drive->hover, settled);
    steering_update(control);
    gait_halt(&ragdoll->gait);
    set_alarm(ragdoll, HOVER_ENERGY);
    gesture_play(control, &control->drive->gesture, 1);
    carry_itself(control);
    lift_hover(control);
    posture_hips(control);
    posture_upper(control);
    if (ragdoll->altitude < LANDING_HEIGHT * ragdoll->build.size)
        legwork_gather(control);
    else
        legwork_kick(control, HOVER_ENERGY);
}

static bool loses_bearings(const Ragdoll *ragdoll) {
    if (v3_dot(ragdoll->tumble, ragdoll->tumble) > 0) return true;
    return ragdoll->leap_time <= 0 && !ragdoll->footing.grounded &&
           ragdoll->airtime > BEARINGS_SECONDS * ragdoll->build.tempo;
}

// Its thrashing turns it over, mostly head first the way that it is going.
static void tumble(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    if (v3_dot(ragdoll->tumble, ragdoll->tumble) == 0) {
        Vec3 way =
            v3_add(v3_flat(ragdoll->velocity), v3_from_yaw(rng_range(&ragdoll->rng, -PI, PI)));
        Vec3 axis =
            v3_mad(v3_unit_or(v3_cross(V3_UP, way), V3_Y), V3_UP, rng_bell(&ragdoll->rng) / 4);
        float rate = TUMBLE_RATE * rng_range(&ragdoll->rng, 0.7f, 1.3f) / ragdoll->build.tempo;
        ragdoll->tumble = v3_scale(v3_unit_or(axis, V3_Y), rate);
    }
    Vec3 axis = v3_unit_or(ragdoll->tumble, V3_Y);
    Vec3 spin = part_body(ragdoll, control->physics, ragdoll->skeleton->pelvis)->spin;
    float most = TUMBLE_GAIN * TICK_SECONDS / ragdoll->build.size;
    push_rigidly(ragdoll, control->physics, V3_ZERO,
                 v3_scale(axis, clampf(v3_dot(v3_sub(ragdoll->tumble, spin), axis), 0, most)));
}

// Off the ground, by a leap or by accident.
static void fly(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    ragdoll->gait.velocity = v3_flat(ragdoll->velocity);
    ragdoll->gait.turning = 0;
    gait_halt(&ragdoll->gait);
    set_alarm(ragdoll, ragdoll->leap_time > 0 ? 0 : 1);
    if (ragdoll->leap_time > 0) gesture_play(control, &control->drive->gesture, 1);
    if (ragdoll->leap_time <= 0) gesture_reflex(control, ragdoll->reflexes.flail, 1);
    if (loses_bearings(ragdoll))
        tumble(control);
    else
        posture_hips(control);
    posture_upper(control);
    if (ragdoll->leap_time > 0 && ragdoll->velocity.z < 0)
        legwork_gather(control);
    else
        legwork_kick(control, 1);
    bool plunging = ragdoll->velocity.z < -FALL_SPEED * ragdoll->build.tempo;
    if (plunging && ragdoll->leap_time <= 0 && ragdoll->footing.grounded)
        ragdoll_knock_down(ragdoll, LIE_SECONDS * ragdoll->build.tempo);
}

// Keeping its feet comes before any gesture but an urgent one.
static void act(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    Gesture gesture = control->drive->gesture;
    float panic = minf(2 * ragdoll->gait.alarm, 1);
    if (gesture.urgent) gesture_play(control, &gesture, 1);
    if (ragdoll->gait.alarm > STUMBLE_ALARM)
        gesture_reflex(control, ragdoll->reflexes.stumble, panic);
    gesture.restraint = panic;
    if (!gesture.urgent) gesture_play(control, &gesture, 1);
    carry_itself(control);
}

static void hop(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    float speed = ragdoll->acting.pose[POSE_HOP] * ragdoll->build.tempo;
    if (speed > 0 && !ragdoll->acting.hopped && ragdoll->footing.supported)
        ragdoll_leap(ragdoll, control->physics, v3_mad(v3_flat(ragdoll->velocity), V3_UP, speed));
    ragdoll->acting.hopped = speed > 0;
}

static void stand(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    ragdoll->gait.imbalance = gait_imbalance(ragdoll);
    if (toppled(control)) {
        ragdoll_knock_down(ragdoll, LIE_SECONDS * ragdoll->build.tempo);
        return;
    }
    set_alarm(ragdoll, (ragdoll->gait.imbalance - CALM_IMBALANCE) / ALARM_IMBALANCE);
    act(control);
    if (skeleton->wheel_count && !skeleton->legs.count) {
        wheels_roll(control);
    } else {
        steering_update(control);
        posture_hips(control);
    }
    if (skeleton->legs.count) {
        hop(control);
        gait_plan(control);
        legwork_walk(control);
        lift_hold(control, STANDING_LIFT);
    }
    posture_upper(control);
}

static bool touches_ground(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    return (part_body(ragdoll, control->physics, skeleton->torso)->touching |
            part_body(ragdoll, control->physics, skeleton->pelvis)->touching) &
           LAYERS_GROUND;
}

// Until its trunk has come down, it flails or tries to break its fall. A beast that did would roll
// on.
static void go_down(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    float speed = v3_length(ragdoll->velocity) / ragdoll->build.tempo;
    if (!ragdoll->skeleton->upright || speed < LIE_SPEED / 2 || touches_ground(control)) return;
    bool flying = speed > FLAIL_SPEED && !ragdoll->footing.supported;
    gesture_reflex(control, flying ? ragdoll->reflexes.flail : ragdoll->reflexes.stumble, 1);
}

static void lie(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    float tempo = ragdoll->build.tempo;
    ragdoll->timer -= TICK_SECONDS;
    wheels_brake(control);
    bool flier = control->drive->hover > 0;
    bool tumbling = v3_length(ragdoll->velocity) > LIE_SPEED * tempo;
    if (tumbling && !flier) ragdoll->timer = maxf(ragdoll->timer, TUMBLE_SECONDS * tempo);
    if (ragdoll->timer > 0)
        go_down(control);
    else
        rise_begin(control);
}

static bool in_flight(const Ragdoll *ragdoll) {
    const Footing *footing = &ragdoll->footing;
    if (ragdoll->leap_time > 0 && ragdoll->velocity.z > ragdoll->build.tempo) return true;
    if (footing->supported) return false;
    return !footing->grounded || (ragdoll->airtime > FLIGHT_SECONDS * ragdoll->build.tempo &&
                                  fabsf(ragdoll->velocity.z) > ragdoll->build.tempo);
}

static void take_gait(Ragdoll *ragdoll, const GaitDef *gait) {
    if (gait == ragdoll->styled) return;
    ragdoll->styled = gait;
    ragdoll->style = gait_def_vary(gait, ragdoll->quirks);
}

void ragdoll_drive(Ragdoll *ragdoll, Physics *physics, const Drive *drive) {
    if (ragdoll->stance == STANCE_DEAD) {
        dying_update(ragdoll, physics);
        return;
    }
    Control control = {ragdoll, physics, drive, 1};
    ragdoll->clock += TICK_SECONDS;
    ragdoll->leap_time = maxf(ragdoll->leap_time - TICK_SECONDS, 0);
    ragdoll->airtime = ragdoll->footing.supported ? 0 : ragdoll->airtime + TICK_SECONDS;
    flinch_update(ragdoll);
    bool falling = ragdoll->stance == STANCE_UP && drive->hover <= 0 && ragdoll->altitude <= 0 &&
                   in_flight(ragdoll);
    if (!falling) ragdoll->tumble = V3_ZERO;
    take_gait(ragdoll, drive->gait ? drive->gait : ragdoll->own_gait);
    gesture_begin(ragdoll);
    ragdoll->acting.airborne = falling;
    if (drive->no_lift) {
        ragdoll_knock_down(ragdoll, 2 * TICK_SECONDS);
        go_down(&control);
        wheels_brake(&control);
        return;
    }
    if (ragdoll->stance == STANCE_RIDING)
        seat_ride(&control);
    else if (ragdoll->stance == STANCE_DOWN)
        lie(&control);
    else if (ragdoll->stance == STANCE_RISING)
        rise_update(&control);
    else if (drive->hover > 0 || ragdoll->altitude > 0)
        hover(&control);
    else if (falling)
        fly(&control);
    else
        stand(&control);
}
