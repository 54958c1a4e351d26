// What a contest online tells of the other player and the line: waiting, catching up and the end.
#include "app/watch/bout.h"
#include "system/clock.h"

static const float BANNER_WIDTH = 470, BANNER_HEIGHT = 76, BANNER_TOP = 124, SPINNER = 44;
static const float NOTICE_SECONDS = 3; // for which each has the screen before the next
static const float ENDING_WIDTH = 680, ROUND_THE_TEXT = 160;
static const float INVITE_WIDTH = 100, RIVAL_TOP = 112;

typedef struct Farewell {
    Screen screen;
    Watch *watch;
} Farewell;

static void update_farewell(Screen *screen, App *app) {
    static const char *const titles[] = {[ENDING_REFUSED] = "The match is stopped",
                                         [ENDING_LOST] = "The connection is lost",
                                         [ENDING_LEFT] = "The match is over",
                                         [ENDING_MISMATCH] = "The two battles differ"};
    Watch *watch = ((Farewell *)screen)->watch;
    const SessionStatus *status = &watch->bout.status;
    Ui *ui = &app->ui;
    bool closed = false;
    float height =
        canvas_paragraph_height(ui->canvas, ENDING_WIDTH - 44, UI_PLAIN(15), status->why);
    Rect room =
        ui_dialog(ui, titles[status->ending], ENDING_WIDTH, ROUND_THE_TEXT + height, &closed);
    Rect foot = rect_cut_bottom(&room, 46, 0);
    canvas_paragraph(ui->canvas, room, UI_PLAIN(15), status->why);
    array_push(&ui->landmarks, (Landmark){status->why, room, true});
    if (ui_button(ui, rect_cell(foot, 3, foot.h, UI_GAP, 0), .icon = ICON_SAVE,
                  .label = "Save replay"))
        watch_save_replay(watch, app);
    if (ui_button(ui, rect_cell(foot, 3, foot.h, UI_GAP, 1), .icon = ICON_SWORDS,
                  .label = "Save battle"))
        watch_save_fight(watch, app);
    closed |= ui_button(ui, rect_cell(foot, 3, foot.h, UI_GAP, 2), .icon = ICON_LEFT,
                        .label = "Leave", .color = UI_GREEN);
    if (closed) watch_depart(watch, app);
}

// Whoever is behind may still finish a fight that the other has finished and left.
static void notice_the_end(Watch *watch, App *app, MatchReport report) {
    Bout *bout = &watch->bout;
    if (bout->broken || bout->status.phase != PHASE_ENDED ||
        !(report.stopped || bout->status.ending == ENDING_MISMATCH))
        return;
    bout->broken = true;
    notices_hush(&app->notices);
    watch_hand_all_back(watch);
    if (watch->show.trim.saving) capture_abandon(&app->capture);
    Farewell *farewell = NEW(Farewell, 1);
    *farewell = (Farewell){{.name = "farewell", .update = update_farewell}, watch};
    app_push(app, &farewell->screen);
}

void watch_heed_session(Watch *watch, App *app) {
    Bout *bout = &watch->bout;
    char notice[SESSION_TEXT_SIZE];
    double now = clock_seconds();
    if (app->elapsed <= 0) return;
    bout->status = session_status(bout->contest.session);
    bout->pace = lockstep_pace(bout->contest.lockstep);
    MatchReport report = match_report(watch->show.match);
    notice_the_end(watch, app, report);
    if (now > bout->noticed + NOTICE_SECONDS &&
        session_take_notice(bout->contest.session, notice)) {
        notices_say(&app->notices, "%s", notice);
        bout->noticed = now;
    }
    Headway headway = {(double)bout->pace.tick * TICK_SECONDS, report.waited, bout->pace.waited,
                       bout->status.connected};
    // The frame's own time is cut short when it is slow, and is a clip's while one is filmed.
    if (!watch->show.moment.to || report.catching_up || report.hash || bout->broken)
        bout->holdup = (Holdup){.last = headway};
    else
        holdup_observe(&bout->holdup, headway, (float)(now - bout->heeded));
    bout->heeded = now;
}

static Rect draw_banner(Ui *ui, const char *title, Color color) {
    Rect box = {(ui->screen.w - BANNER_WIDTH) / 2, BANNER_TOP, BANNER_WIDTH, BANNER_HEIGHT};
    Rect room = ui_panel(ui, box);
    Vec2 center = rect_center(rect_cut_left(&room, SPINNER, 14));
    float turn = 0.8f * ui->seconds - floorf(0.8f * ui->seconds);
    canvas_arc(ui->canvas, center, SPINNER / 2, 8, 0, 1, UI_SAND);
    canvas_arc(ui->canvas, center, SPINNER / 2, 8, turn, turn + 0.3f, color);
    canvas_text(ui->canvas, rect_cut_top(&room, 28, 2), UI_BOLD(19), title);
    array_push(&ui->landmarks, (Landmark){title, box, true});
    return room;
}

void watch_catching_up(const Watch *watch, Ui *ui) {
    const Pace *pace = &watch->bout.pace;
    Rect room = draw_banner(ui, "Catching up with the fight", team_color(ui, watch->seat.player));
    canvas_text(ui->canvas, rect_cut_right(&room, 104, UI_GAP), UI_NOTE(13, .align = ALIGN_RIGHT),
                ui_format(ui, "%s of %s", watch_time_text(ui, (float)pace->tick * TICK_SECONDS),
                          watch_time_text(ui, (float)(pace->tick + pace->backlog) * TICK_SECONDS)));
    ui_meter(ui, rect_inset(room, 0, 4),
             (float)pace->tick / (float)maxi(pace->tick + pace->backlog, 1), UI_GREEN);
}

static const char *excuse(const Bout *bout, bool dropped) {
    if (dropped)
        return bout->status.player == PLAYER_HOST ? "They may rejoin, and the fight waits for them."
                                                  : "Calling again. The fight waits.";
    return bout->pace.tick <= bout->pace.delay ? "They are still looking over the armies."
                                               : "Their computer or the line has stalled.";
}

static void offer_invitation(const Contest *contest, App *app) {
    Rect box = {(app->ui.screen.w + BANNER_WIDTH) / 2 + UI_GAP, BANNER_TOP, INVITE_WIDTH,
                BANNER_HEIGHT};
    if (contest->invite && ui_button(&app->ui, rect_centered(box, box.w, UI_ROW), .label = "Invite",
                                     .icon = ICON_SPEECH, .tip = "Show the address and the code"))
        contest->invite(contest->context, app);
}

static void draw_holdup(const Watch *watch, Ui *ui, Vec2 pill) {
    const Bout *bout = &watch->bout;
    Culprit culprit = bout->holdup.culprit;
    int other = 1 - watch->seat.player;
    const char *name = watch_side_name(watch, ui, other);
    if (culprit >= CULPRIT_STALLED) {
        bool dropped = culprit == CULPRIT_DROPPED;
        Rect room = draw_banner(ui,
                                ui_format(ui,
                                          !dropped               ? "Waiting for %s"
                                          : bout->status.dropped ? "%s has dropped out"
                                                                 : "%s has left",
                                          name),
                                team_color(ui, other));
        if (bout->pace.waited >= 2)
            canvas_text(ui->canvas, rect_cut_right(&room, 44, 0), UI_BOLD(14, .align = ALIGN_RIGHT),
                        watch_time_text(ui, (float)bout->pace.waited));
        canvas_text(ui->canvas, room, UI_NOTE(14), excuse(bout, dropped));
        return;
    }
    // A fight that only runs slow can still be played, so nothing covers it.
    float percent = 5 * roundf(20 * (1 - bout->holdup.lag));
    if (culprit == CULPRIT_SLOW)
        ui_pill(ui, pill, ui_format(ui, "Waiting for %s: running at %.0f%% speed", name, percent));
    if (culprit == CULPRIT_SELF)
        ui_pill(ui, pill,
                ui_format(ui, "This computer is slowing the fight, to %.0f%% speed", percent));
}

void watch_line_state(const Watch *watch, App *app) {
    const Bout *bout = &watch->bout;
    Ui *ui = &app->ui;
    draw_holdup(watch, ui, (Vec2){{ui->screen.w / 2, WATCH_UNDER_SCORE}});
    if (bout->holdup.culprit >= CULPRIT_STALLED && app_top(app) == &watch->screen)
        app->notices.room = (Rect){0, BANNER_TOP + BANNER_HEIGHT, ui->screen.w, 0};
    if (bout->holdup.culprit == CULPRIT_DROPPED && !watch_is_ridden(watch))
        offer_invitation(&bout->contest, app);
    if (app->hidden || !bout->status.connected) return;
    const char *text = ui_format(ui, "Ping %.0f ms", 1e3 * bout->status.round_trip);
    if (bout->customs.orders || bout->customs.possession)
        text =
            ui_format(ui, "%s · input delay %.0f ms", text, 1e3 * bout->pace.delay * TICK_SECONDS);
    Rect corner = {0, ui->screen.h - 15, ui->screen.w - UI_MARGIN, 14};
    canvas_text(ui->canvas, corner, UI_LOUD(10, .align = ALIGN_RIGHT), text);
}

void watch_rival_state(const Watch *watch, App *app) {
    const SessionStatus *status = &watch->bout.status;
    Ui *ui = &app->ui;
    int other = 1 - watch->seat.player;
    bool gone = status->phase == PHASE_ENDED || !status->connected;
    bool waiting = status->phase == PHASE_PLACING && status->ready[other];
    if (app->hidden || !(gone || waiting)) return;
    const char *name = watch_side_name(watch, ui, other);
    const char *text =
        ui_format(ui, "%s %s", name, gone ? "is no longer here" : "is ready for more");
    TextStyle style = UI_LOUD(15, .align = ALIGN_CENTER);
    Rect box = {UI_MARGIN, watch->show.verdict_open ? UI_MARGIN : RIVAL_TOP,
                canvas_text_width(ui->canvas, style, text) + 2 * UI_MARGIN, UI_ROW};
    ui_slab(ui, box, 12, gone ? UI_FADED : team_color(ui, other));
    canvas_text(ui->canvas, box, style, text);
    array_push(&ui->landmarks, (Landmark){text, box, true});
}
