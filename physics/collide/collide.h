// Where shapes meet each other and lines. Pure geometry.
#pragma once

#include "physics/collide/bounds.h"
#include "physics/collide/capsules.h"
#include "physics/physics.h"

typedef struct Box {
    Vec3 centre, axes[3], half;
} Box;

// A place where shapes a and b are near.
typedef struct Meeting {
    Vec3 point;  // on b's surface
    Vec3 normal; // out of b, into a
    float gap;   // m; below zero they overlap
} Meeting;

enum { MOST_MEETINGS = 16 };

typedef struct Meetings {
    float reach; // m: wider gaps are left out
    int count;
    Meeting items[MOST_MEETINGS];
} Meetings;

// The nearest hit so far on the line from + along × line.
typedef struct RayCast {
    Vec3 from, line;
    float along;
    Vec3 normal;
} RayCast;

static inline void meetings_start(Meetings *meetings, float reach) {
    meetings->reach = reach;
    meetings->count = 0;
}

static inline void meetings_add(Meetings *meetings, Meeting meeting) {
    if (meeting.gap <= meetings->reach && meetings->count < MOST_MEETINGS)
        meetings->items[meetings->count++] = meeting;
}

// The meeting with the least gap; NULL if there is none.
const Meeting *meetings_deepest(const Meetings *meetings);

Box box_at(Pose pose, Vec3 half);
Bounds box_bounds(const Box *box);

// A point of the box's own frame, in the world.
Vec3 box_point(const Box *box, Vec3 local);

// A direction of the world, in the box's own frame.
Vec3 box_local(const Box *box, Vec3 direction);

// The shape itself if it is a capsule; for a box, a capsule that holds it.
Capsule capsule_around(Pose pose, const Shape *shape);

// Each adds the places where its first shape meets its second.
void collide_capsules(const Capsule *a, const Capsule *b, Meetings *meetings);
void collide_capsule_box(const Capsule *a, const Box *b, Meetings *meetings);
void collide_boxes(const Box *a, const Box *b, Meetings *meetings);
void collide_body_box(const BodyState *a, const Box *b, Meetings *meetings);
void collide_bodies(const BodyState *a, const BodyState *b, Meetings *meetings);

// Each shortens the cast and returns true if the shape is hit sooner.
bool cast_capsule(RayCast *cast, const Capsule *capsule);
bool cast_box(RayCast *cast, const Box *box);

// Ends a cast at its start, inside something.
bool cast_stop_inside(RayCast *cast);
