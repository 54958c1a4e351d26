#include "app/ui/portraits.h"

#include "render/canvas_glyphs.h"
#include "view/figure.h"

#include <glad/gl.h>

static const float SIDE_POINTS = 96, CORNER = 9, LOCK_SIZE = 15;
static const Color SHADOW = {0, 0, 0, 0.5f};
// From here a weapon shows both its edge and its face.
static const float WEAPON_YAW = DEGREES(140), WEAPON_MARGIN_M = 0.03f;
static const Vec3 WEAPON_SLANT = {{DEGREES(-30), DEGREES(30), 0}};

Color team_color(const Ui *ui, int team) {
    return color_from(view_palette_color(ui->palette, team), 1);
}

void portraits_clear(Portraits *portraits) {
    glDeleteTextures(portraits->textures.count, portraits->textures.items);
    array_free(&portraits->textures);
}

static unsigned *texture_at(Portraits *portraits, const Ui *ui, int index) {
    int pixels = (int)(SIDE_POINTS * ceilf(canvas_scale(ui->canvas)));
    if (pixels != portraits->pixels || ui->palette != portraits->palette)
        portraits_clear(portraits);
    portraits->pixels = pixels;
    portraits->palette = ui->palette;
    while (portraits->textures.count <= index)
        array_push(&portraits->textures, 0);
    return &portraits->textures.items[index];
}

static void develop(Renderer *renderer, DrawList *list, unsigned *texture) {
    glGenTextures(1, texture);
    renderer_draw_texture(renderer, list, *texture);
    draw_list_free(list);
}

static void show(Ui *ui, Rect box, Color backdrop, unsigned texture, Color tint) {
    canvas_gradient(ui->canvas, box, CORNER, color_mix(backdrop, UI_WHITE, 0.8f),
                    color_mix(backdrop, UI_WHITE, 0.45f));
    float side = minf(box.w, box.h);
    canvas_image(ui->canvas, rect_centered(box, side, side), CORNER, texture, tint);
}

static unsigned unit_texture(Portraits *portraits, const Ui *ui, Renderer *renderer,
                             const Assets *assets, int kind, int team, bool whole) {
    unsigned *texture = texture_at(portraits, ui, kind * (VIEW_NEUTRAL + 1) + team);
    if (!*texture) {
        DrawList list = {0};
        draw_list_begin(&list, staging_portrait_camera(assets, kind, whole, 1), portraits->pixels,
                        portraits->pixels, QUALITY_HIGH);
        list.palette = ui->palette;
        staging_draw_unit(assets, &list, &(Standing){.kind = kind, .team = team});
        develop(renderer, &list, texture);
    }
    return *texture;
}

void portraits_draw(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                    int kind, int team, Rect box) {
    show(ui, box, team_color(ui, team),
         unit_texture(portraits, ui, renderer, assets, kind, team, false), UI_WHITE);
}

void portraits_draw_whole(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                          int kind, float share, Rect box) {
    unsigned texture = unit_texture(portraits, ui, renderer, assets, kind, 0, true);
    float side = share * minf(box.w, box.h);
    show(ui, box, UI_GREEN, texture, (Color){0});
    canvas_image(ui->canvas, rect_centered(rect_cut_bottom(&box, side, 0), side, side), CORNER,
                 texture, UI_WHITE);
}

void portraits_draw_locked(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                           int kind, Rect box) {
    show(ui, box, UI_FADED, unit_texture(portraits, ui, renderer, assets, kind, 0, false), SHADOW);
    Vec2 badge = {{box.x + box.w - LOCK_SIZE, box.y + LOCK_SIZE}};
    canvas_disc(ui->canvas, badge, 0.85f * LOCK_SIZE, UI_INK);
    icon_draw(ui->canvas, ICON_LOCK, badge, 0.8f * LOCK_SIZE, UI_GOLD);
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
    show(ui, box, UI_GREEN, *texture, UI_WHITE);
}

// One piece of a weapon, with the pose of the body that it is on.
typedef struct Laid {
    int piece;
    Pose pose;
} Laid;

typedef ARRAY(Laid) Laids;

// A weapon aslant about the origin. One that is thrown is known by its missile.
static Laids lay_out_weapon(const Assets *assets, const KindAsset *kind, bool shot) {
    Laids laids = {0};
    const WeaponDef *weapon = kind->def->weapon.def;
    Pose slant = {.rotation = quat_from_euler(WEAPON_SLANT)};
    bool thrown = weapon->shot && weapon->shot->release == RELEASE_THROW;
    int missile = thrown || shot ? assets_find_missile(assets, weapon) : -1;
    Span pieces = missile < 0 ? kind->pieces : assets->missiles.items[missile].pieces;
    const GearAsset *gear = &kind->gear[SIDE_RIGHT];
    const Pose *rest = assets->poses.items + assets->figures.items[kind->figures.first].first_pose;
    for (int i = pieces.first; i < pieces.first + pieces.count; i++) {
        int body = assets->pieces.items[i].body;
        if (missile >= 0) {
            array_push(&laids, (Laid){i, slant});
        } else if (body >= gear->body && body < gear->body + gear->body_count) {
            Pose held = {pose_local(rest[gear->body], rest[body].position),
                         quat_mul(quat_inverse(rest[gear->body].rotation), rest[body].rotation)};
            array_push(&laids, (Laid){i, pose_mul(slant, held)});
        }
    }
    return laids;
}

static Camera weapon_camera(const Assets *assets, const Laids *laids) {
    ARRAY(Vec3) corners = {0};
    array_push(&corners, V3_ZERO);
    for (const Laid *laid = laids->items; laid < laids->items + laids->count; laid++) {
        const PieceAsset *piece = &assets->pieces.items[laid->piece];
        for (int k = 0; k < 8; k++) {
            Vec3 sign = v3(k & 1 ? 1 : -1, k & 2 ? 1 : -1, k & 4 ? 1 : -1);
            array_push(&corners, pose_point(pose_mul(laid->pose, piece->pose),
                                            glms_vec3_mul(piece->half, sign)));
        }
    }
    Camera camera = camera_fit(corners.items, corners.count, WEAPON_MARGIN_M, WEAPON_YAW, 0, 1);
    array_free(&corners);
    return camera;
}

static void draw_gear(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                      int kind, bool shot, Rect box) {
    unsigned *texture = texture_at(portraits, ui, kind);
    if (!*texture) {
        Laids laids = lay_out_weapon(assets, &assets->kinds.items[kind], shot);
        DrawList list = {0};
        draw_list_begin(&list, weapon_camera(assets, &laids), portraits->pixels, portraits->pixels,
                        QUALITY_HIGH);
        for (int i = 0; i < laids.count; i++)
            figure_draw_pieces(assets, &list, (Span){laids.items[i].piece, 1}, laids.items[i].pose,
                               1);
        develop(renderer, &list, texture);
        array_free(&laids);
    }
    show(ui, box, UI_GOLD, *texture, UI_WHITE);
}

void portraits_draw_weapon(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                           int kind, Rect box) {
    draw_gear(portraits, ui, renderer, assets, kind, false, box);
}

void portraits_draw_shot(Portraits *portraits, Ui *ui, Renderer *renderer, const Assets *assets,
                         int kind, Rect box) {
    draw_gear(portraits, ui, renderer, assets, kind, true, box);
}
