// An active ragdoll: bodies and joints from a skeleton, kept up and moving by forces.
#pragma once

#include "base/rng.h"
#include "base/state.h"
#include "ragdoll/motion.h"

typedef enum Stance { STANCE_UP, STANCE_DOWN, STANCE_RISING, STANCE_RIDING, STANCE_DEAD } Stance;

typedef struct RagdollDef {
    const SkeletonDef *skeleton;
    const GaitDef *gait;
    ReflexesDef reflexes;
    Vec3 position; // of the soles
    float facing, scale, mass;
    int owner;
    uint64_t seed;
} RagdollDef;

// A moment of a gesture.
typedef struct Gesture {
    const GestureDef *def; // NULL for none
    float time;            // s, as in its file
    float restraint;       // 0..1: the share of its poses that is left out
    bool urgent;           // it goes on with it while it is off balance
    bool mirrored;
    bool aimed; // at `target`, a point of the world
    Vec3 target;
} Gesture;

// Where the end of a limb should be.
typedef struct LimbGoal {
    int part;       // its last
    Vec3 place;     // in the world
    Vec3 velocity;  // of that, against the body
    float strength; // scales the most force
    float load;     // kg that it carries
} LimbGoal;

// What the unit asks of its body for one tick.
typedef struct Drive {
    Vec3 velocity; // level, m/s; need not be the way it faces
    float facing;
    float vigor;         // 1 is fit; toward 0 it sags, sways and staggers
    float lame[2];       // by Side: 0 is a sound leg, 1 a useless one
    float hover;         // m above the ground that it flies at; 0 walks
    Vec3 lean;           // level, up to 1 long: ducks or lunges that way
    float crouch;        // 0..1: bends the knees, until the hips are a third lower
    const GaitDef *gait; // in place of its own; may be NULL
    Gesture gesture;
    bool looking; // at `look`, a point of the world
    Vec3 look;
    bool earnest;    // it is fighting, and has no time for style
    bool no_lift;    // collapses, and stays down while this lasts
    bool no_balance; // takes no balance steps
} Drive;

typedef struct Ragdoll {
    const SkeletonDef *skeleton;
    GroupId group;
    BodyId parts[SKELETON_MAX_PARTS];
    float scale, mass, height, radius;
    bool hand_busy[2];  // by Side: a weapon moves this arm, so the gait leaves it alone
    bool hand_leads[2]; // and what it holds takes it to its goal in `acting.hands`
    Stance stance;
    // Set by ragdoll_sense.
    Vec3 center, velocity; // of mass
    float facing;          // of the torso, without a gesture's twist
    Footing footing;
    // The controller's own.
    JointId joints[SKELETON_MAX_PARTS]; // from each part to its parent
    Build build;
    Gait gait;
    const GaitDef *own_gait, *styled; // `style` is this walker's version of `styled`
    GaitDef style;
    Rng quirks; // which makes that; it never moves on
    ReflexesDef reflexes;
    Acting acting;
    Rising rising;
    Seat seat;
    Flinch flinch;
    Vec3 tumble; // the axis that it turns about in a long fall; zero until then
    Rng rng;
    float clock;     // s since it was spawned, from a random start
    float timer;     // s: left to lie when down, spent so far when rising
    float airtime;   // s since anything bore it
    float altitude;  // m that it is hovering at; 0 on foot
    float leap_time; // s left in which a leap excuses it from balancing
    Dying dying;
} Ragdoll;

// A place on the body that has a name in traces.
typedef struct NamedPoint {
    const char *name;
    Vec3 position;
} NamedPoint;

enum { RAGDOLL_MAX_POINTS = 12 };

// Builds the bodies and joints, standing at rest.
void ragdoll_spawn(Ragdoll *ragdoll, Physics *physics, const RagdollDef *def);

// Builds a rider in seat number `seat` of `carrier`, jointed to it; `def` gives no place or facing.
void ragdoll_spawn_seated(Ragdoll *ragdoll, Physics *physics, const RagdollDef *def,
                          Ragdoll *carrier, int seat);

// Frees a rider from its seat on `carrier`. Serial.
void ragdoll_dismount(Ragdoll *ragdoll, Physics *physics, Ragdoll *carrier);

// Reads the bodies after a step.
void ragdoll_sense(Ragdoll *ragdoll, const Physics *physics);

// Applies one tick's lift, balance and gait. A dead body takes no orders, and has only what is left
// of its muscles.
void ragdoll_drive(Ragdoll *ragdoll, Physics *physics, const Drive *drive);

// Pulls a limb toward a goal for one tick, with limited force.
void ragdoll_reach(Ragdoll *ragdoll, Physics *physics, const LimbGoal *goal);

// Where the end of the limb that ends in `part` is.
Vec3 ragdoll_limb_tip(const Ragdoll *ragdoll, const Physics *physics, int part);

// How far the gait has swung an arm forward, in radians.
float ragdoll_arm_swing(const Ragdoll *ragdoll, Side side);

// Gives the whole body an impulse (N·s); `share` of it goes to `part`, at `point`.
void ragdoll_push(Ragdoll *ragdoll, Physics *physics, int part, Vec3 point, Vec3 impulse,
                  float share);

// Gives it an impulse at a point as if it were rigid, so that it turns too: by `whirl` times as
// much as a rigid body would.
void ragdoll_fling(Ragdoll *ragdoll, Physics *physics, Vec3 point, Vec3 impulse, float whirl);

// Makes it give to a blow on `part` that has added `kick` (m/s) to its velocity. `pain`, from 0 to
// 1, makes a blow count for more than its kick. A hard enough kick knocks it down.
void ragdoll_flinch(Ragdoll *ragdoll, int part, Vec3 kick, float pain);

// Sets its feet against going in a level direction, for a moment: at either end of a spear.
void ragdoll_balk(Ragdoll *ragdoll, Vec3 direction);

// How slack the muscles of a part are from a blow: 0 is not at all, 1 wholly.
float ragdoll_slack(const Ragdoll *ragdoll, int part);

// Jumps off the ground at `velocity`, to land on its feet.
void ragdoll_leap(Ragdoll *ragdoll, Physics *physics, Vec3 velocity);

// Goes limp for at least `seconds`, then gets up.
void ragdoll_knock_down(Ragdoll *ragdoll, float seconds);

// Switches the lift off for good, and starts the muscles fading. Dismount a rider first. Serial.
void ragdoll_kill(Ragdoll *ragdoll, Physics *physics);

// Gives a dead body that has no wheels its muscles back. It gets up after some seconds. Serial.
void ragdoll_revive(Ragdoll *ragdoll, Physics *physics, float seconds);

// Fills com, head, torso and the lowest point of each foot (foot_l, foot_r), and returns how many.
int ragdoll_points(const Ragdoll *ragdoll, const Physics *physics,
                   NamedPoint points[RAGDOLL_MAX_POINTS]);

// The frame of a rider's skeleton, on a seat that is at `pose`.
Pose ragdoll_pose_on_seat(const SkeletonDef *skeleton, float scale, const SeatDef *seat, Pose pose);

// The frame that ragdoll_spawn gives a skeleton whose soles are at `position`.
Pose ragdoll_pose_on_ground(const SkeletonDef *skeleton, const Physics *physics, Vec3 position,
                            float facing);

// For copying and hashing: see base/state.h.
extern const StateType ragdoll_state, gesture_state;
