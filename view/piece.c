#include "view/piece.h"

#include "base/hash.h"
#include "view/figure.h"

static const float MODEL_LEAST_PIXELS = 2.5f; // of half its length; less, and its stand-in will do
static const float PROPORTION_STEPS = 32;

// Primitives of much the same proportions share a model.
static ModelSource source_of(const Assets *assets, const PieceAsset *piece, const FileAsset *mesh,
                             const FileAsset *texture) {
    ModelSource source = {.key = hash_number(mesh ? mesh->key : 0, texture ? texture->key : 0),
                          .mesh = mesh ? assets_path(assets, mesh) : NULL,
                          .texture = texture ? assets_path(assets, texture) : NULL,
                          .shape = piece->shape,
                          .half = {{1, 1, 1}}};
    if (mesh) return source;
    source.key = hash_number(source.key, piece->shape);
    if (piece->shape != PIECE_CAPSULE && piece->shape != PIECE_RING) return source;
    for (int i = 0; i < 3; i++) {
        float steps = ceilf(PROPORTION_STEPS * piece->half.raw[i] / glms_vec3_max(piece->half));
        source.half.raw[i] = steps / PROPORTION_STEPS;
        source.key = hash_number(source.key, (uint64_t)steps);
    }
    return source;
}

static Pose pose_of(const PieceAsset *piece, Pose body, float scale) {
    return pose_mul(body, (Pose){v3_scale(piece->pose.position, scale), piece->pose.rotation});
}

static Vec3 color_of(const PieceAsset *piece, const Coat *coat) {
    return piece->paint == PAINT_TEAM   ? glms_vec3_mul(piece->color, coat->team)
           : piece->paint == PAINT_SKIN ? v3_scale(piece->color, coat->skin)
                                        : piece->color;
}

static void draw_at(const Assets *assets, DrawList *list, const PieceAsset *piece, Pose pose,
                    Vec3 half, const Coat *coat, float zoom) {
    Vec3 color = color_of(piece, coat);
    bool has_files = (piece->mesh | piece->texture) != NO_FILE;
    float alpha = (1 - piece->fade) * (1 - coat->tint.fade), glow = piece->glow * coat->glow;
    Vec3 mean = has_files ? glms_vec3_mul(color, piece->mean) : color;
    Instance plain = {pose, half, rgba(v3_lerp(mean, coat->tint.color, coat->tint.amount), alpha),
                      (float)piece_finish(piece) + GLOW_SPAN * maxf(coat->flash - glow, 0)};
    const FileAsset *mesh = assets_file(assets, piece->mesh);
    const FileAsset *texture = assets_file(assets, piece->texture);
    if (!(piece->mesh == NO_FILE ? texture : mesh) ||
        glms_vec3_max(half) * zoom < MODEL_LEAST_PIXELS) {
        draw_piece(list, piece->shape, plain, glow, zoom);
        return;
    }
    ModelInstance model = {plain, rgba(coat->team, piece->stretched || !mesh ? 1.0f : 0.0f),
                           rgba(coat->tint.color, coat->tint.amount)};
    model.piece.color = rgba(color, alpha);
    if (piece->reflected) model.piece.half.y *= -1;
    ModelSource source = source_of(assets, piece, mesh, texture);
    draw_model(list, &source, model, glow);
    if (glow > 0) draw_halo(list, pose, half, plain.color, glow, zoom);
}

void piece_draw(const Assets *assets, DrawList *list, const PieceAsset *piece, Pose body,
                float scale, const Coat *coat, float zoom) {
    draw_at(assets, list, piece, pose_of(piece, body, scale), v3_scale(piece->half, scale), coat,
            zoom);
}

void piece_draw_alone(const Assets *assets, DrawList *list, const PieceAsset *piece, Pose body,
                      float scale, const Coat *coat) {
    Pose pose = pose_of(piece, body, scale);
    Vec3 half = v3_scale(piece->half, scale);
    if (piece_is_plain(piece)) {
        draw_shape(list, piece->shape, pose, half, tinted(color_of(piece, coat), coat->tint),
                   piece_finish(piece));
        return;
    }
    float zoom = draw_list_zoom(list, pose.position, SHADOW_REACH * v3_length(half));
    if (zoom > 0) draw_at(assets, list, piece, pose, half, coat, zoom);
}
