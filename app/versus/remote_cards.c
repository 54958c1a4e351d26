// What an online match says of its session.
#include "app/versus/screen.h"
#include "base/files.h"

static const float CARD_WIDTH = 560, COLUMN_WIDTH = 250, FOOT = 48;
static const float TIDING_SECONDS = 15, FAIR_PING_MS = 120, POOR_PING_MS = 300;

static bool offers_data(const Meeting *meeting) {
    return meeting->player == PLAYER_GUEST && !meeting->data_kept &&
           terms_bring_data(meeting->terms);
}

static void keep_data(Meeting *meeting, App *app) {
    Ui *ui = &app->ui;
    Errors errors = {0};
    const char *path =
        folders_fresh_path(&ui->arena, app->folders.mods,
                           ui_format(ui, "From %s", meeting->names[PLAYER_HOST]), ".zip");
    meeting->data_kept =
        folders_prepare(path, &errors) && terms_install(meeting->terms, path, &errors);
    if (!notices_report(&app->notices, "The host's data was not kept", &errors)) return;
    app_reload(app);
    notices_say(&app->notices, "Kept as the mod \"%s\", which you can switch off in the menu",
                path_name(path));
}

static void keep_button(Meeting *meeting, App *app, Rect box) {
    if (ui_button(
            &app->ui, box, .icon = ICON_SAVE, .label = "Keep as a pack",
            .tip =
                "Put the host's units and maps among your mods, where they may replace your own"))
        keep_data(meeting, app);
}

static void run_connection(Meeting *meeting, App *app, Rect row) {
    Ui *ui = &app->ui;
    const SessionStatus *status = &meeting->status;
    if (meeting->player == PLAYER_HOST &&
        ui_button(ui, rect_cut_right(&row, 88, 4), .label = "Invite", .icon = ICON_SPEECH,
                  .size = 13, .tip = "Show the address and the code"))
        invitation_open(meeting, app);
    float ping = (float)status->round_trip * 1000;
    Color light = !status->connected    ? UI_SAND
                  : ping < FAIR_PING_MS ? UI_GREEN
                  : ping < POOR_PING_MS ? UI_GOLD
                                        : UI_RED;
    Vec2 lamp = rect_center(rect_cut_left(&row, 16, 6));
    canvas_disc(ui->canvas, lamp, 7, UI_INK);
    canvas_disc(ui->canvas, lamp, 5, light);
    const char *text = !status->connected
                           ? meeting->player == PLAYER_HOST ? "No guest" : "Calling again…"
                       : ping > 0 ? ui_format(ui, "Ping %.0f ms", ceilf(ping))
                                  : "Connected";
    canvas_text(ui->canvas, row, UI_BOLD(13), text);
}

void remote_panel(Meeting *meeting, App *app, Rect column) {
    static const char offer[] =
        "The host's own units or maps came with this match. They are not installed.";
    Ui *ui = &app->ui;
    run_connection(meeting, app,
                   rect_inset(ui_panel(ui, rect_cut_top(&column, 50, UI_GAP + 2)), 0, -4));
    if (offers_data(meeting)) {
        versus_note(ui, &column, UI_GOLD, offer);
        keep_button(meeting, app,
                    rect_moved(rect_cut_top(&column, UI_ROW, UI_GAP / 2), 0, -UI_GAP / 2));
    }
    for (Tiding *tiding = meeting->tidings; tiding < meeting->tidings + MOST_TIDINGS; tiding++) {
        if (!*tiding->text || ui->seconds > tiding->heard + TIDING_SECONDS) break;
        if (versus_note_height(ui, column.w, tiding->text) <= column.h)
            versus_note(ui, &column, UI_SAND, tiding->text);
        else if (!tiding->shown)
            notices_say(&app->notices, "%s", tiding->text);
        tiding->shown = true;
    }
}

void remote_waiting_card(Meeting *meeting, App *app) {
    Ui *ui = &app->ui;
    Rect room = rect_inset(ui_panel(ui, rect_centered(ui->screen, CARD_WIDTH, 72)), 12, 0);
    versus_progress(
        ui, room,
        ui_format(ui, "Waiting for %s to finish the round", meeting->names[1 - meeting->player]));
    Rect column = rect_inset(ui->screen, UI_MARGIN, UI_MARGIN);
    remote_panel(meeting, app, rect_cut_right(&column, COLUMN_WIDTH, 0));
    meeting_leave_button(meeting, app);
}

void remote_ending_card(Meeting *meeting, App *app) {
    static const float ROUND_THE_REASON = 206;
    Ui *ui = &app->ui;
    const SessionStatus *status = &meeting->status;
    float height = versus_note_height(ui, CARD_WIDTH - VERSUS_DIALOG_RIM, status->why);
    bool closed = false;
    Rect room =
        ui_dialog(ui, "The match has ended", CARD_WIDTH, ROUND_THE_REASON + height, &closed);
    Rect foot = rect_cut_bottom(&room, FOOT, UI_GAP);
    versus_score(ui, rect_cut_top(&room, 38, 14), meeting, status->score);
    versus_note(ui, &room, status->ending == ENDING_LEFT ? UI_GOLD : UI_RED, status->why);
    if (offers_data(meeting)) keep_button(meeting, app, rect_cut_left(&foot, foot.w / 2, UI_GAP));
    if (ui_button(ui, foot, .icon = ICON_CHECK, .label = "OK", .color = UI_GREEN, .size = 16) ||
        closed)
        app_close(app, &meeting->screen);
}
