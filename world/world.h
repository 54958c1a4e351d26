// A map built in a battle's physics: its scenery, props and bounds.
#pragma once

#include "base/state.h"
#include "physics/physics.h"
#include "world/map.h"
#include "world/stature.h"

typedef struct World World;

// Builds the map and the battle's own `things` in `physics`, which was made on the map's terrain.
World *world_create(const MapDef *map, const ThingDef *things, int thing_count, Physics *physics);
void world_destroy(World *world);

// Ends a tick: removes what has left the map, sets the motors for the next step, and brings the
// ways up to date with what has broken or moved.
void world_update(World *world, Physics *physics);

// The map's things and then the battle's, resolved, and numbered as in Tag.part of solids and
// props.
int world_thing_count(const World *world);
const ThingDef *world_thing(const World *world, int index);

// Where a thing's centre is now; false once it is broken or lost.
bool world_thing_pose(const World *world, const Physics *physics, int index, Pose *pose);

// How a thing stands.
typedef struct ThingState {
    bool gone;     // it is broken or lost
    bool running;  // it moves and hurts, if it can
    bool lit;      // its strength is gone, and it is about to explode
    bool thrown;   // a hand has had it, so it hurts whom it meets at speed
    float wear;    // J
    GroupId group; // of one with a body
    BodyId body;
} ThingState;

const ThingState *world_thing_state(const World *world, int index);

// The things that can break, move or hurt, and the balls. Most maps have none.
const int *world_lively_things(const World *world, int *count);

// Marks a loose thing as thrown, which counts it among those.
void world_mark_thrown(World *world, int index);

// The thing that a tag belongs to, or -1.
int world_thing_tagged(const World *world, Tag tag);

// What breaks a thing.
typedef struct Smash {
    Vec3 point;
    Vec3 velocity; // that it gives the pieces near that point
    float hole;    // m round it, in which there are none
} Smash;

// Breaks a breakable thing into pieces. One that explodes is lit, and breaks by world_detonate.
void world_smash(World *world, Physics *physics, int index, Smash smash);

// Adds to a breakable thing's wear, and smashes it once its strength is gone.
void world_wear(World *world, Physics *physics, int index, float joules, Smash smash);

// Breaks a lit thing if its fuse has run out, and returns whether it did. The blast is the
// caller's.
bool world_detonate(World *world, Physics *physics, int index);

// Starts or stops a thing's motor, and its hurting.
void world_run(World *world, int index, bool running);

enum { WORLD_MAX_SHARDS = 96 }; // past it, each new one takes the place of the oldest

// A piece of a thing that has broken: a loose box.
typedef struct Shard {
    int serial, thing;
    int ticks_left;
    GroupId group;
    BodyId body;
} Shard;

// In the order of their serials.
const Shard *world_shards(const World *world, int *count);

// As map_ground, with the battle's own things counted where they started.
float world_ground(const World *world, float x, float y);

enum { WORLD_MAN_SIZE = 0, WORLD_MAX_SIZES = 16 };

// The size whose ways a walker takes. They are worked out when the first of that size comes; once
// there are WORLD_MAX_SIZES, or they take too much memory, a new one makes do with the nearest.
// Serial.
int world_admit(World *world, Stature stature);

// How many places a flow field has, for a size.
int world_node_count(const World *world, int size);

// Whether anything breakable stands in the ways.
bool world_has_barriers(const World *world);

// Whether a thing is such a one.
bool world_is_barrier(const World *world, int index);

// A size for flow_create: the ways of `size` as they would be with no barriers, if there is
// memory for them. Serial.
int world_admit_breach(World *world, int size);

// A flow field: the way to the nearest of some goals, from anywhere on the map.
typedef struct Flow Flow;

typedef struct Way {
    Vec3 direction; // level, of length 1, or zero at a goal
    float distance; // m by path; INFINITY when no goal can be reached
    int goal;       // the one that it leads to, or -1
} Way;

#define WAY_NONE ((Way){.distance = INFINITY, .goal = -1})

Flow *flow_create(const World *world, int size);
void flow_destroy(Flow *flow);

// Leads the field to new goals. Different fields may be aimed on different threads.
void flow_aim(Flow *flow, const Vec3 *goals, int count);

// Whether it has yet to be aimed, or something has broken since.
bool flow_is_stale(const Flow *flow);

// The way on from a place on the ground. A field has none until it is aimed, nor between the
// breaking of a thing and its next aiming.
Way flow_way(const Flow *flow, Vec3 from);

// Whether the whole map is open ground, so that every way is a straight line.
bool world_is_open(const World *world);

// Whether a walker of some size, or a man, can go straight between two places on the ground.
bool world_walkable_by(const World *world, int size, Vec3 from, Vec3 to);
bool world_walkable(const World *world, Vec3 from, Vec3 to);

// `velocity` changed as little as will keep a walker of `radius` at `from` off edges and walls.
// `momentum` is the velocity that it has now. On a moving platform, that one's is added.
Vec3 world_steer(const World *world, int size, Vec3 from, float radius, Vec3 momentum,
                 Vec3 velocity);

// For copying and hashing: see base/state.h.
extern const StateType world_state, flow_state;
