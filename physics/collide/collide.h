// Where shapes meet each other and lines. Pure geometry.
#pragma once

#include "physics/collide/bounds.h"
#include "physics/collide/capsules.h"
#include "physics/physics.h"

typedef struct Box {
    Vec3 center, axes[3], half;
} Box;

// A place where shapes a and b are near.
typedef struct ManifoldPoint {
    Vec3 point;  // on b's surface
    Vec3 normal; // out of b, into a
    float gap;   // m; below zero they overlap
} ManifoldPoint;

enum { MANIFOLD_MAX_POINTS = 16 };

typedef struct Manifold {
    float reach; // m: wider gaps are left out
    int count;
    ManifoldPoint items[MANIFOLD_MAX_POINTS];
} Manifold;

// The nearest hit so far on the line from + along × line.
typedef struct RayCast {
    Vec3 from, line;
    float along;
    Vec3 normal;
} RayCast;

static inline void manifold_start(Manifold *manifold, float reach) {
    manifold->reach = reach;
    manifold->count = 0;
}

static inline void manifold_add(Manifold *manifold, ManifoldPoint nearest) {
    if (nearest.gap <= manifold->reach && manifold->count < MANIFOLD_MAX_POINTS)
        manifold->items[manifold->count++] = nearest;
}

// The point with the least gap; NULL if there is none.
const ManifoldPoint *manifold_deepest(const Manifold *manifold);

Box box_at(Pose pose, Vec3 half);
Bounds box_bounds(const Box *box);

// A point of the box's own frame, in the world.
Vec3 box_point(const Box *box, Vec3 local);

// A direction of the world, in the box's own frame.
Vec3 box_local(const Box *box, Vec3 direction);

// The shape itself if it is a capsule; for a box, a capsule that holds it.
Capsule capsule_hull(const Shape *shape);

// That capsule, in the world.
static inline Capsule capsule_around(Pose pose, const Shape *shape) {
    Capsule own = shape->kind == SHAPE_CAPSULE ? (Capsule){V3_ZERO, shape->half, shape->radius}
                                               : capsule_hull(shape);
    return (Capsule){pose.position, quat_rotate(pose.rotation, own.half), own.radius};
}

// Each adds the places where its first shape meets its second.
void collide_capsules(const Capsule *a, const Capsule *b, Manifold *manifold);
void collide_capsule_box(const Capsule *a, const Box *b, Manifold *manifold);
void collide_boxes(const Box *a, const Box *b, Manifold *manifold);
void collide_body_box(const BodyState *a, const Box *b, Manifold *manifold);
void collide_bodies(const BodyState *a, const BodyState *b, Manifold *manifold);

// Each shortens the cast and returns true if the shape is hit sooner.
bool cast_capsule(RayCast *cast, const Capsule *capsule);
bool cast_box(RayCast *cast, const Box *box);
