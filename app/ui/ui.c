// Passes, hit testing, panels and buttons.
#include "app/ui/ui.h"

#include <ctype.h>
#include <string.h>

static const float EDGE = 2, LIP = 4, PANEL_RADIUS = 16, PANEL_PADDING = 12, TIP_WIDTH = 300;

void ui_begin(Ui *ui, int width, int height, float scale) {
    canvas_begin(ui->canvas, width, height, scale);
    arena_free(&ui->arena);
    ui->clip = ui->screen = (Rect){0, 0, (float)width / scale, (float)height / scale};
    ui->covered = ui->press_covered = ui->clicked = ui->focus_seen = false;
    ui->typed_key = 0;
    ui->tip = NULL;
    ui->landmarks.count = 0;
}

static void draw_tip(Ui *ui) {
    TextStyle style = {.size = 13, .color = UI_PAPER, .align = ALIGN_CENTER};
    float width = minf(canvas_text_width(ui->canvas, style, ui->tip) + 1, TIP_WIDTH);
    Rect owner = ui->tip_owner;
    Rect box = rect_centered(owner, width + 20,
                             canvas_paragraph_height(ui->canvas, width, style, ui->tip) + 12);
    box.x = clampf(box.x, UI_GAP, ui->screen.w - box.w - UI_GAP);
    box.y = owner.y > ui->screen.h / 2 ? owner.y - box.h - UI_GAP : owner.y + owner.h + UI_GAP;
    canvas_box(ui->canvas, box, 8, UI_INK);
    canvas_paragraph(ui->canvas, rect_inset(box, 10, 6), style, ui->tip);
}

void ui_end(Ui *ui) {
    if (ui->tip) draw_tip(ui);
    if (!ui->focus_seen) ui->focus = NULL;
}

void ui_free(Ui *ui) {
    arena_free(&ui->arena);
    array_free(&ui->landmarks);
}

static bool reaches(const Ui *ui, Rect box, Vec2 point) {
    return rect_has(box, point) && rect_has(ui->clip, point);
}

void ui_cover(Ui *ui, Rect box) {
    ui->covered |= reaches(ui, box, ui->input->pointer);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        const ButtonState *button = &ui->input->buttons[i];
        ui->press_covered |= (button->down || button->released) && reaches(ui, box, button->origin);
    }
}

bool ui_held(const Ui *ui, Rect box) {
    const ButtonState *left = &ui->input->buttons[BUTTON_LEFT];
    return left->down && reaches(ui, box, left->origin);
}

bool ui_hovered(const Ui *ui, Rect box) {
    return reaches(ui, box, ui->input->pointer) &&
           (!ui->input->buttons[BUTTON_LEFT].down || ui_held(ui, box));
}

bool ui_hotspot(Ui *ui, Rect box, const char *name) {
    ui_cover(ui, box);
    array_push(&ui->landmarks,
               (Landmark){ui_format(ui, "%s", name), box, !rect_has(ui->clip, rect_center(box))});
    const ButtonState *left = &ui->input->buttons[BUTTON_LEFT];
    bool clicked =
        left->released && reaches(ui, box, left->origin) && reaches(ui, box, ui->input->pointer);
    ui->clicked |= clicked;
    return clicked;
}

void ui_tip(Ui *ui, Rect box, const char *text) {
    if (!text || !*text || !ui_hovered(ui, box) || ui_held(ui, box)) return;
    ui->tip = ui_format(ui, "%s", text);
    ui->tip_owner = box;
}

bool ui_find(const Ui *ui, const char *name, Rect *box) {
    for (int i = ui->landmarks.count - 1; i >= 0; i--) {
        if (strcmp(ui->landmarks.items[i].name, name) != 0) continue;
        *box = ui->landmarks.items[i].box;
        return true;
    }
    return false;
}

void ui_slab(Ui *ui, Rect box, float radius, Color color) {
    canvas_box(ui->canvas, rect_inset(box, 1, 1), radius, color);
    canvas_outline(ui->canvas, box, radius, EDGE, UI_INK);
}

Rect ui_panel(Ui *ui, Rect box) {
    ui_cover(ui, box);
    Rect foot = {box.x, box.y + box.h - 2 * PANEL_RADIUS + LIP, box.w, 2 * PANEL_RADIUS};
    canvas_box(ui->canvas, foot, PANEL_RADIUS, color_fade(UI_INK, 0.35f));
    ui_slab(ui, box, PANEL_RADIUS, UI_PAPER);
    return rect_inset(box, PANEL_PADDING, PANEL_PADDING);
}

Rect ui_dialog(Ui *ui, const char *title, float width, float height, bool *closed) {
    ui_cover(ui, ui->screen);
    canvas_box(ui->canvas, rect_inset(ui->screen, -2, -2), 0, COLOR(0x2a1c30, 0.55f));
    Rect box = rect_centered(ui->screen, minf(width, ui->screen.w - 2 * UI_MARGIN),
                             minf(height, ui->screen.h - 2 * UI_MARGIN));
    Rect room = rect_inset(ui_panel(ui, box), 10, 6);
    Rect head = rect_cut_top(&room, UI_ROW, 14);
    *closed = ui_button(ui, rect_cut_right(&head, UI_ROW, UI_GAP), .icon = ICON_CLOSE,
                        .name = "Close", .tip = "");
    canvas_text(ui->canvas, head, UI_BOLD(24), title);
    if (ui->input->key == GLFW_KEY_ESCAPE) {
        *closed = true;
        ui->input->key = 0;
    }
    return room;
}

Rect ui_labelled(Ui *ui, Rect row, float width, const char *label) {
    canvas_text(ui->canvas, rect_cut_left(&row, width, 0), UI_BOLD(14), label);
    return row;
}

void ui_pill(Ui *ui, Vec2 center, const char *text) {
    TextStyle style = {.size = 14, .color = UI_PAPER, .align = ALIGN_CENTER, .bold = true};
    float width = minf(canvas_text_width(ui->canvas, style, text) + 32, ui->screen.w - 40);
    Rect box = rect_centered((Rect){center.x, center.y, 0, 0}, width, 32);
    canvas_box(ui->canvas, box, 16, color_fade(UI_INK, 0.85f));
    canvas_text(ui->canvas, rect_inset(box, 14, 0), style, text);
}

void ui_meter(Ui *ui, Rect box, float share, Color color) {
    canvas_box(ui->canvas, box, box.h / 2, color_mix(UI_SAND, UI_INK, 0.12f));
    canvas_clip(ui->canvas,
                rect_overlap((Rect){box.x, box.y, box.w * clampf(share, 0, 1), box.h}, ui->clip));
    canvas_box(ui->canvas, box, box.h / 2, color);
    canvas_clip(ui->canvas, ui->clip);
}

void ui_cost(Ui *ui, Rect box, float size, const char *amount) {
    Vec2 coin = rect_center(rect_cut_left(&box, size, size * 0.3f));
    canvas_disc(ui->canvas, coin, size / 2, COLOR(0xc98a12, 1));
    canvas_disc(ui->canvas, coin, size / 2 - 1.5f, UI_GOLD);
    canvas_text(ui->canvas, box, UI_BOLD(size), amount);
}

static void draw_caption(Ui *ui, Rect face, const ButtonLook *look, Color ink) {
    TextStyle style = {.size = look->size > 0 ? look->size : 14, .color = ink, .bold = true};
    float icon = look->icon ? style.size * 1.05f : 0, gap = look->icon && look->label ? 9 : 0;
    float text = look->label ? canvas_text_width(ui->canvas, style, look->label) : 0;
    Rect row = rect_centered(face, minf(icon + gap + text, face.w - 8), face.h);
    if (look->flush) row.x = face.x + 13;
    icon_draw(ui->canvas, look->icon, rect_center(rect_cut_left(&row, icon, gap)), icon, ink);
    if (look->label) canvas_text(ui->canvas, row, style, look->label);
}

bool ui_button_with(Ui *ui, Rect box, ButtonLook look) {
    Color color = look.selected ? UI_GOLD : look.color.a > 0 ? look.color : UI_WHITE;
    Color ink = look.disabled ? color_mix(UI_SAND, UI_INK, 0.35f) : UI_INK;
    bool hovered = !look.disabled && ui_hovered(ui, box);
    if (look.disabled) color = UI_SAND;
    if (hovered) color = color_mix(color, COLOR(0xffefb0, 1), look.color.a > 0 ? 0.35f : 0.6f);
    float sunk = look.selected || (hovered && ui_held(ui, box)) ? LIP - 1 : 0;
    float radius = minf(box.h * 0.3f, 16);
    Rect body = {box.x, box.y + sunk, box.w, box.h - sunk};
    Rect face = {box.x, body.y, box.w, box.h - LIP};
    canvas_box(ui->canvas, rect_inset(body, 1, 1), radius, color_mix(color, UI_FADED, 0.4f));
    canvas_box(ui->canvas, rect_inset(face, 1, 1), radius, color);
    canvas_outline(ui->canvas, body, radius, EDGE, ink);
    draw_caption(ui, rect_moved(face, 0, 1), &look, ink);
    ui_tip(ui, box, look.tip ? look.tip : look.label ? NULL : look.name);
    return ui_hotspot(ui, box, look.name ? look.name : look.label) && !look.disabled;
}

const char *ui_words(Ui *ui, const char *key) {
    char *words = ui_format(ui, "%s", key);
    for (char *gap = words; (gap = strchr(gap, '_'));)
        *gap = ' ';
    words[0] = (char)toupper((unsigned char)words[0]);
    return words;
}
