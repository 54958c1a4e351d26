#include "app/ui/portraits.h"

#include "render/canvas_glyphs.h"
#include "view/staging.h"

#include <glad/gl.h>

static const float SIDE_POINTS = 96, CORNER = 9;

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
