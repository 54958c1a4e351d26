// What a World holds. Only world/ includes this.
#pragma once

#include "world/nav.h"
#include "world/world.h"

enum { THING_MAX_SOLIDS = 6 };

// How far a motor has taken its thing: in metres along a slide, or else in radians.
typedef struct Motor {
    float along;      // where the thing is
    float aim, pace;  // where it is wanted, and how fast that moves
    int wait;         // ticks until it goes on
    int still;        // ticks for which it has hardly moved
    bool returning;   // toward where it started
    bool parked;      // it is in the ways,
    Pose parked_pose; // and here
} Motor;

typedef struct Thing {
    ThingDef def;
    ThingState state;
    SolidId solids[THING_MAX_SOLIDS]; // several make a ramp
    int blast_tick;                   // of one that is lit
    Motor motor;
} Thing;

// A platform under way.
typedef struct Deck {
    Footprint print;
    Vec3 velocity, spin;
} Deck;

// The ways with barriers, by size of walker, and then those without.
enum { WORLD_NAVS = 2 * WORLD_MAX_SIZES };

struct World {
    const MapDef *map;
    int count;
    Thing *things;
    Footprint *prints; // where each thing started
    ARRAY(int) lively;
    ARRAY(Deck) decks;
    ARRAY(Shard) shards;
    int serials; // of shards
    int tick;
    Nav navs[WORLD_NAVS];
    int editions[WORLD_NAVS]; // how often each has been made
    int size_count;
    int barriers;    // as of the last survey
    bool changed;    // since then
    unsigned stale;  // the navs that it has yet to reach, as bits
    int survey_tick; // before which no other begins
};

// A thing as a battle finds it, but with no body or solids.
Thing world_thing_at_start(const MapDef *map, const ThingDef *given);

// The size whose ways a walker takes: the next one up.
Stature ways_rounded(Stature stature);

// Whether a thing is in the ways. If so `print`, which is where it started, becomes what they see.
bool ways_print(const Thing *thing, Footprint *print);

// Whether walkers with no other way break through such a thing.
bool ways_is_breached(const ThingDef *def);

// Makes the ways for a man.
void ways_start(World *world);

// Makes some of the ways anew, if anything has changed.
void ways_update(World *world);

// Sets the forces on a thing that moves, for the next step.
void motor_drive(World *world, Physics *physics, int index);

// The level box that holds a thing with a body at a pose, turned as it is if it is upright.
Footprint motor_footprint(const ThingDef *def, Pose pose);

// `velocity` for a walker on a deck; false if it is on none.
bool decks_steer(const World *world, const Nav *nav, Vec3 from, float radius, Vec3 *velocity);

// Takes away the pieces whose time is up.
void shards_update(World *world, Physics *physics);
