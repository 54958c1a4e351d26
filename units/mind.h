// Decisions: from orders and what a unit sees to an Intent.
#pragma once

#include "world/world.h"

struct Unit;
struct Battlefield;

// What a unit wants to do this tick. The AI and a player who possesses it send the same thing.
typedef struct Intent {
    Vec3 move; // level; 1 long is full speed
    bool aiming;
    Vec3 aim, aim_velocity; // a point in the world, which it also turns to face
    bool attack, parry, dodge;
    bool headlong; // faces the way it moves, wherever it aims
    bool stay;     // gives up a shot that it is drawing
    // Only a player's.
    bool jump;
    bool manual;      // its powers wait for `power`; see ability_manual_slots
    int swing, power; // from 1; 0 is no choice
} Intent;

typedef enum OrderKind { ORDER_ATTACK, ORDER_HOLD, ORDER_IDLE, ORDER_MOVE_TO } OrderKind;

typedef struct Order {
    OrderKind kind;
    Vec2 move_to;
} Order;

// Attacks on one enemy that have come to nothing.
typedef struct Misses {
    int target, count;
    float dealt, taken; // damage, by the unit and by its target, as the last one began
    int spurned, until; // an enemy that it has given up on, and the tick when it forgets that
} Misses;

// A mind looks round a few times a second, and acts in every tick on what it saw.
typedef struct Mind {
    Order order;
    int size;          // of walker, whose ways it takes
    bool measured;     // for that size
    Vec3 post;         // the place that it holds or is sent to
    const Flow *route; // the way to its post, or NULL for a straight line
    Vec3 way;          // along a flow field
    int way_tick;      // when that is next looked up
    float gathering;   // m from its post at which it stops behind a friend
    float facing;      // that it last wanted
    float eagerness;   // scales its speed
    float hesitation;  // s until it may attack
    float hand;        // 1 or -1: the way round that it goes
    float respite;     // s for which it stays out of reach after its blow
    Misses misses;
    // As of its last look.
    int target;                        // a unit, or NO_OWNER
    bool direct;                       // it can walk straight to the target
    bool clear;                        // nothing keeps its attack from the target
    bool fouled;                       // a friend or a crate is in the way of its blow
    bool led;                          // it left the choice of target to a flow field
    float gap;                         // m to the target, by path
    Vec3 jostle;                       // where its neighbours make it go, as in Intent.move
    bool queued;                       // a friend is in its way
    int leader;                        // the friend that it keeps rank behind, or NO_OWNER
    float room;                        // m that it keeps from the friends in its rank
    bool waiting;                      // every place at its target is taken
    int patient;                       // a friend that it would heal, or NO_OWNER
    bool patient_seen, patient_direct; // it can heal that friend, and walk straight there
    bool patient_in_reach;             // by sight or by some way
    int threat;                        // an enemy who is winding up at it, or NO_OWNER
    bool dodges;                       // the threat; else it parries
    float cue;                         // s before the threat's blow at which it moves
    // Getting unstuck, and charging.
    Vec3 mark;      // where it last made headway
    float stuck;    // s since then
    Vec3 dash;      // a move that it keeps to
    float dash_for; // s
} Mind;

// Gives a unit that has just been spawned its order.
void mind_start(struct Unit *unit, Order order);

// Gives a unit a new order, from where it now stands. It has no route.
void mind_redirect(struct Unit *unit, const struct Battlefield *field, Order order);

// The AI's intent for this tick. Parallel.
Intent mind_decide(struct Unit *unit, const struct Battlefield *field);
