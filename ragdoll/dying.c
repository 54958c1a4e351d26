// The dead keep their momentum, and their muscles fade unevenly. Which last longest decides how a
// body goes down.
#include "ragdoll/control.h"

#define LONGEST_DYING 1.0f  // s, whatever its size
#define FADE_SECONDS 0.2f   // in which one muscle lets go
#define UNEVENNESS 0.3f     // of the time that a muscle holds
#define FLYING_SPEED 3.7f   // m/s from which it has no say in how it falls
#define RUNNING_SPEED 1.0f  // m/s from which it is likely to run on
#define CROUCHING_DIP 0.24f // m
#define LAST_RUN 1.6f       // m/s
#define LAST_VIGOR 0.3f
#define SPIN_RATE 13.0f       // rad/s
#define TOPPLE_RATE 1.7f      // rad/s
#define PLANK_STEADINESS 0.1f // of the hips' torque, against turning as it goes
#define TOPPLE_SECONDS 0.55f
#define KNEEL_RATE 5.0f       // rad/s
#define KNEEL_TORQUE 30.0f    // N·m
#define LOCKING_RATE 2.0f     // rad/s
#define LOCKING_TORQUE 500.0f // N·m
#define SAG_RATE 0.5f         // rad/s
#define SLIPPERY 0.05f        // friction
#define PIVOTING 0.15f
#define ROOTED 1.5f

static void set_feet(const Control *control, float friction) {
    const Ragdoll *ragdoll = control->ragdoll;
    for (int i = 0; i < ragdoll->skeleton->legs.count; i++)
        physics_override_friction(control->physics,
                                  ragdoll->parts[ragdoll->skeleton->legs.items[i].shin], friction);
}

// Bends the knees at a rate, or straightens them at one below zero.
static void bend_knees(const Control *control, float rate, float torque) {
    const Ragdoll *ragdoll = control->ragdoll;
    for (int i = 0; i < ragdoll->skeleton->legs.count; i++)
        physics_drive_hinge(
            control->physics, ragdoll->joints[ragdoll->skeleton->legs.items[i].shin],
            rate / ragdoll->build.tempo, torque * ragdoll->build.torque * control->effort);
}

static void spin(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    int torso = ragdoll->skeleton->torso;
    float rate = copysignf(SPIN_RATE, part_body(ragdoll, control->physics, torso)->spin.z);
    posture_whirl(control, v3(0, 0, rate / ragdoll->build.tempo), 1.2f, 2);
    set_feet(control, PIVOTING);
    bend_knees(control, -LOCKING_RATE, LOCKING_TORQUE);
}

static void topple(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    bend_knees(control, -LOCKING_RATE, LOCKING_TORQUE);
    if (ragdoll->dying.time > TOPPLE_SECONDS * ragdoll->build.tempo) return;
    Vec3 axis = v3_cross(V3_UP, ragdoll->dying.way);
    posture_whirl(control, v3_scale(axis, TOPPLE_RATE / ragdoll->build.tempo), 2, PLANK_STEADINESS);
    set_feet(control, ROOTED);
}

// The knees fold and the back stays straight, until that goes too.
static void kneel(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    Vec3 axis = v3_cross(V3_UP, v3_from_yaw(ragdoll->facing));
    posture_whirl(control, v3_scale(axis, SAG_RATE / ragdoll->build.tempo), 2, 2);
    set_feet(control, SLIPPERY);
    bend_knees(control, KNEEL_RATE, KNEEL_TORQUE);
}

// The legs have not yet heard.
static void run_on(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    const Dying *dying = &ragdoll->dying;
    if (!ragdoll->footing.grounded) return;
    Drive drive = {.velocity = v3_scale(dying->way, LAST_RUN * ragdoll->build.tempo *
                                                        (1 - dying->time / LONGEST_DYING / 2)),
                   .facing = ragdoll->gait.heading,
                   .vigor = LAST_VIGOR,
                   .lean = v3_scale(dying->way, dying->time / LONGEST_DYING)};
    Control last = {ragdoll, control->physics, &drive, control->effort};
    ragdoll->clock += TICK_SECONDS;
    ragdoll->gait.imbalance = gait_imbalance(ragdoll);
    ragdoll->gait.alarm = dying->time / LONGEST_DYING;
    gesture_begin(ragdoll);
    gesture_reflex(&last, ragdoll->reflexes.stumble, ragdoll->gait.alarm);
    steering_update(&last);
    posture_hips(&last);
    gait_plan(&last);
    legwork_walk(&last);
    posture_upper(&last);
}

// The seconds for which each group of muscles holds, how hard, and how likely that manner is.
typedef struct Fading {
    float trunk, arms, hips, knees;
    float torque;             // N·m
    float standing, stepping; // its weight among the manners, for a body that is still or moving
    void (*act)(const Control *control); // what it does while the trunk holds; may be NULL
} Fading;

static const Fading fadings[MANNER_COUNT] = {
    [MANNER_CRUMPLE] = {0.25f, 0.15f, 0.1f, 0.1f, 30, 1, 1, NULL},
    [MANNER_PLANK] = {1.4f, 1.4f, 1.4f, 0, 400, 3, 2, topple},
    [MANNER_KNEEL] = {1.2f, 0.2f, 1.2f, 0.05f, 220, 2, 0.5f, kneel},
    [MANNER_SPIN] = {1.0f, 0.05f, 1.0f, 0, 400, 2, 2, spin},
    [MANNER_RUN_ON] = {1.4f, 0, 0, 0, 0, 1, 4, run_on},
    [MANNER_FLY] = {0.8f, 0.4f, 0.6f, 0.5f, 25, 0, 0, NULL},
};

void ragdoll_kill(Ragdoll *ragdoll, Physics *physics) {
    if (ragdoll->stance == STANCE_DEAD) return;
    bool afoot = ragdoll->stance == STANCE_UP && ragdoll->altitude == 0;
    wheels_seize(ragdoll, physics);
    ragdoll->stance = STANCE_DEAD;
    ragdoll->flinch = (Flinch){0};
    ragdoll->acting = (Acting){0};
    ragdoll->tumble = V3_ZERO;
    ragdoll->dying = (Dying){.going = ragdoll->skeleton->legs.count > 0, .afoot = afoot};
    if (!ragdoll->dying.going) physics_set_passive(physics, ragdoll->group, true);
}

void ragdoll_revive(Ragdoll *ragdoll, Physics *physics, float seconds) {
    ragdoll->dying = (Dying){0};
    ragdoll->flinch = (Flinch){.wound = ragdoll->skeleton->torso};
    ragdoll->stance = STANCE_UP;
    ragdoll_knock_down(ragdoll, seconds);
    physics_set_passive(physics, ragdoll->group, false);
    ragdoll_sense(ragdoll, physics);
}

static bool is_crouching(const Ragdoll *ragdoll) {
    return ragdoll->gait.dip > CROUCHING_DIP * ragdoll->build.size;
}

static DyingManner choose_manner(Ragdoll *ragdoll) {
    float speed = v3_length(ragdoll->velocity) / ragdoll->build.tempo;
    if (!ragdoll->dying.afoot || !ragdoll->footing.grounded) return MANNER_FLY;
    // Four stiff legs would only stand, like a table's.
    if (!ragdoll->skeleton->upright) return speed > RUNNING_SPEED ? MANNER_RUN_ON : MANNER_CRUMPLE;
    if (speed > FLYING_SPEED) return MANNER_FLY;
    DyingManner chosen = MANNER_CRUMPLE;
    float total = 0;
    for (DyingManner manner = MANNER_CRUMPLE; manner < MANNER_FLY; manner++) {
        float weight = speed > RUNNING_SPEED ? fadings[manner].stepping : fadings[manner].standing;
        // Locking its knees would stand a crouching body up.
        if (is_crouching(ragdoll) && manner != MANNER_CRUMPLE && manner != MANNER_KNEEL) continue;
        total += weight;
        if (rng_range(&ragdoll->rng, 0, total) < weight) chosen = manner;
    }
    return chosen;
}

static float hold_of(const Fading *fading, PartRole role) {
    if (role == ROLE_THIGH) return fading->hips;
    if (role == ROLE_SHIN) return fading->knees;
    return role == ROLE_PELVIS || role == ROLE_TORSO || role == ROLE_HEAD ? fading->trunk
                                                                          : fading->arms;
}

static void decide(Ragdoll *ragdoll) {
    Dying *dying = &ragdoll->dying;
    dying->manner = choose_manner(ragdoll);
    Vec3 stray =
        v3_scale(v3_from_yaw(rng_range(&ragdoll->rng, -PI, PI)), 0.2f * ragdoll->build.tempo);
    dying->way = v3_unit_or(v3_add(v3_flat(ragdoll->velocity), stray), V3_X);
    for (int i = 0; i < ragdoll->skeleton->parts.count; i++) {
        float hold = hold_of(&fadings[dying->manner], ragdoll->skeleton->parts.items[i].role);
        hold *= ragdoll->build.tempo * (1 + rng_range(&ragdoll->rng, -UNEVENNESS, UNEVENNESS));
        dying->holds[i] = minf(hold, LONGEST_DYING);
    }
}

static float strength_left(const Dying *dying, float hold) {
    return clampf((hold - dying->time) / FADE_SECONDS, 0, 1);
}

static void clench(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    const Dying *dying = &ragdoll->dying;
    float torque = fadings[dying->manner].torque * ragdoll->build.torque;
    for (int i = 0; i < ragdoll->skeleton->parts.count; i++) {
        float left = strength_left(dying, dying->holds[i]);
        if (left * torque > 0) physics_stiffen(control->physics, ragdoll->joints[i], torque * left);
    }
}

void dying_update(Ragdoll *ragdoll, Physics *physics) {
    Dying *dying = &ragdoll->dying;
    if (!dying->going) return;
    // The killing blow's push acts in the first step, and decides how it falls.
    if (dying->manner == MANNER_UNDECIDED && dying->time > 0) decide(ragdoll);
    dying->time += TICK_SECONDS;
    // Legs that go on working in a body that has been run down would twist its joints.
    if (physics_wrenched(physics, ragdoll->group)) dying->time = LONGEST_DYING;
    Control control = {ragdoll, physics, NULL,
                       strength_left(dying, dying->holds[ragdoll->skeleton->torso])};
    clench(&control);
    if (fadings[dying->manner].act && control.effort > 0) fadings[dying->manner].act(&control);
    dying->going = dying->time < LONGEST_DYING - TICK_SECONDS / 2;
    if (!dying->going) physics_set_passive(physics, ragdoll->group, true);
}
