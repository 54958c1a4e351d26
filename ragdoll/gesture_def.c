#include "ragdoll/gesture_def.h"

#include <string.h>

#define TIME_FIELD(Key)                                                                            \
    {                                                                                              \
        FIELD(Key, time, FLOAT), .required = true, .min = 0.01, .max = 30, .unit = "s",            \
                                 .help = "When it should be there, for a body of scale 1"          \
    }

#define AXIS(key, axis, kind)                                                                      \
    .name = (key), .offset = offsetof(PoseKey, pose[axis]), .type = FIELD_##kind

static const Field path_key_fields[] = {
    TIME_FIELD(PathKey),
    {FIELD(PathKey, at, VEC3), .required = true, .min = -2, .max = 2, .unit = "m",
     .help = "Forward, left and up in the path's frame; an arm is 0.6 long and a leg 0.86"},
    {FIELD(PathKey, point, VEC3), .min = -1, .max = 1,
     .help = "The way that a weapon in this hand points; by default as it is held"},
};
static const Schema path_key_schema = {SCHEMA(PathKey, path_key_fields), .name = "waypoint",
                                       .help = "A place on a limb's path"};

static const Field pose_fields[] = {
    TIME_FIELD(PoseKey),
    {AXIS("pitch", POSE_PITCH, ANGLE), TURNS(-45, 90),
     .help = "Tips the hips forward, and all that they carry; below 0 a beast rears"},
    {AXIS("bend", POSE_BEND, ANGLE), TURNS(-50, 55), .help = "Bends forward at the waist"},
    {AXIS("tilt", POSE_TILT, ANGLE), TURNS(-45, 45), .help = "Bends to the left"},
    {AXIS("twist", POSE_TWIST, ANGLE), TURNS(-90, 90), .help = "Turns the shoulders to the left"},
    {AXIS("hips", POSE_HIPS, ANGLE), TURNS(-60, 60), .help = "Turns the hips to the left"},
    {AXIS("turn", POSE_TURN, ANGLE), TURNS(-720, 720),
     .help = "Turns the whole body to the left, by steps"},
    {AXIS("nod", POSE_NOD, ANGLE), TURNS(-50, 50), .help = "Drops the chin"},
    {AXIS("glance", POSE_GLANCE, ANGLE), TURNS(-70, 70), .help = "Turns the head to the left"},
    {AXIS("crouch", POSE_CROUCH, FLOAT), .min = 0, .max = 1,
     .help = "Bends the knees, until the hips are a third lower"},
    {AXIS("hop", POSE_HOP, FLOAT), .min = 0, .max = 4, .unit = "m/s",
     .help = "Jumps at this speed, as the key is passed"},
    {AXIS("split", POSE_SPLIT, FLOAT), .min = -0.4, .max = 0.4, .unit = "m",
     .help = "Sets the right foot ahead, and the left as far behind"},
    {AXIS("straddle", POSE_STRADDLE, FLOAT), .min = 0, .max = 0.3, .unit = "m",
     .help = "Sets each foot further out"},
};
static const Schema pose_schema = {SCHEMA(PoseKey, pose_fields), .name = "pose",
                                   .help = "How the trunk is held at a moment of a gesture"};

static void check_order(Review *review, const float *time, float before) {
    if (*time <= before)
        review_error(review, time, "%g s must be later than the %g s before it", (double)*time,
                     (double)before);
}

static void finish_path(void *memory, Review *review) {
    PathDef *def = memory;
    if (def->part[0] && !review_given(review, &def->limb)) def->limb = LIMB_PART;
    if (def->limb == LIMB_PART && !def->part[0])
        review_error(review, &def->limb, "name the `part`");
    if (def->limb != LIMB_PART && def->part[0])
        review_error(review, &def->part, "a path is for a `limb` or a `part`, not both");
    if (def->lag > 0 && def->limb != LIMB_HANDS && def->limb != LIMB_FEET)
        review_error(review, &def->lag, "only `hands` and `feet` have a left one to be late");
    REVIEW_UNUSED(review, {!strcmp(def->part, "torso") || !strcmp(def->part, "pelvis"), "part",
                           "for the trunk, which `body` poses"});
    for (int i = 1; i < def->path.count; i++)
        check_order(review, &def->path.items[i].time, def->path.items[i - 1].time);
}

static const char *const limbs[] = {"hands",     "right_hand", "left_hand", "feet", "right_foot",
                                    "left_foot", "head",       "part",      NULL};
static const char *const frames[] = {"body", "level", "target", "wound", NULL};

static const Field path_fields[] = {
    {FIELD(PathDef, limb, ENUM), .choices = limbs,
     .help = "What is pulled. A pair's path is the right one's, and the left mirrors it"},
    {FIELD(PathDef, part, NAME), .help = "Any part of the skeleton, in place of a limb"},
    {FIELD(PathDef, frame, ENUM), .choices = frames,
     .help = "Places are from the shoulder or hip (for a head or part, from its own place), turned "
             "with the body, kept level, or aimed at the target; or from the last wound"},
    {FIELD(PathDef, lag, FLOAT), .min = 0, .max = 10, .unit = "s",
     .help = "How late the left one of a pair is"},
    {FIELD(PathDef, strength, FLOAT), .fallback = "1", .min = 0.1, .max = 2,
     .help = "Scales the most force that the limb has"},
    {FIELD(PathDef, path, BLOCK), .schema = &path_key_schema, .most = GESTURE_MAX_KEYS,
     .required = true, .help = "Where its goal goes; after the last, the limb is let go"},
};
static const Schema path_schema = {SCHEMA(PathDef, path_fields), .name = "limb path",
                                   .help = "A moving goal for one limb, or a pair",
                                   .finish = finish_path};

static void check_points(const GestureDef *def, const PathDef *limb, Review *review) {
    if (def->armed && (limb->limb <= LIMB_LEFT_HAND || limb->limb == LIMB_PART)) return;
    for (const PathKey *key = limb->path.items; key < limb->path.items + limb->path.count; key++)
        if (v3_length(key->point) > 0)
            review_warning(review, &key->point,
                           "point means nothing but to a hand, with `armed: true`");
}

static void finish_gesture(void *memory, Review *review) {
    GestureDef *def = memory;
    def->seconds = 0;
    for (int i = 0; i < def->body.count; i++) {
        check_order(review, &def->body.items[i].time, def->seconds);
        def->seconds = def->body.items[i].time;
    }
    for (int i = 0; i < def->limbs.count; i++) {
        const PathDef *limb = &def->limbs.items[i];
        float end = limb->path.items[limb->path.count - 1].time + (def->loop ? 0 : limb->lag);
        def->seconds = maxf(def->seconds, end);
        check_points(def, limb, review);
    }
    if (def->seconds == 0)
        review_error(review, &def->limbs, "a gesture needs `limbs` or a `body`");
    else if (def->release > def->seconds)
        review_error(review, &def->release, "%g s is after its last key, at %g s",
                     (double)def->release, (double)def->seconds);
}

static const Field gesture_fields[] = {
    {FIELD(GestureDef, limbs, BLOCK), .schema = &path_schema, .most = GESTURE_MAX_LIMBS,
     .help = "Paths for hands, feet and other parts; one that the body lacks is passed over"},
    {FIELD(GestureDef, body, BLOCK), .schema = &pose_schema, .most = GESTURE_MAX_KEYS,
     .help = "Poses for the trunk, head and stance"},
    {FIELD(GestureDef, release, FLOAT), .min = 0, .max = 5, .unit = "s",
     .help = "When the wind-up ends: a power goes off, a blow lands, or the lift takes over"},
    {FIELD(GestureDef, loop, BOOL), .help = "Each path runs on from its last key to its first"},
    {FIELD(GestureDef, rooted, BOOL),
     .help = "A unit that winds up an ability with it stops walking"},
    {FIELD(GestureDef, armed, BOOL),
     .help = "Hands take their weapons along, and a second hand lets go; else only free ones move"},
};

const Schema gesture_schema = {SCHEMA(GestureDef, gesture_fields),
                               .name = "gesture",
                               .folder = "gestures",
                               .shares_folder = true,
                               .finish = finish_gesture,
                               .help = "A movement that a body tries to make, by limited forces."};

const char *gesture_misfit(const GestureDef *gesture, const SkeletonDef *skeleton) {
    for (int i = 0; gesture && !gesture->info.shipped && i < gesture->limbs.count; i++) {
        const char *part = gesture->limbs.items[i].part;
        if (part[0] && skeleton_find(skeleton, part) < 0) return part;
    }
    return NULL;
}
