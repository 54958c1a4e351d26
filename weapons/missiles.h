// The three kinds of thing that projectiles.c keeps. Private to weapons/.
#pragma once

#include "physics/query.h"
#include "weapons/course.h"
#include "weapons/projectiles.h"

// What every projectile has.
typedef struct Missile {
    const WeaponDef *weapon;
    uint32_t serial;
    int shooter;
    float scale, heft;
    float age;     // s
    bool reported; // it has made its Landing
    bool caught;   // by its shooter
    Side side;     // of its weapon
} Missile;

// A small projectile in the air: a point, not a body.
typedef struct Dart {
    Missile missile;
    Course course;
    Vec3 position, velocity;
    Vec3 last;      // where it was a tick ago
    bool deflected; // deflectors ignore it from then on
    bool touched;   // in this tick
    Touch touch;
} Dart;

// One that has stuck in something.
typedef struct Lodged {
    Missile missile;
    BodyId host;          // none in the ground or a wall
    bool in_solid;        // which may break
    Pose pose;            // in the host's frame
    Vec3 host_velocity;   // of its point, a tick ago
    Vec3 bend, bend_rate; // a small turn about the point, in its own frame: radians and rad/s
} Lodged;

enum { BALL_MAX_COLLISIONS = 6 };

// One that is a rigid body.
typedef struct Ball {
    Missile missile;
    BodyId body;
    GroupId group; // its shooter's, until they have parted
    bool parted;
    Vec3 start;
    float landed; // its age when it came down for good; INFINITY until then
    Course course;
    int touching; // ticks for which it has been touching something, since its last bounce
    Collision collisions[BALL_MAX_COLLISIONS]; // under way, each with a unit of its own
    int collision_count;
} Ball;

// What projectiles act on and report to in one tick.
typedef struct ProjectileContext {
    Physics *physics;
    const WeaponRules *rules;
    Hits *hits;
    Blasts *blasts;
    Landings *landings;
} ProjectileContext;

#define TAG_NOTHING ((Tag){LAYER_TERRAIN, NO_OWNER, 0})

// Records that it came down on a thing, unless it has done so already. Serial.
void missile_land(Missile *missile, Vec3 point, Tag on, const ProjectileContext *flight);

// Whether a thing belongs to a living unit that the missile may hurt.
bool missile_may_hurt(const Missile *missile, Tag tag, const WeaponRules *rules);

// The velocity that it steers to in this tick, before gravity. Parallel.
Vec3 missile_steer(const Missile *missile, Course *course, Vec3 position, Vec3 velocity,
                   const ProjectileContext *flight);

// Has its shooter reach for one that returns, and says whether it is caught. Serial.
bool missile_catch(Missile *missile, const Course *course, Vec3 position, Vec3 velocity,
                   const ProjectileContext *flight);

// Its flight is over, for whatever reason: a hand that waits for it need wait no longer. Serial.
void missile_end(const Missile *missile, const ProjectileContext *flight);

// Sets off the missile's blast, if it has one.
void missile_explode(const Missile *missile, Vec3 center, Blasts *blasts);

// Moves a dart on by a tick and finds what it touched. Parallel.
void dart_fly(Dart *dart, const ProjectileContext *flight);

// Reports what it touched, and returns whether it flies on. Serial.
bool dart_land(Dart *dart, const ProjectileContext *flight);

// A dart that has landed, stuck where it struck.
Lodged lodged_from(const Dart *dart, const Physics *physics);

// One tick of wobbling. Returns whether it is still there.
bool lodged_update(Lodged *lodged, const Physics *physics);

// Where it is, with its wobble.
Pose lodged_pose(const Lodged *lodged, const Physics *physics);

// Adds a ball's body. Serial.
Ball ball_create(Missile missile, const Shot *shot, Physics *physics);

// One tick of striking, of rolling and of its fuse. Returns whether it is still there. Serial.
bool ball_update(Ball *ball, const ProjectileContext *flight);

// Whether it has yet to land, to burst, or to slow down too far to hurt.
bool ball_is_live(const Ball *ball, const BodyState *body);

extern const StateType dart_state, lodged_state, ball_state;
