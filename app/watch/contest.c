// What a round between two players allows, and how it begins, is decided and is left.
#include "app/watch/bout.h"

static const float QUESTION_WIDTH = 520, QUESTION_HEIGHT = 196;
static const float SETTLING_SECONDS = 1.2f;

typedef struct Question {
    Screen screen;
    Watch *watch;
    bool quitting; // the game too
} Question;

bool watch_is_contested(const Watch *watch) {
    return watch->bout.on && !watch->show.concluded;
}

bool watch_offers(const Watch *watch, Action action) {
    const Bout *bout = &watch->bout;
    bool fighting = watch_is_contested(watch);
    bool orders = fighting && bout->customs.orders;
    switch (action) {
    case ACTION_ARMY_ATTACK:
    case ACTION_ARMY_HOLD:
    case ACTION_ARMY_RALLY:
        return orders;
    case ACTION_TOOL_LOOK:
    case ACTION_TOOL_ORDER:
        return !bout->on || (orders && watch->seat.player != SEAT_OF_NOBODY);
    case ACTION_TOOL_GRAB:
    case ACTION_TOOL_SHOVE:
    case ACTION_TOOL_SMITE:
    case ACTION_TOOL_SPAWN:
    case ACTION_SAME_AGAIN:
        return !bout->on;
    case ACTION_PAUSE:
    case ACTION_STEP:
    case ACTION_SLOWER:
    case ACTION_FASTER:
    case ACTION_SLOW_MOTION:
        return !fighting ||
               !(bout->contest.session || (watch_is_shared(watch) && watch_is_ridden(watch)));
    case ACTION_START:
    case ACTION_REWIND:
    case ACTION_BEST_MOMENT:
    case ACTION_STUDIO:
    case ACTION_KEYFRAME:
    case ACTION_TRIM_START:
    case ACTION_TRIM_END:
        return !fighting;
    default:
        return action < ACTION_POSSESS || !bout->on || (fighting && bout->customs.possession);
    }
}

bool watch_decide(Watch *watch, App *app, const Result *result) {
    Bout *bout = &watch->bout;
    watch_hand_all_back(watch);
    watch_choose(watch, NO_OWNER);
    watch_set_camera(watch, watch->automatic);
    watch->tool = HAND_LOOK;
    bout->settling = SETTLING_SECONDS;
    bout->score = score_after(bout->score, bout->customs.rounds, result->winner);
    if (!bout->broken) bout->contest.decided(bout->contest.context, app, result);
    return bout->contest.session ? result->winner == watch->seat.player : result->winner >= 0;
}

void watch_depart(Watch *watch, App *app) {
    app_close_then(app, &watch->screen, watch->bout.contest.leave, watch->bout.contest.context);
}

const char *contest_cost_of_leaving(Session *session) {
    if (!session) return "The score and both armies will be lost.";
    return session_status(session).player == PLAYER_HOST
               ? "Leaving ends it for both of you, and the code stops working."
               : "You can join again with the same code while the host stays.";
}

static void update_question(Screen *screen, App *app) {
    const Question *question = (Question *)screen;
    Bout *bout = &question->watch->bout;
    Ui *ui = &app->ui;
    Rect room = ui_dialog(ui, question->quitting ? "Quit the game?" : "Leave the match?",
                          QUESTION_WIDTH, QUESTION_HEIGHT, &screen->closed);
    Rect foot = rect_cut_bottom(&room, 46, 0);
    const char *round = question->watch->show.concluded ? "The match is not decided."
                        : bout->contest.session         ? "The round is going on behind this."
                                                        : "The round is not decided.";
    canvas_paragraph(ui->canvas, room, UI_PLAIN(15),
                     ui_format(ui, "%s %s", round, contest_cost_of_leaving(bout->contest.session)));
    screen->closed |= ui_button(ui, rect_cell(foot, 2, foot.h, UI_GAP, 0), .icon = ICON_PLAY,
                                .label = "Fight on", .color = UI_GREEN);
    if (!ui_button(ui, rect_cell(foot, 2, foot.h, UI_GAP, 1), .icon = ICON_LEFT, .color = UI_RED,
                   .label = question->quitting ? "Quit" : "Leave"))
        return;
    watch_depart(question->watch, app);
    app->quitting = question->quitting;
}

static void ask(Watch *watch, App *app, bool quitting) {
    if (app_top(app)->update == update_question) app_close(app, app_top(app));
    Question *question = NEW(Question, 1);
    *question = (Question){{.name = "leaving", .update = update_question}, watch, quitting};
    app_push(app, &question->screen);
}

void watch_leave(Watch *watch, App *app) {
    if (!watch->bout.on)
        app_close(app, &watch->screen);
    else if (!score_is_final(watch->bout.score, watch->bout.customs.rounds) &&
             !(watch->show.concluded && watch->bout.status.phase == PHASE_ENDED))
        ask(watch, app, false);
    else
        watch_depart(watch, app);
}

static void leave(Screen *screen, App *app) {
    watch_leave((Watch *)screen, app);
}

static bool may_quit(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    bool asking = watch_is_contested(watch) && !watch->bout.broken;
    if (asking) ask(watch, app, true);
    return !asking;
}

static void chronicle_unseen(void *context, const Snapshot *snapshot) {
    Showing *show = context;
    chronicle_observe(&show->chronicle, show->assets, snapshot);
}

void watch_contest(App *app, const BattleDef *def, const Contest *contest) {
    Watch *watch = watch_create((WatchOptions){0});
    Customs customs = *terms_customs(contest->terms);
    Bout *bout = &watch->bout;
    *bout = (Bout){.on = true, .contest = *contest, .customs = customs};
    bout->score = bout->contest.score = score_going_on(contest->score, customs.rounds);
    watch->screen.leave = leave;
    watch->screen.may_quit = may_quit;
    if (contest->session) {
        bout->status = session_status(contest->session);
        watch->team = watch->seat.player = bout->status.player;
        watch->screen.relentless = true;
    }
    watch_begin(watch, app, def,
                match_create_round(def, app->options.threads, contest->lockstep, chronicle_unseen,
                                   &watch->show));
    watch->show.catalog = terms_catalog(contest->terms);
    app_push(app, &watch->screen);
}
