#include "app/ui/portraits.h"

#include "render/canvas_glyphs.h"
#include "view/figure.h"

#include <glad/gl.h>

static const float SIDE_POINTS = 96, CORNER = 9;
// From here a weapon shows both its edge and its face.
static const float WEAPON_YAW = DEGREES(125), WEAPON_MARGIN_M = 0.03f;
static const Vec3 WEAPON_SLANT = {{0, DEGREES(40), 0}};

Color team_color(int team) {
    return color_from(view_team_color(team), 1);
}

void portraits_clear(Portraits *portraits) {
    glDeleteTextures(portraits->textures.count, portraits->textures.items);
    array_free(&portraits->textures);
}

static unsigned *texture_at(Portraits *portraits, const Ui *ui, int index) {
    int pixels = (int)(SIDE_POINTS * ceilf(canvas_scale(ui->canvas)));
    if (pixels != portraits->pixels) portraits_clear(portraits);
    portraits->pixels = pixels;
    while (portraits->textures.count <= index)
        array_push(&portraits->textures, 0);
    return &portraits->textures.items[index];
}

static void develop(Renderer *renderer, DrawList *list, unsigned *texture) {
    glGenTextures(1, texture);
    renderer_draw_texture(renderer, list, *texture);
    draw_list_free(list);
}

static void show(Ui *ui, Rect box, Color backdrop, unsigned texture) {
    canvas_gradient(ui->canvas, box, CORNER, color_mix(backdrop, UI_WHITE, 0.8f),
                    color_mix(backdrop, UI_WHITE, 0.45f));
    float side = minf(box.w, box.h);
    canvas_image(ui->canvas, rect_centered(box, side, side), CORNER, texture, UI_WHITE);
}

void portraits_draw(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                    int kind, int team, Rect box) {
    unsigned *texture = texture_at(portraits, ui, kind * (VIEW_NEUTRAL + 1) + team);
    if (!*texture) {
        DrawList list = {0};
        draw_list_begin(&list, staging_portrait_camera(assets, kind, false, 1), portraits->pixels,
                        portraits->pixels, QUALITY_HIGH);
        staging_draw_unit(assets, &list, &(Standing){.kind = kind, .team = team});
        develop(renderer, &list, texture);
    }
    show(ui, box, team_color(team), *texture);
}

void portraits_draw_thing(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                          const ThingAsset *thing, int slot, Rect box) {
    unsigned *texture = texture_at(portraits, ui, slot);
    if (!*texture) {
        DrawList list = {0};
        Camera camera = camera_orbit(thing->pose.position, DEGREES(150), DEGREES(-22),
                                     1.4f * v3_length(thing->size));
        draw_list_begin(&list, camera, portraits->pixels, portraits->pixels, QUALITY_HIGH);
        staging_draw_thing(assets, &list, thing, TINT_NONE);
        develop(renderer, &list, texture);
    }
    show(ui, box, UI_GREEN, *texture);
}

// Where a piece's body is when the weapon lies aslant about the origin; false for other pieces.
static bool lay_out_piece(const Assets *assets, const KindAsset *kind, const PieceAsset *piece,
                          Pose *pose) {
    const GearAsset *gear = &kind->gear[kind->gear[SIDE_RIGHT].body_count ? SIDE_RIGHT : SIDE_LEFT];
    if (piece->body < gear->body || piece->body >= gear->body + gear->body_count) return false;
    const Pose *rest = assets->poses.items + assets->figures.items[kind->figures.first].first_pose;
    Pose slant = {.rotation = quat_from_euler(WEAPON_SLANT)};
    Pose upright = {.rotation = quat_inverse(rest[gear->body].rotation)}, body = rest[piece->body];
    body.position = glms_vec3_sub(body.position, rest[gear->body].position);
    *pose = pose_mul(slant, pose_mul(upright, body));
    return true;
}

static Camera weapon_camera(const Assets *assets, const KindAsset *kind) {
    ARRAY(Vec3) corners = {0};
    array_push(&corners, v3(0, 0, 0));
    for (int i = 0; i < kind->pieces.count; i++) {
        const PieceAsset *piece = &assets->pieces.items[kind->pieces.first + i];
        Pose pose;
        if (!lay_out_piece(assets, kind, piece, &pose)) continue;
        for (int k = 0; k < 8; k++) {
            Vec3 sign = v3(k & 1 ? 1 : -1, k & 2 ? 1 : -1, k & 4 ? 1 : -1);
            array_push(&corners,
                       pose_point(pose_mul(pose, piece->pose), glms_vec3_mul(piece->half, sign)));
        }
    }
    Camera camera = camera_fit(corners.items, corners.count, WEAPON_MARGIN_M, WEAPON_YAW, 0, 1);
    array_free(&corners);
    return camera;
}

void portraits_draw_weapon(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                           int kind, Rect box) {
    unsigned *texture = texture_at(portraits, ui, kind);
    if (!*texture) {
        const KindAsset *bearer = &assets->kinds.items[kind];
        DrawList list = {0};
        draw_list_begin(&list, weapon_camera(assets, bearer), portraits->pixels, portraits->pixels,
                        QUALITY_HIGH);
        for (int i = bearer->pieces.first; i < bearer->pieces.first + bearer->pieces.count; i++) {
            Pose pose;
            if (lay_out_piece(assets, bearer, &assets->pieces.items[i], &pose))
                figure_draw_pieces(assets, &list, (Span){i, 1}, pose, 1);
        }
        develop(renderer, &list, texture);
    }
    show(ui, box, UI_GOLD, *texture);
}
