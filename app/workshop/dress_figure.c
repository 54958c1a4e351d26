#include "app/workshop/dress_figure.h"

#include "sim/snapshot/bake.h"
#include "view/view.h"

static const float LEAST_HALF_M = 0.012f; // anything thinner is as easy to click as this
enum { MARCH_STEPS = 96 };

DressFigure dress_figure_start(const UnitDef *unit) {
    const SkeletonDef *skeleton = unit->skeleton.def;
    DressFigure figure = {.unit = unit,
                          .assets = assets_create(NULL),
                          .kind = {.def = unit,
                                   .height = skeleton->height * unit->scale,
                                   .radius = skeleton->radius * unit->scale,
                                   .body_count = skeleton->parts.count,
                                   .head = skeleton->head,
                                   .torso = skeleton->torso}};
    assets_add_body(figure.assets, &figure.kind);
    dress_figure_add(&figure, skeleton->look, -1);
    figure.body = figure.kind.pieces;
    for (int i = 0; i < skeleton->parts.count; i++)
        figure.poses[i] =
            (Pose){v3_scale(skeleton->parts.items[i].center, unit->scale), QUAT_IDENTITY};
    return figure;
}

void dress_figure_free(DressFigure *figure) {
    assets_destroy(figure->assets);
}

Span dress_figure_add(DressFigure *figure, Look look, int part) {
    const UnitDef *unit = figure->unit;
    int first = figure->assets->pieces.count;
    for (int i = 0; i < look.count; i++) {
        int own = wardrobe_part(unit->skeleton.def, &look.items[i]);
        if (own >= 0 && (part < 0 || part == own))
            assets_add_piece(figure->assets, &look.items[i],
                             (Fitting){own, NO_ARMOR, assets_part_scale(unit, own), unit->skin});
    }
    figure->kind.pieces.count = figure->assets->pieces.count;
    return (Span){first, figure->assets->pieces.count - first};
}

// `at` is in halves of the piece's box.
static bool is_inside(const PieceAsset *piece, Vec3 half, Vec3 at) {
    float across = hypotf(at.x, at.y), down = (1 - at.z) / 2;
    float cap = minf(minf(half.x, half.y) / half.z, 1); // of a capsule
    if (glms_vec3_max(glms_vec3_abs(at)) > 1) return false;
    if (piece->mesh != NO_FILE) return true;
    switch (piece->shape) {
    case PIECE_SPHERE:
        return v3_length(at) <= 1;
    case PIECE_CAPSULE:
        return hypotf(across, maxf(fabsf(at.z) - (1 - cap), 0) / cap) <= 1;
    case PIECE_CYLINDER:
        return across <= 1;
    case PIECE_CONE:
        return across <= down;
    case PIECE_DOME:
        return hypotf(across, 1 - down) <= 1;
    case PIECE_SKIRT:
        return across <= (1 + down) / 2;
    case PIECE_RING:
        return across <= 1 && across >= 1 - 2 * half.z / minf(half.x, half.y);
    case PIECE_WEDGE:
        return at.z <= at.x;
    default:
        return true;
    }
}

static Pose pose_of(const DressFigure *figure, const PieceAsset *piece) {
    return pose_mul(figure->poses[piece->body], piece->pose);
}

static float meet(const PieceAsset *piece, Pose pose, Ray ray) {
    Vec3 half = glms_vec3_maxv(piece->half, glms_vec3_broadcast(LEAST_HALF_M));
    float enter = view_pick_box(pose, half, false, ray), beyond = enter + 2 * v3_length(half);
    if (isinf(enter)) return INFINITY;
    Ray back = {v3_mad(ray.origin, ray.direction, beyond), v3_scale(ray.direction, -1)};
    float leave = beyond - view_pick_box(pose, half, false, back);
    for (int i = 0; i < MARCH_STEPS && leave >= enter; i++) {
        float along = lerpf(enter, leave, ((float)i + 0.5f) / MARCH_STEPS);
        Vec3 at = pose_local(pose, v3_mad(ray.origin, ray.direction, along));
        if (is_inside(piece, half, glms_vec3_div(at, half))) return along;
    }
    return INFINITY;
}

int dress_figure_pick(const DressFigure *figure, Span pieces, Ray ray, float *along) {
    int picked = -1;
    for (int i = pieces.first; i < pieces.first + pieces.count; i++) {
        const PieceAsset *piece = &figure->assets->pieces.items[i];
        float distance = meet(piece, pose_of(figure, piece), ray);
        if (distance < *along) picked = i;
        *along = minf(*along, distance);
    }
    return picked;
}

void dress_figure_outline(const DressFigure *figure, int piece, Vec3 points[OUTLINE_POINTS]) {
    const PieceAsset *own = &figure->assets->pieces.items[piece];
    // Corners are drawn in as far as the shape is round.
    float wide = own->shape == PIECE_BOX ? 1 : own->shape == PIECE_SPHERE ? 0.6f : 0.72f;
    float tall = own->shape == PIECE_SPHERE ? 0.6f : 1;
    bool pointed = own->shape == PIECE_CONE || own->shape == PIECE_DOME;
    for (int i = 0; i < OUTLINE_POINTS; i++) {
        Vec3 at = v3(i & 1 ? wide : -wide, i & 2 ? wide : -wide, i & 4 && !pointed ? tall : -tall);
        if (i >= 8) {
            at = v3(0, 0, pointed ? -1 : 0);
            at.raw[(i - 8) / 2] = i & 1 ? 1 : -1;
        }
        points[i] = pose_point(pose_of(figure, own), glms_vec3_mul(at, own->half));
    }
}
