// The card of a kept formation, with its picture.
#include "app/place/screen.h"
#include "render/canvas_glyphs.h"

#include <glad/gl.h>
#include <string.h>

enum { MOST_PICTURED = 600 };

static const float PICTURE_YAW = DEGREES(148), PICTURE_PITCH = DEGREES(-32), MARGIN_M = 0.35f;
static const float CORNER = 9, BUTTON = 26;

void place_forget_pictures(Place *place) {
    Tray *tray = &place->tray;
    if (tray->pictures.count) glDeleteTextures(tray->pictures.count, tray->pictures.items);
    array_free(&tray->pictures);
}

// With its mount and crew.
static float height_of(const Assets *assets, int kind) {
    Span figures = assets->kinds.items[kind].figures;
    float height = assets->kinds.items[kind].height;
    for (int i = figures.first; i < figures.first + figures.count; i++) {
        FigureAsset figure = assets->figures.items[i];
        const KindAsset *own = &assets->kinds.items[figure.kind];
        for (int part = 0; part < own->parts.count; part++)
            height = maxf(height, assets->poses.items[figure.first_pose + part].position.z);
    }
    return height;
}

Camera place_formation_camera(const Placeds *placed, Assets *assets, float aspect) {
    Vec3 *points = NEW(Vec3, 2 * placed->count);
    float widest = 0;
    for (int i = 0; i < placed->count; i++) {
        const Placed *one = &placed->items[i];
        int kind = one->unit ? assets_add_kind(assets, one->unit) : 0;
        float height = one->unit ? height_of(assets, kind) : one->thing.size.z;
        widest = maxf(widest, one->unit ? unit_def_radius(one->unit)
                                        : maxf(one->thing.size.x, one->thing.size.y) / 2);
        points[i] = v3(one->at.x, one->at.y, 0);
        points[placed->count + i] = v3(one->at.x, one->at.y, one->height + height);
    }
    Camera camera = camera_fit(points, 2 * placed->count, maxf(MARGIN_M, widest / 2), PICTURE_YAW,
                               PICTURE_PITCH, aspect);
    free(points);
    return camera;
}

// It has assets of its own, since the album's definitions do not last as long as the stage.
static unsigned photograph(App *app, const Cutting *cutting, int team, Rect box, float scale) {
    const Placeds *placed = &cutting->placed;
    Assets *assets = assets_create(NULL);
    DrawList list = {0};
    draw_list_begin(&list, place_formation_camera(placed, assets, box.w / box.h),
                    (int)(box.w * scale), (int)(box.h * scale), QUALITY_HIGH);
    list.palette = app->ui.palette;
    for (int i = 0; i < placed->count; i += 1 + placed->count / MOST_PICTURED) {
        const Placed *one = &placed->items[i];
        Vec3 foot = v3(one->at.x, one->at.y, one->height);
        if (one->unit) {
            staging_draw_unit(assets, &list,
                              &(Standing){.kind = assets_add_kind(assets, one->unit),
                                          .team = cutting->mixed ? one->team : team,
                                          .position = foot,
                                          .facing = one->facing});
            continue;
        }
        ThingAsset thing = assets_thing(assets, NULL, &one->thing);
        thing.pose = (Pose){v3_mad(foot, V3_UP, thing.size.z / 2), quat_from_yaw(one->facing)};
        staging_draw_thing(assets, &list, &thing, TINT_NONE);
    }
    unsigned texture;
    glGenTextures(1, &texture);
    renderer_draw_texture(app->renderer, &list, texture);
    draw_list_free(&list);
    assets_destroy(assets);
    return texture;
}

static void draw_picture(Place *place, App *app, int index, Rect box) {
    Ui *ui = &app->ui;
    Tray *tray = &place->tray;
    float scale = ceilf(canvas_scale(ui->canvas)) + 1; // the figures are small
    if (scale != tray->picture_scale || ui->palette != tray->picture_palette)
        place_forget_pictures(place);
    tray->picture_scale = scale;
    tray->picture_palette = ui->palette;
    int team = place_team(place), slot = index * MAX_TEAMS + team;
    while (tray->pictures.count <= slot)
        array_push(&tray->pictures, 0);
    const Cutting *cutting = &tray->album.kept.items[index].cutting;
    Color backdrop = cutting->placed.count ? team_color(ui, team) : UI_FADED;
    canvas_gradient(ui->canvas, box, CORNER, color_mix(backdrop, UI_WHITE, 0.88f),
                    color_mix(backdrop, UI_WHITE, 0.65f));
    if (!cutting->placed.count) return;
    unsigned *texture = &tray->pictures.items[slot];
    if (!*texture) *texture = photograph(app, cutting, team, box, scale);
    canvas_image(ui->canvas, box, CORNER, *texture, UI_WHITE);
}

static void draw_fault(Ui *ui, Vec2 center, float size) {
    canvas_disc(ui->canvas, center, size / 2, UI_INK);
    canvas_disc(ui->canvas, center, size / 2 - 1.5f, UI_RED);
    canvas_text(ui->canvas, rect_centered((Rect){center.x, center.y, 0, 0}, size, size),
                UI_BOLD(size * 0.65f, .align = ALIGN_CENTER), "!");
}

// "6 × Spearman, 4 × Archer, 2 props".
static const char *muster_of(Ui *ui, const Cutting *cutting) {
    enum { MOST_KINDS = 8 };
    const UnitDef *kinds[MOST_KINDS];
    int counts[MOST_KINDS] = {0}, kind_count = 0, others = 0;
    for (int i = 0; i < cutting->placed.count; i++) {
        int kind = 0;
        while (kind < kind_count && kinds[kind] != cutting->placed.items[i].unit)
            kind++;
        if (kind == kind_count && kind < MOST_KINDS)
            kinds[kind_count++] = cutting->placed.items[i].unit;
        *(kind < MOST_KINDS ? &counts[kind] : &others) += 1;
    }
    const char *text = "";
    for (int i = 0; i < kind_count; i++)
        text = ui_format(ui, "%s%s%d × %s", text, i ? ", " : "", counts[i],
                         kinds[i] ? kinds[i]->name : "prop");
    return others ? ui_format(ui, "%s and %d more", text, others) : text;
}

bool place_formation_card(Place *place, App *app, const Card *card, Rect box) {
    Ui *ui = &app->ui;
    const Kept *kept = &place->tray.album.kept.items[card->index];
    int count = kept->cutting.placed.count;
    Rect picture, foot;
    bool clicked = place_card_frame(ui, box, card->name, !strcmp(place->held_name, kept->name),
                                    &picture, &foot);
    draw_picture(place, app, card->index, picture);
    if (count)
        place_card_figures(ui, foot, cutting_cost(&kept->cutting), ICON_PERSON, UI_FADED,
                           ui_format(ui, "%d", count));
    else
        canvas_text(ui->canvas, foot, UI_NOTE(11, .align = ALIGN_CENTER), "Click for why");
    if (kept->faulty)
        draw_fault(ui, count ? (Vec2){{picture.x + 11, picture.y + 11}} : rect_center(picture),
                   count ? 22 : 40);
    if (ui_hovered(ui, box))
        ui_tip(ui, box,
               ui_format(ui, "%s%s%s", muster_of(ui, &kept->cutting),
                         kept->faulty && count ? ". " : "",
                         kept->faulty ? "Its file has errors, or names a missing unit." : ""));
    Rect button = {picture.x + picture.w - BUTTON, picture.y, BUTTON, BUTTON};
    if (!ui_button(ui, button, .icon = ICON_MENU, .size = 10, .tip = "Rename or delete",
                   .name = ui_format(ui, "Edit %s", kept->name)))
        return clicked;
    place_formation_dialog(place, app, kept);
    return false;
}
