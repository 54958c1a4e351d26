// Small things that several of a match's screens draw.
#include "app/versus/screen.h"
#include "base/plain.h"

#include <stdio.h>
#include <string.h>

static const Vec2 NOTE_PADDING = {{12, 9}};
static const float NOTE_SIZE = 13, WHEEL_RADIUS = 10, WHEEL_TURNS_A_SECOND = 0.9f;

void versus_paste(App *app, char *text, size_t size) {
    const char *line = glfwGetClipboardString(NULL);
    line = line ? line + strspn(line, " \t\r\n") : "";
    size_t length = strcspn(line, "\t\r\n");
    while (length && line[length - 1] == ' ')
        length--;
    if (length && length < size) {
        snprintf(text, size, "%.*s", (int)length, line);
        plain_in_place(text);
        return;
    }
    notices_say(&app->notices, length ? "What is on the clipboard is too long for this"
                                      : "There is nothing to paste");
    sound_play(app->sound, SOUND_REFUSE);
}

void versus_field(App *app, Rect box, const char *name, const char *blank, char *text,
                  size_t size) {
    Ui *ui = &app->ui;
    if (ui->focus == text && ui->input->key == GLFW_KEY_V && input_control(ui->input))
        versus_paste(app, text, size);
    ui_text_field(ui, box, name, text, size);
    if (!*text) canvas_text(ui->canvas, rect_inset(box, 16, 0), UI_NOTE(15), blank);
}

void versus_progress(Ui *ui, Rect row, const char *text) {
    Vec2 hub = rect_center(rect_cut_left(&row, 2 * WHEEL_RADIUS, 10));
    float turn = fmodf(ui->seconds * WHEEL_TURNS_A_SECOND, 1);
    canvas_arc(ui->canvas, hub, WHEEL_RADIUS, 4, 0, 1, UI_SAND);
    canvas_arc(ui->canvas, hub, WHEEL_RADIUS, 4, turn, turn + 0.3f, UI_FADED);
    canvas_text(ui->canvas, row, UI_BOLD(15), text);
}

float versus_note_height(Ui *ui, float width, const char *text) {
    return 2 * NOTE_PADDING.y + canvas_paragraph_height(ui->canvas, width - 2 * NOTE_PADDING.x,
                                                        UI_PLAIN(NOTE_SIZE), text);
}

void versus_note(Ui *ui, Rect *room, Color tint, const char *text) {
    float height = minf(versus_note_height(ui, room->w, text), room->h);
    if (height <= 2 * NOTE_PADDING.y) return;
    Rect box = rect_cut_top(room, height, UI_GAP);
    Rect inside = rect_inset(box, NOTE_PADDING.x, NOTE_PADDING.y);
    ui_cover(ui, box);
    array_push(&ui->landmarks, (Landmark){ui_format(ui, "%s", text), box, .hidden = true});
    ui_slab(ui, box, 12, color_mix(tint, UI_WHITE, 0.72f));
    Rect outer = canvas_clip(ui->canvas, rect_inset(inside, -2, -2));
    canvas_paragraph(ui->canvas, inside, UI_PLAIN(NOTE_SIZE), text);
    canvas_clip(ui->canvas, outer);
}

void versus_score(Ui *ui, Rect row, const Meeting *meeting, Score score) {
    float half = (row.w - 4) / 2, size = row.h / 2;
    for (int player = 0; player < PLAYERS; player++) {
        Rect side = rect_cut_left(&row, half, 4);
        Rect badge = (player ? rect_cut_left : rect_cut_right)(&side, row.h, 6);
        ui_slab(ui, badge, 9, team_color(ui, player));
        canvas_text(ui->canvas, badge, UI_LOUD(size, .align = ALIGN_CENTER),
                    ui_format(ui, "%d", score.wins[player]));
        canvas_text(ui->canvas, side,
                    UI_BOLD(size * 0.85f, .align = player ? ALIGN_LEFT : ALIGN_RIGHT),
                    meeting->names[player]);
    }
}
