// Widgets that edit a value.
#include "app/ui/ui.h"
#include "render/font.h"

#include <string.h>

static const float KNOB_RADIUS = 10, WHEEL_POINTS = 48, SCROLL_BAR = 8;

static void draw_knob(Ui *ui, Vec2 center, Color color) {
    canvas_disc(ui->canvas, center, KNOB_RADIUS, UI_INK);
    canvas_disc(ui->canvas, center, KNOB_RADIUS - 2, color);
}

bool ui_switch(Ui *ui, Rect box, const char *label, bool *on) {
    bool clicked = ui_hotspot(ui, box, label);
    if (clicked) *on = !*on;
    Rect track = rect_centered(rect_cut_right(&box, 50, UI_GAP), 50, 28);
    canvas_text(ui->canvas, box, UI_BOLD(14), label);
    ui_slab(ui, track, 14, *on ? UI_GREEN : UI_SAND);
    draw_knob(ui, (Vec2){{track.x + (*on ? 36.0f : 14.0f), track.y + 14}}, UI_WHITE);
    return clicked;
}

bool ui_choice(Ui *ui, Rect box, const char *const *labels, int count, int *chosen) {
    int before = *chosen;
    for (int i = 0; i < count; i++)
        if (ui_button(ui, rect_cell(box, count, box.h, 4, i), .label = labels[i], .size = 13,
                      .selected = i == before))
            *chosen = i;
    return *chosen != before;
}

bool ui_slider(Ui *ui, Rect box, const char *name, float *value, float low, float high) {
    ui_hotspot(ui, box, name);
    Rect track = rect_centered(box, box.w - 2 * KNOB_RADIUS, 8);
    float before = *value;
    if (ui_held(ui, box))
        *value = lerpf(low, high, clampf((ui->input->pointer.x - track.x) / track.w, 0, 1));
    float share = high > low ? clampf((*value - low) / (high - low), 0, 1) : 1;
    ui_meter(ui, track, share, UI_GOLD);
    draw_knob(ui, (Vec2){{track.x + track.w * share, rect_center(track).y}},
              ui_hovered(ui, box) || ui_held(ui, box) ? UI_GOLD : UI_WHITE);
    return *value != before;
}

int ui_stepper(Ui *ui, Rect box, const char *name, const char *text) {
    int down = ui_button(ui, rect_cut_left(&box, box.h, 4), .icon = ICON_LEFT, .tip = "",
                         .name = ui_format(ui, "%s down", name));
    int up = ui_button(ui, rect_cut_right(&box, box.h, 4), .icon = ICON_RIGHT, .tip = "",
                       .name = ui_format(ui, "%s up", name));
    canvas_box(ui->canvas, box, 10, UI_SAND);
    canvas_text(ui->canvas, box, UI_BOLD(14, .align = ALIGN_CENTER), text);
    return up - down;
}

void ui_focus(Ui *ui, const char *text) {
    ui->focus = text;
    ui->focus_fresh = ui->focus_seen = true;
}

static void erase_last(char *text) {
    size_t length = strlen(text);
    while (length && ((unsigned char)text[length - 1] & 0xC0) == 0x80)
        length--;
    text[length ? length - 1 : 0] = 0;
}

// Takes every key but Enter and Escape, which are left for the dialog.
static bool type_into(Ui *ui, char *text, size_t size) {
    Input *input = ui->input;
    bool erases = input->key == GLFW_KEY_BACKSPACE, changes = erases || input->character;
    if (changes && ui->focus_fresh) text[0] = 0;
    if (changes || input->key == GLFW_KEY_END || input->key == GLFW_KEY_RIGHT)
        ui->focus_fresh = false;
    if (erases) erase_last(text);
    char added[5] = "";
    if (input->character) utf8_encode(input->character, added);
    if (strlen(text) + strlen(added) < size) memcpy(text + strlen(text), added, strlen(added) + 1);
    ui->typed_key = input->key;
    if (input->key != GLFW_KEY_ENTER && input->key != GLFW_KEY_ESCAPE) input->key = 0;
    return changes;
}

static void draw_field(Ui *ui, Rect box, const char *text, bool focused) {
    ui_slab(ui, box, 10, UI_WHITE);
    if (focused) canvas_outline(ui->canvas, rect_inset(box, -2, -2), 12, 2, UI_GOLD);
    Rect line = rect_inset(box, 12, 8);
    TextStyle style = UI_PLAIN(15);
    while (focused && *text && canvas_text_width(ui->canvas, style, text) > line.w)
        utf8_next(&text);
    float width = canvas_text_width(ui->canvas, style, text);
    if (focused && ui->focus_fresh)
        canvas_box(ui->canvas, (Rect){line.x, line.y, width, line.h}, 3, color_fade(UI_GOLD, 0.6f));
    canvas_text(ui->canvas, line, style, text);
    if (focused && fmodf(ui->seconds, 1) < 0.6f)
        canvas_box(ui->canvas, (Rect){line.x + width + 1, line.y, 2, line.h}, 1, UI_INK);
}

bool ui_text_field(Ui *ui, Rect box, const char *name, char *text, size_t size) {
    if (ui_hotspot(ui, box, name)) {
        bool again = ui->focus == text;
        ui_focus(ui, text);
        ui->focus_fresh = !again;
    }
    if (ui->focus == text && ui->input->buttons[BUTTON_LEFT].pressed && !ui_held(ui, box))
        ui->focus = NULL;
    bool focused = ui->focus == text;
    ui->focus_seen |= focused;
    bool changed = focused && type_into(ui, text, size);
    draw_field(ui, box, text, focused);
    return changed;
}

Rect ui_scroll_begin(Ui *ui, Rect box, float height, float *offset) {
    float spare = maxf(height - box.h, 0);
    if (ui_hovered(ui, box)) *offset -= ui->input->wheel * WHEEL_POINTS;
    Rect bar = spare > 0 ? rect_cut_right(&box, SCROLL_BAR, UI_GAP) : (Rect){0};
    float thumb = maxf(bar.h * box.h / maxf(height, 1), 3 * SCROLL_BAR);
    if (spare > 0 && ui_held(ui, rect_inset(bar, -4, 0)))
        *offset = (ui->input->pointer.y - bar.y - thumb / 2) / (bar.h - thumb) * spare;
    *offset = clampf(*offset, 0, spare);
    if (spare > 0) {
        canvas_box(ui->canvas, bar, SCROLL_BAR, UI_SAND);
        Rect grip = {bar.x, bar.y + (bar.h - thumb) * *offset / spare, bar.w, thumb};
        canvas_box(ui->canvas, grip, SCROLL_BAR, UI_FADED);
    }
    ui->clip = rect_inset(box, -3, 0);
    canvas_clip(ui->canvas, ui->clip);
    return (Rect){box.x, box.y - *offset, box.w, height};
}

void ui_scroll_end(Ui *ui) {
    ui->clip = ui->screen;
    canvas_clip(ui->canvas, ui->clip);
}
