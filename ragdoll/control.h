// The parts of the controller, for ragdoll/ alone. Their numbers are for a human; see Build.
#pragma once

#include "ragdoll/ragdoll.h"

#define HUMAN_MASS 70.0f // kg
#define HUMAN_LEG 0.865f // m

// What every part of the controller works on in one tick.
typedef struct Control {
    Ragdoll *ragdoll;
    Physics *physics;
    const Drive *drive;
    float effort; // 0..1 scales every force
} Control;

// Where a leg should be after this tick.
typedef struct LegGoal {
    Vec3 reach;      // from the hip to the ankle
    Quat hips;       // the frame in which the knee should point as it does at rest
    float hip, knee; // the most torque, N·m
} LegGoal;

// One part, or an arm's or leg's two. The places are as in the skeleton's file.
typedef struct Limb {
    int end, upper, base; // parts; `upper` is -1 in a limb of one
    Vec3 root, tip;
    float length; // m at scale 1
} Limb;

// A spring for each kg·m² of a part's own inertia.
typedef struct Tone {
    float stiffness; // 1/s²
    float damping;   // 1/s
} Tone;

static inline const BodyState *part_body(const Ragdoll *ragdoll, const Physics *physics, int part) {
    return physics_body(physics, ragdoll->parts[part]);
}

// Where a place on a part, given as in the skeleton's file, is now.
static inline Vec3 part_point(const Ragdoll *ragdoll, const Physics *physics, int part, Vec3 rest) {
    Vec3 local = v3_sub(rest, ragdoll->skeleton->parts.items[part].center);
    return pose_point(part_body(ragdoll, physics, part)->pose, v3_scale(local, ragdoll->scale));
}

// How far a rotation turns about the vertical, whatever its tilt.
static inline float rotation_yaw(Quat rotation) {
    return angle_wrap(2 * maths_atan2(rotation.z, rotation.w));
}

// The part that the lift ray starts from: the head, unless that sticks out in front.
static inline int crown_part(const SkeletonDef *skeleton) {
    return skeleton->upright ? skeleton->head : skeleton->torso;
}

// About the least inertia that a part has, in kg·m².
float ragdoll_part_inertia(const Ragdoll *ragdoll, const BodyState *body);

// Builds the bodies and joints with the skeleton's frame at `pose`.
void ragdoll_assemble(Ragdoll *ragdoll, Physics *physics, const RagdollDef *def, Pose pose);

// Pushes every part so that the body gains a velocity, and a spin about its centre, in this tick.
void push_rigidly(const Ragdoll *ragdoll, Physics *physics, Vec3 velocity, Vec3 spin);

// Fills in `footing`.
void footing_sense(Ragdoll *ragdoll, const Physics *physics);

// How high the crown is above the floor, as a share of where it is meant to be.
float lift_stature(const Ragdoll *ragdoll);
// Holds the body up, with at most `most` times its weight.
void lift_hold(const Control *control, float most);
// Holds a flier at its height and carries it along.
void lift_hover(const Control *control);

// Forgets any steps under way, and carries on as the body is moving now.
void gait_reset(Ragdoll *ragdoll);
// Forgets the steps alone, for a body that has left the ground.
void gait_halt(Gait *gait);
// 1 while the left foot steps, -1 for the right, and 0 when it stands.
float gait_lead(const Gait *gait);
// The speed that it tries for, as a human's would be.
float gait_energy(const Ragdoll *ragdoll);
// 0..1: how far it is from one footfall to the next; 0 when it stands.
float gait_phase(const Gait *gait);
// How far the centre of mass is from the feet, or soon will be, in a human's metres.
float gait_imbalance(const Ragdoll *ragdoll);
// Starts steps when they are due, and sets the height of the hips.
void gait_plan(const Control *control);
// Where an ankle should come down in `seconds`, on the floor.
Vec3 gait_landing(const Ragdoll *ragdoll, const LegDef *leg, float seconds);

// Weighs how much of its gait it can afford now.
void style_update(const Control *control);
// These give what its gait then makes of each figure. Angles are in radians.
float style_looseness(const Ragdoll *ragdoll);
// The seconds between footfalls at a speed where a plain walk takes `plain`.
float style_period(const Ragdoll *ragdoll, float plain, float speed);
// The metres that a foot is lifted, where a plain walk lifts it `plain`.
float style_knee_lift(const Ragdoll *ragdoll, float plain);
// 0..1, of the legs on one beat.
float style_lameness(const Control *control, int side);
// The metres by which the hips are down, and the m/s at which they are rising.
float style_bob(const Ragdoll *ragdoll, float *climb);
// Of the torso: forward, and to the left.
Vec3 style_lean(const Ragdoll *ragdoll, float vigor);
float style_sway(const Ragdoll *ragdoll);
float style_twist(const Ragdoll *ragdoll);
float style_nod(const Ragdoll *ragdoll);
// How a free arm should be turned on the torso.
Quat style_arm(const Ragdoll *ragdoll, Side side, bool forearm);

// The limb that ends in a part.
Limb limb_of(const SkeletonDef *skeleton, int part);

// Frees the limbs and the trunk for this tick's gestures.
void gesture_begin(Ragdoll *ragdoll);
// Makes a gesture with what earlier ones have left free. `weight` is 0..1.
void gesture_play(const Control *control, const Gesture *gesture, float weight);
// The same for one that goes round by the body's own clock.
void gesture_reflex(const Control *control, GestureRef reflex, float weight);

// The z of the torso's own vertical.
float rise_uprightness(const Control *control);
// Starts getting up, and goes on with it for a tick.
void rise_begin(const Control *control);
void rise_update(Control *control);

// Runs the clocks of a body that gives to a blow.
void flinch_update(Ragdoll *ragdoll);
// 0..1: how far the controller as a whole has let go.
float flinch_depth(const Ragdoll *ragdoll);

// Brings the velocity and heading that it tries for nearer to those asked for.
void steering_update(const Control *control);

// Swings the stepping legs, and pushes with the planted ones.
void legwork_walk(const Control *control);
// Draws the feet in under the body, sliding, to stand on them.
void legwork_gather(const Control *control);
// Kicks the legs about, with nothing to stand on; `energy` is 0..1.
void legwork_kick(const Control *control, float energy);
// Takes a leg out of the gait for this tick, and puts its ankle at `reach` from its hip.
void legwork_place(const Control *control, int index, Vec3 reach, float strength);
// Brings a leg toward a pose, without hurry.
void legwork_ease(const Control *control, const LegDef *leg, LegGoal goal);

// From a leg's hip to its ankle, by its bones alone, so that gaps in joints add no noise.
Vec3 leg_reach(const Control *control, const LegDef *leg);
// The same at rest, in the skeleton's frame.
Vec3 leg_rest(const Ragdoll *ragdoll, const LegDef *leg);
// Sets the motors of hip and knee.
void leg_drive(const Control *control, const LegDef *leg, const LegGoal *goal);

// A slow, level wander with no period, up to about 1 long: the drink.
Vec3 posture_wander(const Ragdoll *ragdoll);
// The share of its strength that a blow has left to a part.
float posture_tone(const Ragdoll *ragdoll, int part);
// Twists a part through `error`, in radians about an axis of the world.
void posture_spring(const Control *control, int part, Vec3 error, Tone tone);
// Twists a part of the trunk into line with another.
void posture_align(const Control *control, int part, int with);
// Keeps the pelvis level and turned to the heading.
void posture_hips(const Control *control);
// Turns the pelvis at `spin`, with a share of its strength, and resists other turns with
// `steadiness`.
void posture_whirl(const Control *control, Vec3 spin, float strength, float steadiness);
// Moves all that is above the hips: torso, head, free arms, necks, tails and wings.
void posture_upper(const Control *control);

// Slows the wheels of a cart that nothing drives.
void wheels_brake(const Control *control);
// Locks the wheels for good, or a wreck would roll for ever. Serial.
void wheels_seize(Ragdoll *ragdoll, Physics *physics);
// Drives and steers the wheels.
void wheels_roll(const Control *control);

// One tick of a dead body's muscles: nothing, after its first second.
void dying_update(Ragdoll *ragdoll, Physics *physics);

// Holds a rider in its seat's pose.
void seat_ride(const Control *control);
