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

// Removes the props that have left the map, and brings the ways up to date with what has broken.
void world_update(World *world, Physics *physics);

// The map's things and then the battle's, numbered as in Tag.part of solids and props.
int world_thing_count(const World *world);
const ThingDef *world_thing(const World *world, int index);

// Where a thing's centre is now; false once it is broken or lost.
bool world_thing_pose(const World *world, const Physics *physics, int index, Pose *pose);

// Smashes a breakable thing.
void world_break(World *world, Physics *physics, int index);

// As map_ground, with the battle's own things counted where they started.
float world_ground(const World *world, float x, float y);

enum { WORLD_MAN_SIZE = 0, WORLD_MAX_SIZES = 16 };

// The size whose ways a walker takes. They are worked out when the first of that size comes; once
// there are WORLD_MAX_SIZES, a new one makes do with the nearest. Serial.
int world_admit(World *world, Stature stature);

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
// `momentum` is the velocity that it has now.
Vec3 world_steer(const World *world, int size, Vec3 from, float radius, Vec3 momentum,
                 Vec3 velocity);

// For copying and hashing: see base/state.h.
extern const StateType world_state, flow_state;
