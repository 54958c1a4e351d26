// A weapon in a unit's hands: its grip, hold, swing and blows.
#pragma once

#include "base/state.h"
#include "ragdoll/ragdoll.h"
#include "weapons/collision.h"
#include "weapons/weapon_def.h"

typedef enum WeaponPhase {
    PHASE_HOLD,
    PHASE_WIND_UP,
    PHASE_STRIKE,
    PHASE_RECOVER,
    PHASE_DROPPED
} WeaponPhase;

enum { SWING_MAX_VICTIMS = 8, WEAPON_MAX_PENDING_HITS = 4 };

typedef struct WeaponRules WeaponRules;

// A part that carries a weapon: a forearm, or what the weapon is mounted on.
typedef struct Holder {
    BodyId body;
    JointId joint; // none for a second hand that has not yet closed on the weapon
    Vec3 shoulder; // in the torso's frame; on a mount, the pivot
    Vec3 hand;     // in the body's frame
    float reach;   // m from the shoulder to the hand; 0 on a mount
    float mass;    // kg that the hand seems to have
} Holder;

// The first body and the hands on it, taken as one rigid thing.
typedef struct MassData {
    float mass;    // kg
    float center;  // m along the weapon from the hand
    float inertia; // kg·m² across the weapon, about `center`
    float roll;    // kg·m² about its length
} MassData;

// What a weapon was last aimed at.
typedef struct TargetSize {
    BodyId stand_in; // a part to strike in place of an aim that is too high or too low
    float rise;      // m from the shoulder up to the aim
    float girth;     // m from the aim out to the target's near side
    float age;       // s since the target was sized up
} TargetSize;

// The attack under way, or else the last one.
typedef struct Swing {
    const SwingDef *def; // NULL for a shot that needs no swing
    float time;          // s on the curve
    Vec3 aim;            // where it means to land
    Vec3 aim_velocity;
    Vec3 direction; // of the push
    Vec3 start;     // of the wielder's centre
    float facing;   // the wielder's, at the start
    float pace;     // its speed then, m/s
    float from;     // radians from overhead: its definition's, unless it is cramped
    float roll;     // radians by which the edge is off true
    float crouch;   // 0..1: how far it stoops to reach
    float dragged;  // s of follow-through
    Vec3 error;     // of a shot: radians to the left and up, and a share of its speed
    bool lobbed;    // a shot takes the high road
    int bend;       // a shot that returns goes out on the right for 1, the left for -1, or straight
    int shot_count; // that have left
    bool couched;
    bool past; // the aim: it is following through
    int victims[SWING_MAX_VICTIMS];
    int victim_count;
    float first_speed; // m/s at which it met the first of them
} Swing;

// Where scenery has stopped a cut, and how the wielder cuts there instead.
typedef struct Cramp {
    bool known;
    bool overhead; // or else from either side
    Vec3 place;    // of the wielder's centre
} Cramp;

// A stroke's meeting with one thing, from when the sweep foresees it until it has made a hit.
typedef struct PendingHit {
    int victim; // or NO_OWNER
    HitTarget target;
    bool cuts;      // goes through
    bool stops;     // ends the swing, however little it slows it
    float along;    // 0..1 from the heel of what strikes to its tip
    float edge;     // the term of the quality
    int body;       // of the weapon's
    Vec3 on_body;   // the point that strikes, in that body's frame
    float speed;    // of that point, m/s
    Vec3 direction; // in which it moves
    float driven;   // m/s that the force curve adds to that before it lands
    Collision collision;
} PendingHit;

typedef struct Deflector {
    const DeflectDef *def; // NULL without one
    BodyId sphere;
    bool alert;  // the wielder is fit to use it
    float rest;  // s until it works again
    float flick; // s left of the flick
    Vec3 toward; // where the last projectile came from
} Deflector;

typedef struct Weapon {
    const WeaponDef *def;             // NULL in an empty hand
    BodyId bodies[WEAPON_MAX_BODIES]; // the grip first, then any chain
    int body_count;
    WeaponPhase phase;
    Vec3 force, point; // this tick's push by the force curve, and where; zero without one
    float draw;        // 0..1: how far a bow is drawn
    bool guarding;     // it is parrying, and stops the blades that meet it
    bool holding_off;  // its point is holding an enemy off
    bool dragging;     // a cut is over, and it has still to be stopped
    float jarred;      // s for which it stays where a blow stopped it
    float pressed;     // how hard it has lately been pressed against enemies; at 1 it is caught
    float giving;      // s for which it gives way: it was caught, or its wielder is down
    int owner;
    Side side;
    float scale; // of lengths
    float tempo; // scales times and speeds: a giant moves as a long pendulum does
    float heft;  // scales masses
    float mass;  // kg, of all its bodies
    Holder holders[2];
    int holder_count;
    bool regripping; // the second hand waits for weapon_regrip, to close on it or let go
    MassData mass_data;
    GroupId dropped; // its own group, once it has left the hand
    TargetSize target_size;
    Swing swing;
    Cramp cramp;
    int attacks;   // so far
    float rest;    // s until it is ready
    int turn;      // the swing that is next in turn
    int follower;  // the swing that a hit has earned
    float combo;   // s for which that may still be made; 0 if there is none
    int away;      // shots that have yet to return; until they have, it does not rest
    bool catching; // one of them is near
    bool lost;     // one of them never came back
    Deflector deflector;
    Rng rng;
    int pending_count;
    PendingHit pending[WEAPON_MAX_PENDING_HITS];
} Weapon;

// What the wielder asks of a weapon for one tick.
typedef struct WeaponInput {
    bool aiming; // at `aim`; else it rests
    Vec3 aim, aim_velocity;
    bool attack;              // starts one if the weapon is ready
    bool stay;                // gives up a shot that is being drawn
    bool busy;                // gives up any wind-up
    bool parry;               // brings the weapon or shield across, toward `aim`
    float vigor;              // 0..1 scales its forces
    const WeaponRules *rules; // tells a shooter whom to shoot over; may be NULL
} WeaponInput;

// What weapons need to know of a unit that they meet.
typedef struct Fighter {
    bool alive;
    float mass;      // kg
    int crew;        // the unit that carries it, or else its own number
    int lot;         // of two whose weapons meet on equal terms, the lower asks for the contact
    Weapon *weapons; // by Side
} Fighter;

// Where a homing shot looks for an enemy of its shooter's.
typedef struct QuarrySearch {
    int shooter;
    Vec3 center;
    float radius;      // m
    const int *spared; // units
    int spared_count;
} QuarrySearch;

// The rules that weapons follow, and who is on whose side.
struct WeaponRules {
    bool friendly_fire, blade_physics;
    const int *teams; // by unit number
    Fighter (*fighter)(void *context, int unit);
    BodyId (*quarry)(void *context,
                     const QuarrySearch *search); // the torso of the nearest, or none
    void *context;
};

// A projectile as it leaves its weapon.
typedef struct Shot {
    const WeaponDef *weapon;
    int shooter;
    GroupId group; // the shooter's
    float scale, heft;
    Vec3 position, velocity;
    Vec3 goal; // where it is aimed
    Side side; // of the weapon
    int index; // in its volley
} Shot;

typedef ARRAY(Shot) Shots;

// What a weapon did in one tick.
typedef struct WeaponOutput {
    bool swung;    // a swing began
    bool stepping; // step-in: for this tick the body should use `velocity` and `facing`
    Vec3 velocity;
    float facing;
    Vec3 lean;    // to add to Drive.lean: down to a low target, or after a heavy weapon
    float crouch; // for the Drive
} WeaponOutput;

// Distances, level, from the wielder's centre to the point aimed at.
typedef struct Reach {
    float least, best, most;
} Reach;

// Puts a weapon in the hand of a ragdoll that has just been spawned. Equip the left hand first: a
// weapon for two hands makes do with one when the other is busy.
void weapon_equip(Weapon *weapon, const WeaponDef *def, Ragdoll *wielder, Side side,
                  Physics *physics, uint64_t seed);

// Locks the second hand to the weapon once it has got there, or frees it for a gesture. Serial.
void weapon_regrip(Weapon *weapon, Physics *physics);

// Lets go of it; a mounted or natural weapon only stiffens where it is. Serial.
void weapon_drop(Weapon *weapon, Ragdoll *wielder, Physics *physics);

// Builds one that was dropped anew in the same hands, and removes the old. Serial.
void weapon_take_back(Weapon *weapon, Ragdoll *wielder, Physics *physics);

// Removes what is left of it outside the wielder's group, when the wielder is removed. Serial.
void weapon_remove(Weapon *weapon, Physics *physics);

// Applies one tick's hold or swing, and appends what it shoots.
WeaponOutput weapon_wield(Weapon *weapon, const Ragdoll *wielder, Physics *physics,
                          const WeaponInput *wield, Shots *shots);

// Once every weapon has been wielded: sweeps this one along the motion that it is about to make,
// and asks for a contact with what it would meet.
void weapon_look_ahead(Weapon *weapon, const Ragdoll *wielder, Physics *physics,
                       const WeaponRules *rules);

// After the step: reads what those contacts did, and appends a hit for each blow that is over.
void weapon_collect_hits(Weapon *weapon, const Ragdoll *wielder, const Physics *physics,
                         const WeaponRules *rules, Hits *hits);

// Whether it is winding up or striking. `weapon` may be NULL.
static inline bool weapon_attacking(const Weapon *weapon) {
    return weapon && (weapon->phase == PHASE_WIND_UP || weapon->phase == PHASE_STRIKE);
}

// Whether an attack could start now.
bool weapon_ready(const Weapon *weapon);

// The swing under way, or else the one that it would make now. It must have swings.
const SwingDef *weapon_swing(const Weapon *weapon);

// Makes a swing the next in turn, if it has that one and may open with it.
void weapon_choose_swing(Weapon *weapon, int swing);

// Seconds of rest after a swing, which may be NULL for a shot that needs none.
float weapon_cooldown(const Weapon *weapon, const SwingDef *swing);

// Seconds until the swing under way is due to land; INFINITY if there is none.
float weapon_time_to_strike(const Weapon *weapon);

// Seconds from starting the next swing until it is due to land; 0 for what does not swing.
float weapon_swing_seconds(const Weapon *weapon);

// Where to attack from, for a target as high as the last one.
Reach weapon_reach(const Weapon *weapon, const Ragdoll *wielder);

// The heights above the wielder's soles between which a blow can land, in metres.
typedef struct Heights {
    float low, high;
} Heights;
Heights weapon_heights(const Weapon *weapon, const Ragdoll *wielder);

// The ground that the next swing passes over, in metres from the wielder's centre.
typedef struct Swath {
    float length, half_width;
} Swath;
Swath weapon_swath(const Weapon *weapon);

// Whether a shot from here would come to `aim` past scenery and the friends that it could hurt.
bool weapon_line_clear(const Weapon *weapon, const Ragdoll *wielder, const Physics *physics,
                       const WeaponRules *rules, Vec3 aim);

// Where the tip, or a flail's ball, is now.
Vec3 weapon_tip(const Weapon *weapon, const Physics *physics);

// Where the next projectile is seen, as in ProjectileView: the arrow on the string, the boulder in
// the cup. False while there is none.
bool weapon_load_pose(const Weapon *weapon, const Physics *physics, Pose *pose);

// Gives the wielder a deflection sphere, worked by this weapon.
void weapon_add_deflector(Weapon *weapon, const DeflectDef *def, const Ragdoll *wielder,
                          Physics *physics);

// Tells the weapon of a TARGET_DEFLECTOR hit: it flicks. Serial.
void weapon_deflected(Weapon *weapon, Physics *physics, const Hit *hit);

// For copying and hashing: see base/state.h.
extern const StateType weapon_state;
