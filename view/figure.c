#include "view/figure.h"

#include "view/piece.h"
#include "view/pose_lanes.h"

static const Vec3 EYE_WHITE = {{1, 1, 0.98f}}, PUPIL_BLACK = {{0.07f, 0.06f, 0.09f}};
static const Vec3 STRING_COLOR = {{0.95f, 0.92f, 0.82f}}, NO_TEAM_COLOR = {{0.9f, 0.9f, 0.9f}};
static const Vec3 MOUTH_COLOR = {{0.3f, 0.12f, 0.12f}};
static const float MOUTH_DIP = DEGREES(31);
static const float EYE_DEPTH = 0.62f;  // of its radius: eyes are flattened balls
static const float PUPIL_SIZE = 0.50f; // of the eye's radius
static const float PUPIL_ROAM = 0.47f;
static const float HIDDEN_COSINE = 0.7f;
static const float EYE_LEAST_PIXELS = 0.7f;
static const float STRING_M = 0.005f, STRING_LEAST_ZOOM = 25;
static const float KEPT_MARGIN = 1.01f, KEPT_LEAST_M = 0.01f;
static const float COMPLEXION_RANGE = 0.10f;
static const float DEAD_GLOW = 0.25f; // the share of its glow that is left to a corpse
static const Vec3 FLASH_HOT = {{1, 1, 0.88f}}, FLASH_COOL = {{1, 0.62f, 0.12f}};
static const float FLASH_GAIN = 1.3f, FLASH_SWELL = 0.16f, FLASH_HALO = 0.7f;

float figure_reach(const KindAsset *kind) {
    return 2 * (kind->height + kind->radius);
}

// Whether a part of the face is turned so far from the camera that the head hides it.
static bool is_turned_away(const DrawList *list, Pose feature) {
    Vec3 sight = v3_sub(feature.position, list->camera.position);
    return v3_dot(quat_rotate(feature.rotation, V3_X), sight) > HIDDEN_COSINE * v3_length(sight);
}

static void draw_cross(DrawList *list, Pose eye, float radius, Rgba color, float zoom) {
    for (int bar = -1; bar <= 1; bar += 2) {
        Pose local = {v3(0.8f * EYE_DEPTH * radius, 0, 0),
                      quat_axis_angle(V3_X, (float)bar * PI / 4)};
        Instance instance = {pose_mul(eye, local), v3_scale(v3(0.2f, 0.15f, 0.8f), radius), color,
                             0};
        draw_instance(list, PIECE_BOX, &instance, zoom);
    }
}

static void draw_pupil(DrawList *list, Pose eye, float radius, Vec2 gaze, Rgba color, float zoom) {
    Vec3 at = v3(0, gaze.x * PUPIL_ROAM, gaze.y * PUPIL_ROAM);
    at.x = EYE_DEPTH * sqrtf(1 - v3_dot(at, at)) - 0.1f;
    // It lies along the eye's surface, which tilts by about a third of a radian at the rim.
    Quat tilt = quat_normalize((Quat){{0, -0.35f * at.z, 0.35f * at.y, 1}});
    Instance instance = {pose_mul(eye, (Pose){v3_scale(at, radius), tilt}),
                         v3_scale(v3(0.22f, PUPIL_SIZE, PUPIL_SIZE), radius), color, 0};
    draw_instance(list, PIECE_SPHERE, &instance, zoom * 2);
}

static void draw_eyes(DrawList *list, const Figure *figure, float zoom) {
    const KindAsset *kind = figure->kind;
    float radius = kind->eye_radius;
    if (figure->headless || radius * zoom < EYE_LEAST_PIXELS) return;
    Tint faded = {.fade = figure->tint.fade};
    Rgba black = tinted(PUPIL_BLACK, faded);
    for (int side = 0; side < 2; side++) {
        Pose eye = kind->eye;
        if (side == SIDE_RIGHT) {
            eye.position.y *= -1;
            eye.rotation.z *= -1;
        }
        eye = pose_mul(figure->poses[kind->head], eye);
        if (is_turned_away(list, eye)) continue;
        Instance white = {eye, v3(EYE_DEPTH * radius, radius, radius), tinted(EYE_WHITE, faded),
                          FINISH_SOFT};
        draw_instance(list, PIECE_SPHERE, &white, zoom * 1.5f);
        if (figure->dead)
            draw_cross(list, eye, radius, black, zoom);
        else
            draw_pupil(list, eye, radius, figure->pupils[side], black, zoom);
    }
}

// Only a round face with its eyes in front has a mouth.
static void draw_mouth(const Assets *assets, DrawList *list, const Figure *figure, float zoom) {
    const KindAsset *kind = figure->kind;
    Vec3 head = assets->parts.items[kind->parts.first + kind->head].half;
    if (figure->headless || kind->eye_radius == 0 || head.x != head.y || head.x != head.z) return;
    Vec3 half = v3(0.11f, lerpf(0.24f, 0.27f, figure->gape), lerpf(0.05f, 0.22f, figure->gape));
    if (half.y * head.x * zoom < list->least_pixels) return;
    Quat down = quat_axis_angle(V3_Y, MOUTH_DIP);
    Pose mouth = {quat_rotate(down, v3(0.9f * head.x, 0, 0)), down};
    Instance instance = {pose_mul(figure->poses[kind->head], mouth), v3_scale(half, head.x),
                         tinted(MOUTH_COLOR, (Tint){.fade = figure->tint.fade}), 0};
    if (!is_turned_away(list, instance.pose)) draw_instance(list, PIECE_SPHERE, &instance, zoom);
}

static void draw_string(DrawList *list, const Figure *figure, int side, float zoom) {
    const GearAsset *gear = &figure->kind->gear[side];
    if (!gear->strung || zoom < STRING_LEAST_ZOOM) return;
    Vec3 ends[2] = {pose_point(figure->poses[gear->body], gear->nocks[0]),
                    pose_point(figure->poses[gear->body], gear->nocks[1])};
    Vec3 middle = figure->drawn[side] ? figure->pull[side] : v3_lerp(ends[0], ends[1], 0.5f);
    for (int i = 0; i < 2; i++)
        draw_rod(list, ends[i], middle, maxf(STRING_M, 0.4f / zoom),
                 tinted(STRING_COLOR, figure->tint), FINISH_SOFT);
}

// A figure's tint and its colours for each paint, as bytes: the piece's own × `gain` + `bias`.
typedef struct Dye {
    Four plain, team, skin, bias;
} Dye;

static Four four_of(Vec3 color, float alpha) {
    return (Four){color.x, color.y, color.z, alpha};
}

static Dye dye_of(const Figure *figure, Vec3 team) {
    Tint tint = figure->tint;
    Four plain = (Four){255, 255, 255, 0} * (1 - tint.amount);
    return (Dye){plain, plain * four_of(team, 0),
                 plain * (1 + COMPLEXION_RANGE * figure->complexion),
                 255 * four_of(v3_scale(tint.color, tint.amount), 1 - tint.fade)};
}

static Rgba dyed(const Dye *dye, const PieceAsset *piece) {
    typedef int Ints __attribute__((vector_size(4 * sizeof(int))));
    Four gain = piece->paint == PAINT_TEAM   ? dye->team
                : piece->paint == PAINT_SKIN ? dye->skin
                                             : dye->plain;
    Four color = four_of(piece->color, 0) * gain + dye->bias;
    Ints over = color > 255,
         bytes = __builtin_convertvector((Four)((Ints)color & (color > 0) & ~over), Ints) |
                 (over & 255);
    return (Rgba){(uint8_t)bytes[0], (uint8_t)bytes[1], (uint8_t)bytes[2], (uint8_t)bytes[3]};
}

static Vec3 flash_color(float heat) {
    return v3_lerp(FLASH_COOL, FLASH_HOT, heat * heat);
}

void figure_draw_piece(const Assets *assets, DrawList *list, const Figure *figure,
                       const PieceAsset *piece, float zoom) {
    Accent accent = figure->accents ? figure->accents[piece->body] : (Accent){0, 0};
    Coat coat = {view_palette_color(list->palette, figure->team), figure->tint,
                 1 + COMPLEXION_RANGE * figure->complexion, figure->dead ? DEAD_GLOW : 1,
                 minf(FLASH_GAIN * accent.heat, 1)};
    if (accent.heat > 0) {
        // The flash is laid over the tint that there is.
        coat.tint.amount = lerpf(coat.tint.amount, 1, coat.flash);
        coat.tint.color =
            v3_lerp(coat.tint.color, flash_color(accent.heat), coat.flash / coat.tint.amount);
    }
    coat.tint.fade = lerpf(coat.tint.fade, 1, accent.fade);
    // A head that swelled would swallow its eyes.
    bool swells = piece->body != figure->kind->head && piece->body < figure->kind->parts.count;
    piece_draw(assets, list, piece, figure->poses[piece->body],
               swells ? 1 + FLASH_SWELL * accent.heat : 1, &coat, zoom);
}

static void draw_flash_halos(const Assets *assets, DrawList *list, const Figure *figure,
                             const float *zooms) {
    for (int part = 0; figure->accents && part < figure->kind->parts.count; part++) {
        Accent accent = figure->accents[part];
        if (accent.heat > 0 && accent.fade == 0 && !figure->headless)
            draw_halo(list, figure->poses[part],
                      assets->parts.items[figure->kind->parts.first + part].half,
                      rgba(FLASH_COOL, accent.heat), FLASH_HALO * accent.heat, zooms[part]);
    }
}

static void draw_pieces(const Assets *assets, DrawList *list, const Figure *figure,
                        const float *zooms) {
    Dye dye = dye_of(figure, view_palette_color(list->palette, figure->team));
    Span pieces = figure->kind->pieces;
    bool sheer = figure->tint.fade > 0;
    for (int i = pieces.first; i < pieces.first + pieces.count; i++) {
        const PieceAsset *piece = &assets->pieces.items[i];
        if (piece->armor != NO_ARMOR && figure->broken_armor >> piece->armor & 1) continue;
        const Accent *accent = figure->accents ? &figure->accents[piece->body] : NULL;
        if (!piece_is_plain(piece) || (accent && accent->heat + accent->fade > 0)) {
            if (!accent || accent->fade < 1)
                figure_draw_piece(assets, list, figure, piece, zooms[piece->body]);
            continue;
        }
        Finish finish = piece_finish(piece);
        Pass pass = draw_list_pass(list, piece->half, finish, sheer, false);
        Instance *instance =
            draw_list_claim(list, piece->shape, piece->half, finish, pass, zooms[piece->body]);
        if (!instance) continue;
        pose_lanes_mul(&instance->pose, &figure->poses[piece->body], &piece->pose);
        instance->color = dyed(&dye, piece);
    }
}

void figure_draw(const Assets *assets, DrawList *list, const Figure *figure, float zoom) {
    const KindAsset *kind = figure->kind;
    // A dropped weapon may lie anywhere, so each has a zoom of its own. 0 hides a body.
    float zooms[ASSET_MAX_BODIES];
    for (int body = 0; body < kind->body_count; body++)
        zooms[body] = zoom;
    for (int side = 0; side < 2; side++) {
        const GearAsset *gear = &kind->gear[side];
        if (!gear->body_count) continue;
        float seen = draw_list_zoom(list, figure->poses[gear->body].position, figure_reach(kind));
        for (int i = 0; i < gear->body_count; i++)
            zooms[gear->body + i] = figure->gear_lost[side] ? 0 : seen;
        draw_string(list, figure, side, zooms[gear->body]);
    }
    // However small a figure is, its trunk and head are drawn, or a distant army would vanish.
    const int kept[] = {kind->torso, kind->head};
    for (int i = 0; i < COUNT_OF(kept) && zoom > 0; i++) {
        float size = glms_vec3_max(assets->parts.items[kind->parts.first + kept[i]].half);
        zooms[kept[i]] = maxf(zoom, KEPT_MARGIN * list->least_pixels / maxf(size, KEPT_LEAST_M));
    }
    if (figure->headless) zooms[kind->head] = 0;

    draw_pieces(assets, list, figure, zooms);
    draw_flash_halos(assets, list, figure, zooms);
    draw_eyes(list, figure, zoom);
    draw_mouth(assets, list, figure, zoom);
}

void figure_draw_pieces(const Assets *assets, DrawList *list, Span pieces, Pose pose, float scale) {
    figure_draw_tinted_pieces(assets, list, pieces, pose, scale, TINT_NONE);
}

void figure_draw_tinted_pieces(const Assets *assets, DrawList *list, Span pieces, Pose pose,
                               float scale, Tint tint) {
    const Coat coat = {NO_TEAM_COLOR, tint, 1, 1, 0};
    for (int i = 0; i < pieces.count; i++)
        piece_draw_alone(assets, list, &assets->pieces.items[pieces.first + i], pose, scale, &coat);
}
