// Skeleton files. At rest a skeleton stands on z = 0 facing +x, and every part's frame is the
// skeleton's own, moved to the part's centre.
#pragma once

#include "base/look.h"
#include "physics/physics.h"

enum { SKELETON_MAX_PARTS = 24 };

typedef enum PartRole {
    ROLE_PELVIS,
    ROLE_TORSO,
    ROLE_HEAD,
    ROLE_ARM,
    ROLE_HAND,
    ROLE_THIGH,
    ROLE_SHIN,
    ROLE_WHEEL,
    ROLE_OTHER
} PartRole;

typedef enum Side { SIDE_RIGHT, SIDE_LEFT } Side;

typedef struct PartDef {
    const char *name; // a human's: pelvis torso head, and arm forearm thigh shin with _l and _r
    PartRole role;    // ROLE_HAND is a forearm that can hold things
    Paint paint;
    Vec3 color;
    Vec3 center;      // derived, m
    Shape shape;      // derived
    int parent_index; // derived; -1 for the root
} PartDef;

typedef struct SkeletonDef {
    DefInfo info;
    LIST(PartDef) parts;
    Look look;
    // Derived.
    int head, torso, pelvis; // parts; the same one in a skeleton that lacks some
    int hands[2];            // parts by Side, or -1
    float height, radius;    // m at scale 1; the radius is the room that it takes on the ground
} SkeletonDef;

extern const Schema skeleton_schema;

// The index of the part with this name, or -1.
int skeleton_find(const SkeletonDef *skeleton, const char *name);
