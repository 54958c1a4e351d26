// Each player's plate in a contest: their name and colour, their device, and what its keys do.
#include "app/watch/bout.h"

static const float WIDTH = 250, HEAD = 36, LINE = 26, CAP = 21, PADDING = 8;
static const float RIDDEN_TOP = UI_MARGIN, FRAME = 5;

// Draws a key and what it does at the left of a row, and cuts that off.
static void hint(Ui *ui, Rect *row, const char *key, const char *words) {
    TextStyle style = UI_BOLD(11, .align = ALIGN_CENTER);
    float width = maxf(canvas_text_width(ui->canvas, style, key) + 10, CAP);
    Rect cap = rect_centered(rect_cut_left(row, width, 4), width, CAP);
    ui_slab(ui, cap, 6, UI_WHITE);
    canvas_text(ui->canvas, cap, style, key);
    width = clampf(canvas_text_width(ui->canvas, UI_PLAIN(12), words), 0, maxf(row->w, 0));
    canvas_text(ui->canvas, rect_cut_left(row, width, 7), UI_PLAIN(12), words);
}

static const char *device_name(const WatchSeat *seat, App *app) {
    if (!seat->device) return "Keyboard";
    return app->pad_count > 1 ? ui_format(&app->ui, "Gamepad %d", seat->device) : "Gamepad";
}

// Returns whether its device was clicked.
static bool draw_head(const Watch *watch, const WatchSeat *seat, App *app, Rect head) {
    Ui *ui = &app->ui;
    bool both = seat->player == SEAT_OF_ANYONE, clicked = false;
    ui_slab(ui, head, 12, both ? UI_FADED : team_color(ui, seat->player));
    Rect row = rect_inset(head, 4, 4);
    if (watch_is_shared(watch)) {
        Rect chip = rect_cut_right(&row, 104, 2);
        const char *device = device_name(seat, app);
        if (watch_is_ridden(watch))
            canvas_text(ui->canvas, rect_inset(chip, 6, 0), UI_LOUD(12, .align = ALIGN_RIGHT),
                        device);
        else if (ui_button(ui, chip, .label = device, .icon = ICON_AGAIN, .size = 11,
                           .name = ui_format(ui, "Device of player %d", seat->player + 1),
                           .tip = "Change who plays with what"))
            clicked = true;
    }
    rect_cut_left(&row, 6, 0);
    canvas_text(ui->canvas, row, UI_LOUD(16),
                both ? "Keyboard, for either" : watch_side_name(watch, ui, seat->player));
    return clicked;
}

static void draw_possession(const Watch *watch, const WatchSeat *seat, App *app, Rect row) {
    Ui *ui = &app->ui;
    const char *key = seat_key_label(seat, app, ACTION_POSSESS);
    if (seat->possessing) {
        hint(ui, &row, key, "Let go");
        hint(ui, &row, seat_key_label(seat, app, ACTION_PERSON), "View");
    } else if (!watch_is_marking(watch, seat)) {
        hint(ui, &row, key, "Take over the one you point at");
    } else if (seat->marked != NO_OWNER) {
        hint(ui, &row, key, "Take over");
    } else {
        canvas_text(ui->canvas, row, UI_NOTE(12), "Nobody is left to take over");
    }
}

static void draw_mark(const Watch *watch, const WatchSeat *seat, App *app, Rect row) {
    hint(&app->ui, &row, seat->device ? "←" : seat_key_label(seat, app, ACTION_LEFT), "");
    row.x -= 9;
    hint(&app->ui, &row, seat->device ? "→" : seat_key_label(seat, app, ACTION_RIGHT),
         watch_kind(watch, seat->marked)->name);
}

static void draw_orders(const WatchSeat *seat, App *app, Rect row) {
    icon_draw(app->ui.canvas, ICON_FLAG, rect_center(rect_cut_left(&row, 14, 6)), 13, UI_INK);
    hint(&app->ui, &row, seat_key_label(seat, app, ACTION_ARMY_ATTACK), "Attack");
    hint(&app->ui, &row, seat_key_label(seat, app, ACTION_ARMY_HOLD), "Hold");
    hint(&app->ui, &row, seat_key_label(seat, app, ACTION_ARMY_RALLY), "Rally");
}

// It keeps clear of the onlooker's buttons at the top, and of the gauges at the bottom.
static void draw_plate(Watch *watch, const WatchSeat *seat, App *app) {
    Ui *ui = &app->ui;
    const Customs *customs = &watch->bout.customs;
    bool marking = watch_is_marking(watch, seat) && seat->marked != NO_OWNER;
    float height = HEAD + LINE * (float)(customs->possession + customs->orders + marking) + PADDING;
    bool right = seat->player == watch_team_in_slot(watch, 1);
    Rect box = {right ? ui->screen.w - WIDTH - UI_MARGIN : UI_MARGIN,
                watch_is_ridden(watch) ? RIDDEN_TOP : ui->screen.h - 16 - height, WIDTH, height};
    if (watch_is_ridden(watch) && !watch_is_shared(watch)) box.y += HEAD + UI_GAP; // for the names
    ui_cover(ui, box);
    ui_slab(ui, box, 12, color_fade(UI_PAPER, 0.92f));
    array_push(&ui->landmarks,
               (Landmark){ui_format(ui, "%s plate", device_name(seat, app)), box, true});
    bool clicked = draw_head(watch, seat, app, rect_cut_top(&box, HEAD, 3));
    box = rect_inset(box, PADDING, 0);
    if (marking) draw_mark(watch, seat, app, rect_cut_top(&box, LINE, 0));
    if (customs->possession) draw_possession(watch, seat, app, rect_cut_top(&box, LINE, 0));
    if (customs->orders) draw_orders(seat, app, rect_cut_top(&box, LINE, 0));
    if (clicked) watch_change_device(watch, app, seat->player); // last, since it empties the seat
}

static void draw_fall(const Watch *watch, const WatchSeat *seat, App *app) {
    Ui *ui = &app->ui;
    Vec2 center = rect_center(seat->pane);
    bool alive = watch->show.moment.to->units.items[seat->fallen].alive;
    canvas_box(ui->canvas, seat->pane, 0, COLOR(0x2a1c30, 0.3f));
    canvas_text(ui->canvas, (Rect){seat->pane.x, center.y - 130, seat->pane.w, 40},
                UI_LOUD(30, .align = ALIGN_CENTER),
                alive ? "It has changed sides" : "You have fallen");
    if (seat->marked != NO_OWNER)
        ui_pill(
            ui, (Vec2){{center.x, center.y - 66}},
            ui_format(ui, "%s: fight on as another", seat_key_label(seat, app, ACTION_POSSESS)));
}

static void draw_frames(const Watch *watch, App *app) {
    Ui *ui = &app->ui;
    bool split = watch_is_split(watch);
    for (int half = 0; half <= split; half++) {
        const WatchSeat *seat = watch_viewer(watch, half);
        if (seat->mourning > 0) draw_fall(watch, seat, app);
        canvas_outline(ui->canvas, rect_inset(seat->pane, -1, -1), 0, FRAME + 1,
                       team_color(ui, seat->player));
    }
    if (split) canvas_box(ui->canvas, rect_centered(ui->screen, 4, ui->screen.h + 4), 0, UI_INK);
}

void watch_plates(Watch *watch, App *app) {
    if (!watch->bout.customs.orders && !watch->bout.customs.possession) return;
    if (watch_is_shared(watch) && watch_is_ridden(watch)) draw_frames(watch, app);
    for (const WatchSeat *seat = watch->seats; seat < watch->seats + SEAT_COUNT; seat++)
        if (seat->player != SEAT_OF_NOBODY) draw_plate(watch, seat, app);
}
