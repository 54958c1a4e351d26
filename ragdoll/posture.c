// All that is above the legs. Only the pelvis has a motor. The rest hangs on soft springs, which
// cost the solver nothing and overshoot: that is the wobble.
#include "ragdoll/control.h"

#define HIPS_RATE 15.0f        // 1/s
#define HIPS_TORQUE 230.0f     // N·m
#define HIPS_YAW_TORQUE 100.0f // N·m

#define SLACK_TONE 0.12f // what is left of a muscle near a blow
#define SLACK_HIPS 0.4f  // and of the hips' motor

#define EAGER_LEAN 0.075f   // radians per m/s
#define ASKED_LEAN 0.55f    // radians for a whole Drive.lean
#define DRUNK_LEAN 0.06f    // radians
#define WEAK_REEL 0.42f     // radians more with no vigor
#define WEAK_LEAN 0.25f     // radians forward with no vigor
#define LAME_LEAN 0.2f      // radians toward a lame leg
#define SLOPE_LEAN 0.3f     // radians into a rise of 1 in 1
#define MOST_LEAN 0.75f     // radians
#define MOST_STOOP 1.05f    // radians, with its gait and its gesture
#define HIPS_SHARE 0.4f     // of the gait's lean and sway
#define MOST_GLANCE 1.15f   // radians to the side
#define MOST_NOD 0.7f       // radians up or down
#define TROT_ROLL 0.57f     // of its sway, that a long body rolls with each beat
#define TROT_FIRMNESS 0.55f // of the hips' torque
#define GALLOP_ROCK 0.15f   // radians that it pitches
#define HEAD_LOLL 3.5f      // times the torso's drunken lean
#define WING_SWEEP 0.8f     // radians
#define WING_BEAT 11.0f     // rad/s

static const Tone torso_tone = {1300, 60};
static const Tone posing_tone = {2200, 60}; // of a torso in a gesture
static const Tone head_tone = {130, 7};
static const Tone alert_tone = {420, 22}; // of a head that looks at something
static const Tone arm_tone = {420, 22};
static const Tone forearm_tone = {130, 8};
static const Tone other_tone = {600, 30};
static const Tone wing_tone = {2000, 50};

// A spring that is applied as a torque stays stable below these.
static const Tone firmest = {0.7f * TICKS_PER_SECOND * TICKS_PER_SECOND, TICKS_PER_SECOND};

float posture_tone(const Ragdoll *ragdoll, int part) {
    return lerpf(1, SLACK_TONE, ragdoll_slack(ragdoll, part));
}

void posture_spring(const Control *control, int part, Vec3 error, Tone tone) {
    const Ragdoll *ragdoll = control->ragdoll;
    const BodyState *body = part_body(ragdoll, control->physics, part);
    float inertia = ragdoll_part_inertia(ragdoll, body);
    float stiffness = minf(tone.stiffness / ragdoll->build.size, firmest.stiffness);
    float damping = minf(tone.damping / ragdoll->build.tempo, firmest.damping);
    Vec3 spin = v3_mad(body->spin, V3_UP, -ragdoll->gait.turning);
    Vec3 pull = v3_mad(v3_scale(v3_limit(error, 1), stiffness), spin, -damping);
    physics_apply_torque(control->physics, ragdoll->parts[part],
                         v3_scale(pull, inertia * control->effort * posture_tone(ragdoll, part)));
}

static void spring(const Control *control, int part, Quat goal, Tone tone) {
    Quat rotation = part_body(control->ragdoll, control->physics, part)->pose.rotation;
    posture_spring(control, part, quat_error(rotation, goal), tone);
}

void posture_align(const Control *control, int part, int with) {
    spring(control, part, part_body(control->ragdoll, control->physics, with)->pose.rotation,
           torso_tone);
}

// The turn that tips the vertical toward `lean`, by about its length in radians.
static Quat tipped(Vec3 lean) {
    return quat_normalize((Quat){{-lean.y / 2, lean.x / 2, 0, 1}});
}

// The hips of an upright body, from the frame of its steps.
static Quat hips_pose(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    const Gait *gait = &ragdoll->gait;
    const float *pose = ragdoll->acting.pose;
    Vec3 lean = v3_scale(style_lean(ragdoll, control->drive->vigor), HIPS_SHARE * gait->flair);
    float yaw = pose[POSE_HIPS] - ragdoll->style.waggle * gait->flair * gait->stride;
    return quat_mul(quat_mul(tipped(lean), quat_axis_angle(V3_Y, pose[POSE_PITCH])),
                    quat_from_yaw(yaw));
}

void posture_hips(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    const Build *build = &ragdoll->build;
    Quat frame = ragdoll->gait.frame;
    Quat goal = quat_mul(frame, hips_pose(control));
    Vec3 torque = v3(HIPS_TORQUE, HIPS_TORQUE, HIPS_YAW_TORQUE);
    if (!skeleton->upright) {
        // A long body lies along the slope, and has more to turn.
        float gallop = ragdoll->gait.gallop;
        float roll = TROT_ROLL * style_sway(ragdoll) * (1 - gallop);
        Vec3 rock = v3_scale(v3(GALLOP_ROCK * gallop, roll, 0), ragdoll->gait.stride);
        rock.x += ragdoll->acting.pose[POSE_PITCH];
        rock = quat_rotate(frame, rock);
        goal = quat_mul(tipped(v3_sub(rock, ragdoll->footing.slope)), frame);
        torque = v3_scale(torque, maxf(1, 1.5f * ragdoll->radius / build->size));
        // On its feet it yields to its legs, or it would lift some of them off the ground.
        float firmness = ragdoll->stance == STANCE_UP ? lerpf(TROT_FIRMNESS, 1, gallop) : 1;
        torque = glms_vec3_mul(torque, v3(firmness, firmness, 1));
    }
    const BodyState *pelvis = part_body(ragdoll, control->physics, skeleton->pelvis);
    Vec3 error = v3_limit(quat_error(pelvis->pose.rotation, goal), 0.5f);
    SpinMotor turn = {
        frame, v3_mad(v3_scale(error, HIPS_RATE / build->tempo), V3_UP, ragdoll->gait.turning),
        v3_scale(torque, build->torque * control->effort *
                             lerpf(1, SLACK_HIPS, ragdoll_slack(ragdoll, skeleton->pelvis)))};
    physics_drive_spin(control->physics, ragdoll->parts[skeleton->pelvis], &turn);
}

void posture_whirl(const Control *control, Vec3 spin, float strength, float steadiness) {
    const Ragdoll *ragdoll = control->ragdoll;
    Quat frame = quat_between(V3_UP, v3_unit_or(spin, V3_UP));
    SpinMotor turn = {frame, spin,
                      v3_scale(v3(steadiness, steadiness, strength),
                               HIPS_TORQUE * ragdoll->build.torque * control->effort)};
    physics_drive_spin(control->physics, ragdoll->parts[ragdoll->skeleton->pelvis], &turn);
}

Vec3 posture_wander(const Ragdoll *ragdoll) {
    float t = ragdoll->clock / ragdoll->build.tempo;
    float slow = maths_sin(0.83f * t);
    return v3(maths_sin(1.37f * t + 2 * slow), maths_sin(1.91f * t - 1.5f * slow), 0);
}

static Quat torso_goal(const Control *control, Vec3 drunk) {
    Ragdoll *ragdoll = control->ragdoll;
    Gait *gait = &ragdoll->gait;
    const Drive *drive = control->drive;
    const float *pose = ragdoll->acting.pose;
    float twist = pose[POSE_TWIST] + style_twist(ragdoll);
    Quat heading = quat_from_yaw(gait->heading);
    if (ragdoll->stance == STANCE_RISING)
        return quat_mul(
            heading, quat_from_euler(v3(-pose[POSE_TILT], pose[POSE_PITCH] + pose[POSE_BEND], 0)));
    float limp = drive->lame[SIDE_LEFT] - drive->lame[SIDE_RIGHT];
    Vec3 ailing = v3(WEAK_LEAN * (1 - drive->vigor), LAME_LEAN * limp, 0);
    Vec3 lean = v3_add(drunk, quat_rotate(heading, ailing));
    lean = v3_mad(lean, v3_limit(gait->velocity, 4 * ragdoll->build.tempo),
                  EAGER_LEAN / ragdoll->build.tempo);
    lean = v3_mad(lean, ragdoll->footing.slope, SLOPE_LEAN);
    lean = v3_limit(v3_mad(lean, drive->lean, ASKED_LEAN), MOST_LEAN);
    Vec3 own = v3_add(style_lean(ragdoll, drive->vigor),
                      v3(pose[POSE_PITCH] + pose[POSE_BEND], pose[POSE_TILT], 0));
    Quat tip = tipped(v3_limit(v3_add(lean, quat_rotate(heading, own)), MOST_STOOP));
    const PartDef *parts = ragdoll->skeleton->parts.items;
    float trunk = parts[ragdoll->skeleton->head].center.z - parts[ragdoll->skeleton->torso].pivot.z;
    gait->stoop =
        (1 - quat_rotate(tipped(v3_limit(own, MOST_STOOP)), V3_UP).z) * trunk * ragdoll->scale;
    return quat_mul(tip, quat_from_yaw(gait->heading + twist));
}

// Free arms swing against the legs.
static void swing_arm(const Control *control, int index, Quat torso) {
    const Ragdoll *ragdoll = control->ragdoll;
    const PartDef *part = &ragdoll->skeleton->parts.items[index];
    Side side = part->center.y > 0 ? SIDE_LEFT : SIDE_RIGHT;
    if (ragdoll->hand_busy[side] || ragdoll->acting.parts >> index & 1) return;
    bool forearm = part->role == ROLE_HAND;
    spring(control, index, quat_mul(torso, style_arm(ragdoll, side, forearm)),
           forearm ? forearm_tone : arm_tone);
}

// How the head should be turned on the torso: toward what it looks at, unless a gesture has it.
static Quat head_pose(const Control *control, Quat torso) {
    const Ragdoll *ragdoll = control->ragdoll;
    const float *pose = ragdoll->acting.pose;
    float nod = 0, glance = 0;
    if (control->drive->looking && pose[POSE_GLANCE] == 0) {
        Vec3 head = part_body(ragdoll, control->physics, ragdoll->skeleton->head)->pose.position;
        Vec3 line = quat_rotate(quat_inverse(torso), v3_sub(control->drive->look, head));
        glance = v3_yaw(line);
        if (pose[POSE_NOD] == 0) nod = -maths_atan2(line.z, v3_length(v3_flat(line)));
    }
    nod += pose[POSE_NOD] + style_nod(ragdoll);
    return quat_mul(quat_from_yaw(clampf(glance + pose[POSE_GLANCE], -MOST_GLANCE, MOST_GLANCE)),
                    tipped(v3(clampf(nod, -MOST_NOD, MOST_NOD), 0, 0)));
}

static void flap(const Control *control, int index, Quat parent) {
    const Ragdoll *ragdoll = control->ragdoll;
    float side = ragdoll->skeleton->parts.items[index].center.y > 0 ? 1 : -1;
    float sweep = WING_SWEEP * (ragdoll->altitude > 0 ? 1 : ragdoll->gait.alarm);
    float angle = side * sweep * maths_sin(WING_BEAT * ragdoll->clock / ragdoll->build.tempo);
    spring(control, index, quat_mul(parent, quat_axis_angle(V3_X, angle)), wing_tone);
}

// Necks, tails and the like would droop on springs alone, so their parents carry their weight.
static void carry(const Control *control, int index) {
    const Ragdoll *ragdoll = control->ragdoll;
    float mass = ragdoll->skeleton->parts.items[index].share * ragdoll->mass;
    Vec3 force = v3(0, 0, mass * GRAVITY * control->effort);
    physics_apply_force(control->physics, ragdoll->parts[index], force);
    physics_apply_force(control->physics, ragdoll->parts[ragdoll->skeleton->torso],
                        v3_scale(force, -1));
}

void posture_upper(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    float looseness = style_looseness(ragdoll);
    Vec3 drunk = v3_scale(posture_wander(ragdoll),
                          DRUNK_LEAN * looseness + WEAK_REEL * (1 - control->drive->vigor));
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
            spring(control, i, skeleton->upright && !tumbling ? torso_goal(control, drunk) : hips,
                   !skeleton->upright      ? firmest
                   : ragdoll->acting.posed ? posing_tone
                                           : torso_tone);
            break;
        case ROLE_ARM:
        case ROLE_HAND:
            swing_arm(control, i, torso);
            break;
        case ROLE_WING:
            carry(control, i);
            flap(control, i, torso);
            break;
        case ROLE_HEAD:
        case ROLE_OTHER: {
            bool lifted = i == skeleton->head && skeleton->upright;
            if (!lifted) carry(control, i);
            bool alert = i == skeleton->head && (control->drive->looking || ragdoll->acting.posed);
            float limpness = lifted && !alert ? HEAD_LOLL : 1.5f;
            Quat goal = quat_mul(tipped(v3_limit(v3_scale(drunk, limpness), 0.6f)), torso);
            if (i == skeleton->head) goal = quat_mul(goal, head_pose(control, torso));
            spring(control, i, goal, !lifted ? other_tone : alert ? alert_tone : head_tone);
            break;
        }
        }
    }
}
