#include "app/workshop/dress_pictures.h"

#include "app/workshop/dress_figure.h"
#include "base/hash.h"
#include "render/canvas_glyphs.h"
#include "view/figure.h"

#include <glad/gl.h>
#include <string.h>

static const float SIDE_POINTS = 96, CORNER = 9;
static const float FRONT_YAW = DEGREES(208), BACK_YAW = DEGREES(48), SIDE_YAW = DEGREES(240);
static const float LIT_YAW = DEGREES(75); // of a camera that has the sun behind it
static const float PITCH = DEGREES(-10), FOV = DEGREES(22), MARGIN_M = 0.045f;
static const float BEHIND_M = 0.12f; // what lies so far back on a trunk is shown from behind
static const Vec3 DUMMY_SKIN = {{0.91f, 0.71f, 0.54f}}, DUMMY_CLOTH = {{0.6f, 0.58f, 0.58f}};
enum { MOST_KEPT = 400 };

static float yaw_for(const DressFigure *figure, Span worn) {
    float forward = 0, weight = 0, foremost = -INFINITY;
    for (int i = worn.first; i < worn.first + worn.count; i++) {
        const PieceAsset *piece = &figure->assets->pieces.items[i];
        float own = v3_dot(piece->half, piece->half);
        forward += own * piece->pose.position.x;
        weight += own;
        foremost = maxf(foremost, piece->pose.position.x);
    }
    int part = figure->assets->pieces.items[worn.first].body;
    if (!figure->unit->skeleton.def->upright && part != figure->kind.head) return SIDE_YAW;
    if (forward > -BEHIND_M * weight) return FRONT_YAW;
    return part == figure->kind.head || foremost >= 0 ? SIDE_YAW : BACK_YAW;
}

// It shows the pieces and the parts that they are on, with the head over a chest or arms. The
// figure is turned to it.
static Camera camera_for(DressFigure *figure, Span worn) {
    Pose turn = {V3_ZERO, quat_from_yaw(LIT_YAW - yaw_for(figure, worn))};
    for (int i = 0; i < figure->kind.body_count; i++)
        figure->poses[i] = pose_mul(turn, figure->poses[i]);
    const PieceAsset *pieces = figure->assets->pieces.items;
    uint32_t parts = 0;
    for (int i = worn.first; i < worn.first + worn.count; i++) {
        PartRole role = figure->assets->parts.items[pieces[i].body].role;
        parts |= 1u << pieces[i].body;
        if (role == ROLE_TORSO || role == ROLE_ARM) parts |= 1u << figure->kind.head;
    }
    ARRAY(Vec3) points = {0};
    for (int i = 0; i < worn.first + worn.count; i++) {
        if (!(parts >> pieces[i].body & 1)) continue;
        array_reserve(&points, points.count + OUTLINE_POINTS);
        dress_figure_outline(figure, i, points.items + points.count);
        points.count += OUTLINE_POINTS;
    }
    Camera camera = {.yaw = LIT_YAW, .pitch = PITCH, .fov = FOV};
    camera = camera_refit(camera, points.items, points.count, MARGIN_M, 1);
    array_free(&points);
    return camera;
}

// Begins `list` as the picture of some pieces on a body, `pixels` along each side.
static void dress_picture_compose(DrawList *list, const SkeletonDef *skeleton, Look look,
                                  int pixels, TeamPalette palette) {
    UnitDef dummy = {
        .skeleton.def = skeleton, .scale = 1, .girth = 1, .eyes = true, .skin = DUMMY_SKIN};
    DressFigure figure = dress_figure_start(&dummy);
    // In plain cloth, the body is not taken for part of what it wears.
    for (int i = 0; i < figure.body.count; i++) {
        PieceAsset *piece = &figure.assets->pieces.items[i];
        if (piece->paint == PAINT_SKIN || (!skeleton->upright && piece->paint != PAINT_TEAM))
            continue;
        piece->paint = PAINT_PLAIN;
        piece->color = DUMMY_CLOTH;
    }
    Span worn = dress_figure_add(&figure, look, -1);
    Camera camera = camera_for(&figure, worn.count ? worn : figure.kind.pieces);
    draw_list_begin(list, camera, pixels, pixels, QUALITY_HIGH);
    list->palette = palette;
    Vec3 middle = figure.poses[figure.kind.torso].position;
    figure_draw(figure.assets, list,
                &(Figure){.kind = &figure.kind,
                          .poses = figure.poses,
                          .pupils = {{{0.45f, -0.25f}}, {{-0.1f, 0.2f}}}},
                list->focal / v3_distance(middle, camera.position));
    dress_figure_free(&figure);
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return text ? hash_bytes(hash, text, strlen(text) + 1) : hash;
}

static uint64_t key_of(const SkeletonDef *skeleton, Look look, int pixels, TeamPalette palette) {
    uint64_t key = hash_number(hash_number((uintptr_t)skeleton, (uint64_t)pixels), palette);
    for (const Piece *piece = look.items; piece < look.items + look.count; piece++) {
        const Vec3 numbers[] = {piece->at, piece->size, piece->turn, piece->color,
                                v3(piece->opacity, piece->glow, piece->mirror)};
        key = hash_number(hash_number(hash_bytes(key, numbers, sizeof numbers), piece->shape),
                          piece->paint);
        key = hash_text(hash_text(hash_text(key, piece->on), piece->mesh), piece->texture);
    }
    return key;
}

static unsigned texture_of(DressPictures *pictures, App *app, const SkeletonDef *skeleton,
                           Look look) {
    int pixels = (int)(SIDE_POINTS * ceilf(canvas_scale(app->ui.canvas)));
    uint64_t key = key_of(skeleton, look, pixels, app->ui.palette);
    for (int i = 0; i < pictures->made.count; i++)
        if (pictures->made.items[i].key == key) return pictures->made.items[i].texture;
    // The oldest is drawn over, long after this pass has shown it.
    DressPicture picture = {.key = key};
    if (pictures->made.count == MOST_KEPT) {
        picture.texture = pictures->made.items[0].texture;
        memmove(pictures->made.items, pictures->made.items + 1,
                (size_t)--pictures->made.count * sizeof picture);
    } else {
        glGenTextures(1, &picture.texture);
    }
    DrawList list = {0};
    dress_picture_compose(&list, skeleton, look, pixels, app->ui.palette);
    renderer_draw_texture(app->renderer, &list, picture.texture);
    draw_list_free(&list);
    array_push(&pictures->made, picture);
    return picture.texture;
}

void dress_pictures_draw(DressPictures *pictures, App *app, const SkeletonDef *skeleton, Look look,
                         Rect box) {
    float side = minf(box.w, box.h);
    canvas_image(app->ui.canvas, rect_centered(box, side, side), CORNER,
                 texture_of(pictures, app, skeleton, look), UI_WHITE);
}

void dress_pictures_free(DressPictures *pictures) {
    for (int i = 0; i < pictures->made.count; i++)
        glDeleteTextures(1, &pictures->made.items[i].texture);
    array_free(&pictures->made);
}
