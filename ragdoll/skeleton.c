#include "ragdoll/skeleton.h"

#include "ragdoll/anatomy.h"

#include <string.h>

#define PLACE .min = -20, .max = 20, .unit = "m"

static const char *const role_names[] = {"pelvis", "torso", "head",  "arm",  "hand", "thigh",
                                         "shin",   "wheel", "other", "wing", NULL};
static const char *const joint_names[] = {"ball", "hinge", "fixed", NULL};
static const char *const paint_names[] = {"plain", "team", "skin", "metal", "glow", NULL};

static const Field part_fields[] = {
    {FIELD(PartDef, name, NAME), .required = true,
     .help = "What parents, seats, looks and armour call it"},
    {FIELD(PartDef, role, ENUM), .fallback = "other", .choices = role_names,
     .help = "How it is moved; a thigh and its shin make a leg, and a hand holds a weapon"},
    {FIELD(PartDef, parent, NAME), .help = "The part that it hangs from; only the root has none"},
    {FIELD(PartDef, mirror, BOOL),
     .help = "Makes a pair, NAME_l as written at y > 0 and NAME_r across from it"},
    {FIELD(PartDef, at, VEC3), .required = true, PLACE,
     .help = "The centre of a ball or box, or of a capsule's first cap"},
    {FIELD(PartDef, to, VEC3), PLACE, .help = "The centre of a capsule's other cap"},
    {FIELD(PartDef, radius, FLOAT), .fallback = "0.1", .min = 0.02, .max = 5, .unit = "m",
     .help = "Of a ball or capsule"},
    {FIELD(PartDef, size, VEC3), .min = 0, .max = 20, .unit = "m",
     .help = "Makes it a box with these sides"},
    {FIELD(PartDef, mass, FLOAT), .required = true, .min = 0.01, .max = 2e4, .unit = "kg",
     .help = "Only the proportions count: a unit's own mass is shared out by them"},
    {FIELD(PartDef, joint, ENUM), .fallback = "ball", .choices = joint_names,
     .help = "To the parent; shins and wheels are always hinged"},
    {FIELD(PartDef, pivot, VEC3), PLACE, .help = "Where the joint is; by default `at`"},
    {FIELD(PartDef, axis, VEC3), .min = -1, .max = 1,
     .help = "Of the joint; by default y for a hinge, and from the pivot outward for a ball"},
    {FIELD(PartDef, swing, ANGLE), .fallback = "45", .min = 0, .max = 150, .unit = "degrees",
     .help = "How far a ball joint leans; 0 takes away all its limits"},
    {FIELD(PartDef, low, ANGLE), .fallback = "-30", .min = -170, .max = 0, .unit = "degrees",
     .help = "The least turn about the axis"},
    {FIELD(PartDef, high, ANGLE), .fallback = "30", .min = 0, .max = 170, .unit = "degrees",
     .help = "The greatest turn about the axis"},
    {FIELD(PartDef, paint, ENUM), .fallback = "plain", .choices = paint_names,
     .help = "Where its colour comes from"},
    {FIELD(PartDef, color, COLOR), .fallback = "\"#808080\"", .help = "For plain or metal paint"},
    {FIELD(PartDef, hidden, BOOL), .help = "Leaves the drawing of it to the look's pieces"},
};

static const Field seat_fields[] = {
    {FIELD(SeatDef, on, NAME), .required = true, .help = "The part that carries the rider"},
    {FIELD(SeatDef, at, VEC3), .required = true, PLACE,
     .help = "What the rider sits or stands on, in the skeleton's frame"},
    {FIELD(SeatDef, facing, ANGLE), .min = -180, .max = 180, .unit = "degrees",
     .help = "The rider's, from the carrier's"},
    {FIELD(SeatDef, standing, BOOL), .help = "The rider stands instead of sitting astride"},
    {FIELD(SeatDef, width, FLOAT), .fallback = "0.8", .min = 0, .max = 10, .unit = "m",
     .help = "Between the feet of a rider who sits"},
};

static Vec3 default_axis(const PartDef *part) {
    if (part->joint == JOINT_HINGE) return V3_Y;
    return v3_unit_or(v3_sub(part->center, part->pivot), V3_UP);
}

static void finish_shape(PartDef *part, Review *review) {
    bool box = v3_length(part->size) > 0;
    if (!review_given(review, &part->to)) part->to = part->at;
    if (box && v3_distance(part->at, part->to) > 0)
        review_error(review, &part->to, "a part is a box (size) or a capsule (to), not both");
    if (box && minf(part->size.x, minf(part->size.y, part->size.z)) < 0.04f)
        review_error(review, &part->size, "every side of a box is 0.04 m or more");
    if (box && (part->role == ROLE_THIGH || part->role == ROLE_SHIN || part->role == ROLE_WHEEL))
        review_error(review, &part->size, "a %s cannot be a box", role_names[part->role]);
    part->center = v3_lerp(part->at, part->to, 0.5f);
    part->shape = box ? (Shape){SHAPE_BOX, 0, v3_scale(part->size, 0.5f)}
                      : (Shape){SHAPE_CAPSULE, part->radius, v3_sub(part->to, part->center)};
}

static void finish_joint(PartDef *part, Review *review) {
    if (!review_given(review, &part->pivot)) part->pivot = part->at;
    if (part->role == ROLE_SHIN || part->role == ROLE_WHEEL) part->joint = JOINT_HINGE;
    if (part->role == ROLE_WHEEL) {
        part->pivot = part->center;
        part->low = part->high = 0;
    }
    // An axis that is of unit length keeps its bits, so that a saved skeleton loads as it was.
    if (fabsf(v3_length(part->axis) - 1) > 1e-5f)
        part->axis = v3_unit_or(part->axis, default_axis(part));
    if (part->role == ROLE_WHEEL && fabsf(part->axis.y) < 0.999f)
        review_error(review, &part->axis, "a wheel turns about y");
    bool derived = part->role == ROLE_SHIN || part->role == ROLE_WHEEL;
    if (!derived && part->joint == JOINT_HINGE && part->low == part->high)
        review_error(review, &part->high, "a hinge needs room to turn; or make the joint fixed");
}

// A saved part has the values that finish_joint gave it, which are no slips.
static void check_unused(const PartDef *part, Review *review) {
    bool root = !part->parent[0], wheel = !root && part->role == ROLE_WHEEL;
    bool hinged = wheel || (!root && part->role == ROLE_SHIN);
    JointKind joint = hinged ? JOINT_HINGE : part->joint;
    bool moved = v3_distance(part->pivot, wheel ? part->center : part->at) > 0;
    bool dyed = part->paint == PAINT_TEAM || part->paint == PAINT_SKIN;
    REVIEW_UNUSED(review, {part->shape.kind == SHAPE_BOX, "radius", "to a box"},
                  {root, "joint swing low high", "to the root, which has no joint"},
                  {(root || wheel) && moved, "pivot",
                   root ? "to the root, which has no joint" : "to a wheel"},
                  {hinged && part->joint != JOINT_HINGE, "joint",
                   "to a shin or a wheel, which is always hinged"},
                  {wheel && (part->low != 0 || part->high != 0), "low high", "to a wheel"},
                  {!root && joint == JOINT_HINGE, "swing", "to a hinge"},
                  {!root && joint == JOINT_FIXED, "swing low high", "to a fixed joint"},
                  {!root && joint == JOINT_BALL && part->swing == 0, "low high",
                   "at swing 0, which takes away all limits"},
                  {part->hidden, "paint color", "to a hidden part"},
                  {!part->hidden && dyed, "color", "under `paint: team` or `paint: skin`"});
}

static void finish_part(void *def, Review *review) {
    PartDef *part = def;
    finish_shape(part, review);
    check_unused(part, review);
    finish_joint(part, review);
    if (part->mirror && part->center.y <= 0)
        review_error(review, &part->at, "write a mirrored part on the left side, at y > 0");
}

static void finish_skeleton(void *def, Review *review) {
    SkeletonDef *skeleton = def;
    if (!anatomy_assemble(skeleton, review)) return;
    anatomy_measure(skeleton, review);
    for (int i = 0; i < skeleton->seats.count; i++) {
        SeatDef *seat = &skeleton->seats.items[i];
        seat->part = skeleton_find(skeleton, seat->on);
        if (seat->part < 0)
            review_error(review, &seat->on, "there is no part '%s'", seat->on);
        else
            anatomy_check_seat(skeleton, seat, review);
    }
    for (int i = 0; i < skeleton->look.count; i++) {
        const Piece *piece = &skeleton->look.items[i];
        if (piece->on[0] && skeleton_find(skeleton, piece->on) < 0)
            review_error(review, &piece->on, "there is no part '%s'", piece->on);
    }
}

static const Schema part_schema = {SCHEMA(PartDef, part_fields), .name = "part",
                                   .help = "One rigid body of a skeleton, and its joint",
                                   .finish = finish_part};

static void finish_seat(void *def, Review *review) {
    REVIEW_UNUSED(review, {((const SeatDef *)def)->standing, "width", "to a rider who stands"});
}

const Schema seat_schema = {SCHEMA(SeatDef, seat_fields), .name = "seat", .finish = finish_seat,
                            .help = "A place for a rider or one of a crew"};

static const Field skeleton_fields[] = {
    {.name = "parts",
     .offset = offsetof(SkeletonDef, written),
     .type = FIELD_BLOCK,
     .schema = &part_schema,
     .most = SKELETON_MAX_PARTS,
     .required = true,
     .help = "Its bodies, standing on z = 0 and facing +x"},
    {FIELD(SkeletonDef, seats, BLOCK), .schema = &seat_schema, .most = SKELETON_MAX_SEATS,
     .help = "Filled in order, by the rider and then the crew"},
    {FIELD(SkeletonDef, look, BLOCK), .schema = &piece_schema, .most = LOOK_MAX_PIECES,
     .help = "Pieces drawn on every unit that has this skeleton"},
};

const Schema skeleton_schema = {SCHEMA(SkeletonDef, skeleton_fields), .name = "skeleton",
                                .help = "A body: its parts, joints and seats.",
                                .folder = "skeletons", .finish = finish_skeleton};

int skeleton_find(const SkeletonDef *skeleton, const char *name) {
    for (int i = 0; i < skeleton->parts.count; i++)
        if (strcmp(skeleton->parts.items[i].name, name) == 0) return i;
    return -1;
}
