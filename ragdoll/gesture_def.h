// Gesture files: paths for limbs and poses for the trunk, against time.
#pragma once

#include "ragdoll/skeleton.h"

// The range of an angle, in a row of a field table.
#define TURNS(low, high) .min = (low), .max = (high), .unit = "degrees"

enum { GESTURE_MAX_LIMBS = 6, GESTURE_MAX_KEYS = 24 };

typedef enum LimbName {
    LIMB_HANDS,
    LIMB_RIGHT_HAND,
    LIMB_LEFT_HAND,
    LIMB_FEET,
    LIMB_RIGHT_FOOT,
    LIMB_LEFT_FOOT,
    LIMB_HEAD,
    LIMB_PART
} LimbName;

// What a path's places are measured from.
typedef enum PathFrame { FRAME_BODY, FRAME_LEVEL, FRAME_TARGET, FRAME_WOUND } PathFrame;

typedef struct PathKey {
    float time; // s
    Vec3 at;    // m, for a human
    Vec3 point; // the way that a weapon in this hand points; zero leaves it to its hold
} PathKey;

typedef struct PathDef {
    LimbName limb;
    const char *part;
    PathFrame frame;
    float lag; // s by which the left of a pair is late
    float strength;
    LIST(PathKey) path;
} PathDef;

// The ways in which a trunk can be posed. Each is 0 at rest.
typedef enum PoseAxis {
    POSE_PITCH,
    POSE_BEND,
    POSE_TILT,
    POSE_TWIST,
    POSE_HIPS,
    POSE_TURN,
    POSE_NOD,
    POSE_GLANCE,
    POSE_CROUCH,
    POSE_HOP,
    POSE_SPLIT,
    POSE_STRADDLE,
    POSE_COUNT
} PoseAxis;

typedef struct PoseKey {
    float time; // s
    float pose[POSE_COUNT];
} PoseKey;

typedef struct GestureDef {
    DefInfo info;
    bool loop;
    bool armed;    // hands that hold weapons take part
    bool rooted;   // the unit stands still to wind up an ability with it
    float release; // s
    LIST(PathDef) limbs;
    LIST(PoseKey) body;
    float seconds; // derived: until its last key
} GestureDef;

typedef REF(GestureDef) GestureRef;

// The gestures that a body makes unasked. Any may be missing.
typedef struct ReflexesDef {
    GestureRef stumble, flail, roll, rise;
} ReflexesDef;

extern const Schema gesture_schema;

// The first part that the gesture names and the skeleton lacks, or NULL. `gesture` may be NULL. A
// shipped one fits anything, since a mod may give a shipped unit another skeleton.
const char *gesture_misfit(const GestureDef *gesture, const SkeletonDef *skeleton);
