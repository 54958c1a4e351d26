// All that is above the legs. Only the pelvis has a motor. The rest hangs on soft springs, which
// cost the solver nothing and overshoot: that is the wobble.
#include "ragdoll/control.h"

#define HIPS_RATE 15.0f        // 1/s
#define HIPS_TORQUE 230.0f     // N·m
#define HIPS_YAW_TORQUE 100.0f // N·m

#define SLACK_TONE 0.12f // what is left of a muscle near a blow
#define SLACK_HIPS 0.4f  // and of the hips' motor

#define EAGER_LEAN 0.075f    // radians per m/s
#define ASKED_LEAN 0.55f     // radians for a whole Drive.lean
#define DRUNK_LEAN 0.06f     // radians
#define WEAK_REEL 0.42f      // radians more with no vigor
#define WEAK_LEAN 0.25f      // radians forward with no vigor
#define LAME_LEAN 0.2f       // radians toward a lame leg
#define SLOPE_LEAN 0.3f      // radians into a rise of 1 in 1
#define MOST_LEAN 0.75f      // radians
#define STEP_ROLL 0.09f      // radians toward the planted foot
#define STEP_TWIST 0.14f     // radians against the stride
#define TROT_ROLL 0.05f      // radians that a long body rolls with each beat
#define TROT_FIRMNESS 0.55f  // of the hips' torque
#define GALLOP_ROCK 0.15f    // radians that it pitches
#define HEAD_LOLL 3.5f       // times the torso's drunken lean
#define ARM_SWING 0.25f      // radians, and as much again for each m/s
#define ARM_SPREAD 0.1f      // likewise
#define ELBOW_BEND 0.25f     // likewise
#define WINDMILL_RATE 10.0f  // rad/s
#define WINDMILL_SPREAD 1.7f // radians
#define WING_SWEEP 0.8f      // radians
#define WING_BEAT 11.0f      // rad/s

// A spring for each kg·m² of a part's own inertia.
typedef struct Tone {
    float stiffness; // 1/s²
    float damping;   // 1/s
} Tone;

static const Tone torso_tone = {1300, 60};
static const Tone head_tone = {130, 7};
static const Tone arm_tone = {420, 22};
static const Tone forearm_tone = {130, 8};
static const Tone other_tone = {600, 30};
static const Tone wing_tone = {2000, 50};

// A spring that is applied as a torque stays stable below these.
static const Tone firmest = {0.7f * TICKS_PER_SECOND * TICKS_PER_SECOND, TICKS_PER_SECOND};

static float strength_of(const Control *control, int part) {
    return control->effort * lerpf(1, SLACK_TONE, ragdoll_slack(control->ragdoll, part));
}

static void spring(const Control *control, int part, Quat goal, Tone tone) {
    const Ragdoll *ragdoll = control->ragdoll;
    const BodyState *body = part_body(ragdoll, control->physics, part);
    float inertia = ragdoll_part_inertia(ragdoll, body);
    float stiffness = minf(tone.stiffness / ragdoll->build.size, firmest.stiffness);
    float damping = minf(tone.damping / ragdoll->build.tempo, firmest.damping);
    Vec3 error = v3_limit(quat_error(body->pose.rotation, goal), 1);
    Vec3 spin = v3_mad(body->spin, V3_UP, -ragdoll->gait.turning);
    Vec3 pull = v3_mad(v3_scale(error, stiffness), spin, -damping);
    physics_twist(control->physics, ragdoll->parts[part],
                  v3_scale(pull, inertia * strength_of(control, part)));
}

// The turn that tips the vertical toward `lean`, by about its length in radians.
static Quat tipped(Vec3 lean) {
    return glms_quat_normalize((Quat){{-lean.y / 2, lean.x / 2, 0, 1}});
}

void posture_hips(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    const Build *build = &ragdoll->build;
    Quat frame = ragdoll->gait.frame;
    Quat goal = frame;
    Vec3 torque = v3(HIPS_TORQUE, HIPS_TORQUE, HIPS_YAW_TORQUE);
    if (!skeleton->upright) {
        // A long body lies along the slope, and has more to turn.
        float gallop = ragdoll->gait.gallop;
        Vec3 rock = v3(GALLOP_ROCK * gallop, TROT_ROLL * (1 - gallop), 0);
        rock = quat_rotate(frame, v3_scale(rock, ragdoll->gait.stride));
        goal = quat_mul(tipped(v3_sub(rock, ragdoll->footing.slope)), frame);
        torque = v3_scale(torque, maxf(1, 1.5f * ragdoll->radius / build->size));
        // On its feet it yields to its legs, or it would lift some of them off the ground.
        float firmness = ragdoll->stance == STANCE_UP ? lerpf(TROT_FIRMNESS, 1, gallop) : 1;
        torque = glms_vec3_mul(torque, v3(firmness, firmness, 1));
    }
    const BodyState *pelvis = part_body(ragdoll, control->physics, skeleton->pelvis);
    Vec3 error = v3_limit(quat_error(pelvis->pose.rotation, goal), 0.5f);
    Turn turn = {
        frame, v3_mad(v3_scale(error, HIPS_RATE / build->tempo), V3_UP, ragdoll->gait.turning),
        v3_scale(torque, build->torque * control->effort *
                             lerpf(1, SLACK_HIPS, ragdoll_slack(ragdoll, skeleton->pelvis)))};
    physics_turn(control->physics, ragdoll->parts[skeleton->pelvis], &turn);
}

void posture_whirl(const Control *control, Vec3 spin, float strength, float steadiness) {
    const Ragdoll *ragdoll = control->ragdoll;
    Quat frame = glms_quat_from_vecs(V3_UP, v3_unit_or(spin, V3_UP));
    Turn turn = {frame, spin,
                 v3_scale(v3(steadiness, steadiness, strength),
                          HIPS_TORQUE * ragdoll->build.torque * control->effort)};
    physics_turn(control->physics, ragdoll->parts[ragdoll->skeleton->pelvis], &turn);
}

Vec3 posture_wander(const Ragdoll *ragdoll) {
    float t = ragdoll->clock / ragdoll->build.tempo;
    float slow = sinf(0.83f * t);
    return v3(sinf(1.37f * t + 2 * slow), sinf(1.91f * t - 1.5f * slow), 0);
}

static Quat torso_goal(const Control *control, Vec3 drunk, float energy) {
    const Ragdoll *ragdoll = control->ragdoll;
    const Gait *gait = &ragdoll->gait;
    const Drive *drive = control->drive;
    Quat facing =
        quat_from_yaw(gait->heading + drive->twist + STEP_TWIST * gait->stride * minf(energy, 1));
    float limp = drive->lame[SIDE_LEFT] - drive->lame[SIDE_RIGHT];
    Vec3 own = v3(WEAK_LEAN * (1 - drive->vigor),
                  LAME_LEAN * limp - STEP_ROLL * (2 - drive->vigor) * gait->stride, 0);
    Vec3 lean = v3_add(drunk, quat_rotate(facing, own));
    lean = v3_mad(lean, v3_limit(gait->velocity, 4 * ragdoll->build.tempo),
                  EAGER_LEAN / ragdoll->build.tempo);
    lean = v3_mad(lean, ragdoll->footing.slope, SLOPE_LEAN);
    lean = v3_mad(lean, drive->lean, ASKED_LEAN);
    return quat_mul(tipped(v3_limit(lean, MOST_LEAN)), facing);
}

// Free arms swing against the legs, and windmill when it is about to fall.
static void swing_arm(const Control *control, int index, Quat torso, float energy) {
    const Ragdoll *ragdoll = control->ragdoll;
    const Gait *gait = &ragdoll->gait;
    const PartDef *part = &ragdoll->skeleton->parts.items[index];
    bool left = part->center.y > 0;
    if (ragdoll->hand_busy[left ? SIDE_LEFT : SIDE_RIGHT]) return;
    float side = left ? 1 : -1;
    // The bare beat runs ahead of the stride by about as much as an arm lags.
    float pitch = side * gait_lead(gait) * ARM_SWING * minf(1 + energy, 5);
    float spread = ARM_SPREAD * (1 + energy);
    if (gait->alarm > 0.01f) {
        float phase = WINDMILL_RATE * ragdoll->clock / ragdoll->build.tempo + side;
        pitch += gait->alarm * sinf(phase);
        spread += gait->alarm * (WINDMILL_SPREAD + cosf(phase) / 2);
    }
    if (part->role == ROLE_HAND) pitch -= ELBOW_BEND * minf(1 + energy, 5);
    Quat pose = quat_mul(quat_axis_angle(V3_X, side * spread), quat_axis_angle(V3_Y, pitch));
    Tone tone = part->role == ROLE_HAND ? forearm_tone : arm_tone;
    tone.stiffness *= 1 + 2 * gait->alarm;
    spring(control, index, quat_mul(torso, pose), tone);
}

static void flap(const Control *control, int index, Quat parent) {
    const Ragdoll *ragdoll = control->ragdoll;
    float side = ragdoll->skeleton->parts.items[index].center.y > 0 ? 1 : -1;
    float sweep = WING_SWEEP * (ragdoll->altitude > 0 ? 1 : ragdoll->gait.alarm);
    float angle = side * sweep * sinf(WING_BEAT * ragdoll->clock / ragdoll->build.tempo);
    spring(control, index, quat_mul(parent, quat_axis_angle(V3_X, angle)), wing_tone);
}

// Necks, tails and the like would droop on springs alone, so their parents carry their weight.
static void carry(const Control *control, int index) {
    const Ragdoll *ragdoll = control->ragdoll;
    float mass = ragdoll->skeleton->parts.items[index].share * ragdoll->mass;
    Vec3 force = v3(0, 0, mass * GRAVITY * control->effort);
    physics_push(control->physics, ragdoll->parts[index], force);
    physics_push(control->physics, ragdoll->parts[ragdoll->skeleton->torso], v3_scale(force, -1));
}

void posture_upper(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    float energy = v3_length(ragdoll->gait.velocity) / ragdoll->build.tempo;
    Vec3 drunk =
        v3_scale(posture_wander(ragdoll), DRUNK_LEAN + WEAK_REEL * (1 - control->drive->vigor));
    Quat torso = part_body(ragdoll, control->physics, skeleton->torso)->pose.rotation;
    Quat hips = part_body(ragdoll, control->physics, skeleton->pelvis)->pose.rotation;
    bool tumbling = v3_dot(ragdoll->tumble, ragdoll->tumble) > 0;
    for (int i = 0; i < skeleton->parts.count; i++) {
        const PartDef *part = &skeleton->parts.items[i];
        if (i == skeleton->pelvis || part->joint == JOINT_FIXED) continue;
        switch (part->role) {
        case ROLE_THIGH:
        case ROLE_SHIN:
        case ROLE_WHEEL:
            break;
        case ROLE_PELVIS:
        case ROLE_TORSO:
            spring(control, i,
                   skeleton->upright && !tumbling ? torso_goal(control, drunk, energy) : hips,
                   skeleton->upright ? torso_tone : firmest);
            break;
        case ROLE_ARM:
        case ROLE_HAND:
            swing_arm(control, i, torso, energy);
            break;
        case ROLE_WING:
            carry(control, i);
            flap(control, i, torso);
            break;
        case ROLE_HEAD:
        case ROLE_OTHER: {
            bool lifted = i == skeleton->head && skeleton->upright;
            if (!lifted) carry(control, i);
            Quat loll = tipped(v3_limit(v3_scale(drunk, lifted ? HEAD_LOLL : 1.5f), 0.6f));
            spring(control, i, quat_mul(loll, torso), lifted ? head_tone : other_tone);
            break;
        }
        }
    }
}
