// Skeleton files. At rest a skeleton stands on z = 0 facing +x, and every part's frame is the
// skeleton's own, moved to the part's centre.
#pragma once

#include "base/look.h"
#include "physics/physics.h"

enum { SKELETON_MAX_PARTS = 24, SKELETON_MAX_LEGS = 8, SKELETON_MAX_SEATS = 8 };

typedef enum PartRole {
    ROLE_PELVIS,
    ROLE_TORSO,
    ROLE_HEAD,
    ROLE_ARM,
    ROLE_HAND,
    ROLE_THIGH,
    ROLE_SHIN,
    ROLE_WHEEL,
    ROLE_OTHER,
    ROLE_WING
} PartRole;

typedef enum Side { SIDE_RIGHT, SIDE_LEFT } Side;

// Places are in the skeleton's frame, in metres at scale 1.
typedef struct PartDef {
    const char *name; // a human's: pelvis torso head, and arm forearm thigh shin with _l and _r
    PartRole role;    // ROLE_HAND is a forearm that can hold things
    const char *parent;
    bool mirror;
    Vec3 at, to; // the centres of a capsule's caps; `to` is the hand or the ankle
    float radius;
    Vec3 size;  // of a box
    float mass; // against the other parts'
    JointKind joint;
    Vec3 pivot, axis;
    float swing, low, high; // radians, as in JointDef
    Paint paint;
    Vec3 color;
    bool hidden;      // only the look's pieces are drawn
    Vec3 center;      // derived
    Shape shape;      // derived
    float share;      // derived: of the whole mass
    int parent_index; // derived; -1 for the root. A parent comes before its children
} PartDef;

typedef struct SeatDef {
    const char *on;
    Vec3 at;
    float facing; // radians from the carrier's
    bool standing;
    float width; // m between the rider's feet
    int part;    // derived
} SeatDef;

// A thigh and its shin.
typedef struct LegDef {
    int thigh, shin;
    Side side;
    int beat;           // 0 or 1: legs on one beat step together
    float upper, lower; // m from hip to knee, and from knee to ankle
    float bend;         // of the knee at rest, radians
    const char *foot;   // its name in traces
} LegDef;

typedef struct SkeletonDef {
    DefInfo info;
    LIST(PartDef) written; // the file's `parts`, in which a mirrored pair is one item
    LIST(SeatDef) seats;
    Look look;
    // Derived.
    LIST(PartDef) parts;
    LIST(LegDef) legs;       // front first
    int head, torso, pelvis; // parts; the same one in a skeleton that lacks some
    int hands[2];            // parts by Side, or -1
    int wheel_count;
    bool upright;         // the head is over the body, as a human's is and a horse's is not
    Vec3 center;          // of mass
    float height, radius; // m at scale 1; the radius is the room that it takes on the ground
} SkeletonDef;

extern const Schema skeleton_schema, seat_schema;

// The index of the part with this name, or -1.
int skeleton_find(const SkeletonDef *skeleton, const char *name);
