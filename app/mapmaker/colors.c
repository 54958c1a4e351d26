#include "app/mapmaker/colors.h"

enum { COLUMNS = 6, STRIPES = 36 };

static const float SWATCH_HEIGHT = 30, GAP = 4, TRACK_HEIGHT = 22, KNOB_RADIUS = 10;

bool colors_match(Vec3 a, Vec3 b) {
    return glms_vec3_max(glms_vec3_abs(v3_sub(a, b))) < 0.5f / 255;
}

bool colors_swatches(Ui *ui, Rect *room, const Swatch *swatches, int count, Vec3 *color) {
    int rows = (count + COLUMNS - 1) / COLUMNS;
    Rect grid = rect_cut_top(room, (float)rows * (SWATCH_HEIGHT + GAP), GAP);
    Vec3 before = *color;
    for (int i = 0; i < count; i++) {
        Rect box = rect_cell(grid, COLUMNS, SWATCH_HEIGHT, GAP, i);
        Vec3 own = RGB(swatches[i].color);
        ui_slab(ui, box, 9, color_from(own, 1));
        if (colors_match(own, before))
            icon_draw(ui->canvas, ICON_CHECK, rect_center(box), 13,
                      own.y > 0.55f ? UI_INK : UI_WHITE);
        ui_tip(ui, box, swatches[i].name);
        if (ui_hotspot(ui, box, ui_format(ui, "%s swatch", swatches[i].name))) *color = own;
    }
    return !colors_match(*color, before);
}

static Vec3 from_hsv(Vec3 hsv) {
    Vec3 color;
    for (int i = 0; i < 3; i++) {
        float sixths = fmodf((float)(5 - 2 * i) + 6 * hsv.x, 6);
        color.raw[i] = hsv.z * (1 - hsv.y * clampf(minf(sixths, 4 - sixths), 0, 1));
    }
    return color;
}

static Vec3 to_hsv(Vec3 color) {
    float most = glms_vec3_max(color), range = most - glms_vec3_min(color);
    if (range == 0) return v3(0, 0, most);
    float sixths = most == color.x   ? (color.y - color.z) / range
                   : most == color.y ? (color.z - color.x) / range + 2
                                     : (color.x - color.y) / range + 4;
    return v3(fmodf(sixths + 6, 6) / 6, range / most, most);
}

// A slider whose track shows the colours that it gives.
static bool slide(Ui *ui, Rect box, const char *name, Vec3 *hsv, int part) {
    ui_hotspot(ui, box, name);
    ui_tip(ui, box, name);
    Rect track = rect_centered(box, box.w - 2 * KNOB_RADIUS, 12);
    float before = hsv->raw[part];
    if (ui_held(ui, box)) hsv->raw[part] = clampf((ui->input->pointer.x - track.x) / track.w, 0, 1);
    for (int i = 0; i < STRIPES; i++) {
        Vec3 shade = part ? *hsv : v3(0, 0.7f, 0.95f);
        shade.raw[part] = ((float)i + 0.5f) / STRIPES;
        Rect stripe = rect_cell(track, STRIPES, track.h, 0, i);
        canvas_box(ui->canvas, rect_inset(stripe, -0.5f, 0), 0, color_from(from_hsv(shade), 1));
    }
    canvas_outline(ui->canvas, rect_inset(track, -2, -2), 4, 2, UI_INK);
    Vec2 knob = {{track.x + track.w * hsv->raw[part], rect_center(track).y}};
    canvas_disc(ui->canvas, knob, KNOB_RADIUS, UI_INK);
    canvas_disc(ui->canvas, knob, KNOB_RADIUS - 2, UI_WHITE);
    canvas_disc(ui->canvas, knob, KNOB_RADIUS - 4, color_from(from_hsv(*hsv), 1));
    return hsv->raw[part] != before;
}

bool colors_mix(ColorMixer *mixer, Ui *ui, Rect *room, Vec3 *color) {
    static const char *const names[] = {"Hue", "Richness", "Brightness"};
    if (!colors_match(mixer->color, *color)) *mixer = (ColorMixer){*color, to_hsv(*color)};
    bool moved = false;
    for (int part = 0; part < 3; part++)
        moved |= slide(ui, rect_cut_top(room, TRACK_HEIGHT, 3), names[part], &mixer->hsv, part);
    if (moved) *color = mixer->color = from_hsv(mixer->hsv);
    return moved;
}
