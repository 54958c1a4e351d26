// Decisions: from orders and what a unit sees to an Intent.
#pragma once

#include "base/vec.h"

// What a unit wants to do this tick. The AI and a player who possesses it send the same thing.
typedef struct Intent {
    Vec3 move; // level; 1 long is full speed
    bool aiming;
    Vec3 aim, aim_velocity; // a point in the world, which it also turns to face
    bool attack, parry, dodge;
} Intent;

typedef enum OrderKind { ORDER_ATTACK, ORDER_HOLD, ORDER_IDLE, ORDER_MOVE_TO } OrderKind;

typedef struct Order {
    OrderKind kind;
    Vec2 move_to;
} Order;

typedef struct Mind {
    Order order;
    int target; // a unit, or NO_OWNER
} Mind;
