// Fleshes out a skeleton: a rounded piece for each part, with fists, shoes and eyes.
#include "sim/snapshot/bake.h"

// Limbs are drawn stouter than they collide, and take this share of the unit's girth.
static const float LIMB_STOUTNESS = 1.18f, LIMB_GIRTH_SHARE = 0.45f;
// A big head and a barrel chest, with all that is worn on them, make a toy of an upright figure.
static const float HEAD_STOUTNESS = 1.2f, CHEST_STOUTNESS = 1.14f;
static const float FIST_SIZE = 1.35f;    // of the forearm's radius
static const float EYE_SIZE = 0.40f;     // of the head's
static const float SLEEVE_SHADE = 0.86f; // sets limbs off from the chest
static const Vec3 SHOE_COLOR = {{0.27f, 0.19f, 0.15f}}, IRON_COLOR = {{0.33f, 0.33f, 0.36f}};

static bool is_limb(PartRole role) {
    return role == ROLE_ARM || role == ROLE_HAND || role == ROLE_THIGH || role == ROLE_SHIN;
}

Vec3 assets_part_scale(const UnitDef *def, int part) {
    const PartDef *source = &def->skeleton.def->parts.items[part];
    bool toy = def->skeleton.def->upright;
    if (source->role == ROLE_HEAD)
        return glms_vec3_broadcast(def->scale * (toy ? HEAD_STOUTNESS : 1));
    float girth = 1;
    if (source->role == ROLE_TORSO || source->role == ROLE_PELVIS)
        girth = def->girth * (toy ? CHEST_STOUTNESS : 1);
    if (is_limb(source->role)) girth = LIMB_STOUTNESS * lerpf(1, def->girth, LIMB_GIRTH_SHARE);
    return v3(def->scale * girth, def->scale * girth, def->scale);
}

static Piece part_piece(const PartDef *part) {
    Piece piece = {.shape = PIECE_BOX, .paint = part->paint, .color = part->color};
    piece.size = v3_scale(part->shape.half, 2);
    if (part->shape.kind == SHAPE_BOX) return piece;
    Vec3 axis = part->shape.half;
    float width = 2 * part->shape.radius;
    piece.shape = v3_length(axis) > 0 ? PIECE_CAPSULE : PIECE_SPHERE;
    piece.size = v3(width, width, width + 2 * v3_length(axis));
    piece.turn = v3(0, maths_atan2(v3_length(v3_flat(axis)), axis.z), v3_yaw(axis));
    return piece;
}

static void add_wheel(Assets *assets, const PartDef *part, Fitting fitting) {
    float across = 2 * part->shape.radius, thick = 0.16f * across;
    Piece piece = {.shape = PIECE_RING,
                   .size = v3(across, across, thick),
                   .turn = v3(PI / 2, 0, 0),
                   .paint = part->paint,
                   .color = part->color};
    assets_add_piece(assets, &piece, fitting);
    piece.shape = PIECE_BOX;
    piece.size = v3(0.08f * across, 0.08f * across, 0.85f * across);
    for (int spoke = 0; spoke < 3; spoke++) {
        piece.turn = v3(0, PI / 3 * (float)spoke, 0);
        assets_add_piece(assets, &piece, fitting);
    }
    piece = (Piece){.shape = PIECE_CYLINDER,
                    .size = v3(0.25f * across, 0.25f * across, 1.5f * thick),
                    .turn = v3(PI / 2, 0, 0),
                    .paint = PAINT_METAL,
                    .color = IRON_COLOR};
    assets_add_piece(assets, &piece, fitting);
}

static void add_extremity(Assets *assets, const SkeletonDef *skeleton, const PartDef *part,
                          Fitting fitting) {
    float radius = part->shape.radius;
    Vec3 end = v3_sub(part->to, part->center);
    Piece piece = {.shape = PIECE_SPHERE, .at = end, .paint = PAINT_SKIN};
    piece.size = v3_scale(v3(1, 1, fitting.scale.x / fitting.scale.z), 2 * FIST_SIZE * radius);
    if (part->role == ROLE_SHIN) {
        // Whatever has no hands is taken to have hooves.
        bool shod = skeleton->hands[SIDE_RIGHT] >= 0 || skeleton->hands[SIDE_LEFT] >= 0;
        piece = (Piece){.shape = PIECE_DOME, .color = SHOE_COLOR};
        piece.size = v3_scale(v3(shod ? 4.0f : 2.7f, 2.5f, 2.2f), radius);
        piece.at = v3_mad(end, v3(shod ? 0.8f : 0.15f, 0, 0.05f), radius);
    }
    assets_add_piece(assets, &piece, fitting);
}

// A long head, such as a horse's, has its eyes further round to the sides.
static void place_eyes(KindAsset *kind, const PartDef *head, float scale) {
    Vec3 half = v3_scale(head->shape.half, scale);
    if (head->shape.kind == SHAPE_BOX) {
        kind->eye_radius = EYE_SIZE * minf(half.y, half.z) * 1.1f;
        kind->eye = (Pose){v3(half.x, 0.48f * half.y, 0.2f * half.z), QUAT_IDENTITY};
        return;
    }
    float radius = head->shape.radius * scale;
    bool muzzled = fabsf(half.x) > 0.3f * radius;
    Vec3 outward = v3_unit_or(muzzled ? v3(0.25f, 0.75f, 0.6f) : v3(0.9f, 0.42f, 0.13f), V3_X);
    kind->eye_radius = EYE_SIZE * radius * (muzzled ? 1.15f : 1);
    kind->eye = (Pose){v3_scale(outward, 0.9f * radius), quat_from_yaw(DEGREES(muzzled ? 55 : 18))};
}

void assets_add_body(Assets *assets, KindAsset *kind) {
    const UnitDef *def = kind->def;
    const SkeletonDef *skeleton = def->skeleton.def;
    kind->parts = (Span){assets->parts.count, skeleton->parts.count};
    for (int i = 0; i < skeleton->parts.count; i++) {
        const PartDef *part = &skeleton->parts.items[i];
        bool round = part->shape.kind == SHAPE_CAPSULE;
        Fitting fitting = {i, NO_ARMOR, assets_part_scale(def, i), def->skin};
        Vec3 half = glms_vec3_adds(glms_vec3_abs(part->shape.half), round ? part->shape.radius : 0);
        PartAsset baked = {.role = part->role, .half = glms_vec3_mul(half, fitting.scale)};
        assets_name(baked.name, part->name);
        array_push(&assets->parts, baked);

        if (part->hidden) continue;
        if (round && part->role == ROLE_WHEEL) {
            add_wheel(assets, part, fitting);
            continue;
        }
        Piece piece = part_piece(part);
        assets_add_piece(assets, &piece, fitting);
        if (part->paint == PAINT_TEAM && part->role != ROLE_TORSO)
            assets->pieces.items[assets->pieces.count - 1].color =
                glms_vec3_broadcast(SLEEVE_SHADE);
        if (round && (part->role == ROLE_HAND || part->role == ROLE_SHIN))
            add_extremity(assets, skeleton, part, fitting);
    }
    const PartDef *head = &skeleton->parts.items[skeleton->head];
    if (head->role == ROLE_HEAD && def->eyes)
        place_eyes(kind, head, assets_part_scale(def, skeleton->head).z);
}
