#include "app/ui/notices.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_SHOWN = 4 };

static const float REMARK_SECONDS = 2.5f, SECONDS_PER_BYTE = 0.03f, TOP = 96, ERRORS_WIDTH = 680;
static const float PILL_ROOM = 28; // round the line of a remark

void notices_say(Notices *notices, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notices->remark, sizeof notices->remark, format, arguments);
    va_end(arguments);
    notices->remark_age = 0;
}

void notices_hush(Notices *notices) {
    notices->remark[0] = 0;
}

bool notices_report(Notices *notices, const char *heading, Errors *errors) {
    bool none = !errors->messages.count;
    bool elsewhere = notices->heading && strcmp(heading, notices->heading) != 0;
    if (none && elsewhere && (!errors->warnings.count || notices->errors.messages.count)) {
        errors_free(errors);
        return true;
    }
    errors_free(&notices->errors);
    notices->errors = *errors;
    notices->heading = heading;
    *errors = (Errors){0};
    return none;
}

void notices_drop_warnings(Notices *notices) {
    if (!notices->errors.messages.count) errors_free(&notices->errors);
}

void notices_intercept(Notices *notices, Input *input) {
    if (!input->buttons[BUTTON_LEFT].pressed || !rect_has(notices->errors_box, input->pointer))
        return;
    errors_free(&notices->errors);
    input_forget_presses(input);
}

static int line_count(const Errors *errors) {
    return errors->messages.count + errors->warnings.count;
}

// The errors come before the warnings.
static const char *errors_text(const Errors *errors, Ui *ui) {
    const char *text = "";
    for (int i = 0, warning = 0; i < mini(line_count(errors), MOST_SHOWN); i++)
        text = ui_format(ui, "%s%s%s", text, i ? "\n" : "",
                         i < errors->messages.count ? errors->messages.items[i]
                                                    : errors->warnings.items[warning++]);
    if (line_count(errors) <= MOST_SHOWN) return text;
    return ui_format(ui, "%s\nand %d more", text, line_count(errors) - MOST_SHOWN);
}

static Rect draw_errors(const Notices *notices, Ui *ui) {
    const char *text = errors_text(&notices->errors, ui);
    bool refused = notices->errors.messages.count;
    float height = canvas_paragraph_height(ui->canvas, ERRORS_WIDTH - 32, UI_PLAIN(13), text) + 58;
    Rect box = {(ui->screen.w - ERRORS_WIDTH) / 2, TOP - 16, ERRORS_WIDTH, height};
    ui_slab(ui, box, 14, color_mix(refused ? UI_RED : UI_GOLD, UI_WHITE, 0.75f));
    Rect room = rect_inset(box, 16, 12), head = rect_cut_top(&room, 26, 6);
    icon_draw(ui->canvas, ICON_CLOSE, rect_center(rect_cut_right(&head, 16, 0)), 14, UI_INK);
    canvas_text(ui->canvas, head, UI_BOLD(16),
                refused ? notices->heading : "Loaded, with warnings");
    canvas_paragraph(ui->canvas, room, UI_PLAIN(13), text);
    return box;
}

void notices_draw(Notices *notices, Ui *ui, float elapsed) {
    notices->errors_box = line_count(&notices->errors) ? draw_errors(notices, ui) : (Rect){0};
    Rect room = notices->room;
    notices->room = (Rect){0};
    notices->remark_age += elapsed;
    float life = REMARK_SECONDS + SECONDS_PER_BYTE * (float)strlen(notices->remark);
    if (!*notices->remark || notices->remark_age > life) return;
    float drop = 12 * expf(-notices->remark_age * 14);
    Vec2 at = {{ui->screen.w / 2, TOP + 10 + notices->errors_box.h}};
    if (room.w > 0) at.y = maxf(at.y, room.y + PILL_ROOM);
    if (canvas_text_width(ui->canvas, UI_BOLD(14), notices->remark) + 2 * PILL_ROOM < room.w)
        at.x = rect_center(room).x;
    at.y -= drop;
    ui_pill(ui, at, notices->remark);
}

void notices_free(Notices *notices) {
    errors_free(&notices->errors);
}
