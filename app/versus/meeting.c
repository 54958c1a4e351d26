// A match's life, and its way from act to act.
#include "app/edit/editor.h"
#include "app/versus/screen.h"

#include <stdio.h>

static const float LEAVE_WIDTH = 116, LEAVE_HEIGHT = 44;

typedef struct Leaving {
    Screen screen;
    Meeting *meeting;
} Leaving;

void meeting_begin(Meeting *meeting, App *app, Act act) {
    for (int i = 1; i < app->screens.count; i++)
        if (app->screens.items[i - 1] == &meeting->screen) app_close(app, app->screens.items[i]);
    meeting->act = act;
    meeting->age = 0;
    if (act != ACT_CURTAIN) return;
    // What the last player was told may speak of their army.
    notices_hush(&app->notices);
    errors_free(&app->notices.errors);
}

const char *meeting_round_text(const Meeting *meeting, Ui *ui) {
    int rounds = terms_customs(meeting->terms)->rounds;
    if (rounds == 1) return "One round";
    return ui_format(ui, "Round %d of %d", meeting->score.played + 1, rounds);
}

void meeting_reveal(Meeting *meeting, App *app, const BattleDef *battle) {
    meeting_begin(meeting, app, ACT_REVEAL);
    meeting->battle = battle;
    parade_set(&meeting->parade, battle);
    parade_look(&meeting->parade, app, PLAYER_HOST);
    meeting->parade.rig.now = meeting->parade.rig.goal;
    sound_play(app->sound, SOUND_UNLOCK);
}

static void on_verdict(void *context, App *app, const Result *result) {
    (void)app;
    ((Meeting *)context)->winner = result->winner;
}

static void on_going_on(void *context, App *app) {
    Meeting *meeting = context;
    if (meeting->session) {
        meeting->fought = meeting->round;
        meeting_begin(meeting, app, ACT_BETWEEN);
        return;
    }
    int rounds = terms_customs(meeting->terms)->rounds;
    meeting->score = score_going_on(score_after(meeting->score, rounds, meeting->winner), rounds);
    meeting->round++;
    meeting->player = PLAYER_HOST;
    meeting_begin(meeting, app, ACT_CURTAIN);
}

static void on_leaving(void *context, App *app) {
    app_close(app, context);
}

static void on_inviting(void *context, App *app) {
    invitation_open(context, app);
}

void meeting_fight(Meeting *meeting, App *app) {
    Session *session = meeting->session;
    meeting_begin(meeting, app, ACT_FIGHTING);
    parade_free(&meeting->parade);
    meeting->contest =
        (Contest){.names = {meeting->names[0], meeting->names[1]},
                  .terms = meeting->terms,
                  .score = meeting->score,
                  .session = session,
                  .lockstep = session ? session_fight(session, meeting->round) : NULL,
                  .decided = on_verdict,
                  .go_on = on_going_on,
                  .leave = on_leaving,
                  .invite = session && meeting->player == PLAYER_HOST ? on_inviting : NULL,
                  .context = meeting};
    watch_contest(app, meeting->battle, &meeting->contest);
}

static void update_leaving(Screen *screen, App *app) {
    Meeting *meeting = ((Leaving *)screen)->meeting;
    Answer answer = editor_ask(app, "Leave the match?", contest_cost_of_leaving(meeting->session),
                               (ButtonLook){.label = "Stay"},
                               (ButtonLook){.label = "Leave", .icon = ICON_LEFT, .color = UI_RED});
    screen->closed |= answer != ANSWER_NONE;
    if (answer == ANSWER_YES) app_close(app, &meeting->screen);
}

void meeting_leave(Meeting *meeting, App *app) {
    Leaving *leaving = NEW(Leaving, 1);
    *leaving = (Leaving){{.name = "leave question", .update = update_leaving}, meeting};
    app_push(app, &leaving->screen);
}

void meeting_leave_button(Meeting *meeting, App *app) {
    Ui *ui = &app->ui;
    Rect box = {UI_MARGIN, UI_MARGIN, LEAVE_WIDTH, LEAVE_HEIGHT};
    if (ui_button(ui, box, .icon = ICON_LEFT, .label = "Leave") ||
        ui->input->key == GLFW_KEY_ESCAPE)
        meeting_leave(meeting, app);
}

static void update(Screen *screen, App *app) {
    Meeting *meeting = (Meeting *)screen;
    // The screen of this act has gone without a word, as when a fight cannot start.
    if (meeting->act == ACT_PLACING || meeting->act == ACT_FIGHTING) {
        app_close(app, screen);
        return;
    }
    if (meeting->session) remote_follow(meeting, app);
    meeting->age += app->elapsed;
    if (meeting->act == ACT_CURTAIN)
        meeting_curtain(meeting, app);
    else if (meeting->act == ACT_REVEAL)
        meeting_ceremony(meeting, app);
    else if (meeting->act == ACT_BETWEEN)
        remote_waiting_card(meeting, app);
    else if (meeting->act == ACT_ENDED)
        remote_ending_card(meeting, app);
}

static void draw(Screen *screen, App *app) {
    Meeting *meeting = (Meeting *)screen;
    if (!meeting->parade.assets) parade_set(&meeting->parade, terms_field(meeting->terms));
    parade_draw(&meeting->parade, app);
}

static void release(Screen *screen, App *app) {
    (void)app;
    Meeting *meeting = (Meeting *)screen;
    parade_free(&meeting->parade);
    arena_free(&meeting->battle_arena);
    for (int player = 0; player < PLAYERS; player++)
        arena_free(&meeting->army_arenas[player]);
    if (meeting->session) session_destroy(meeting->session);
    terms_destroy(meeting->own_terms);
}

static bool lacks(const Screen *screen, Action action) {
    (void)screen;
    return action == ACTION_OPEN || action == ACTION_SAVE;
}

Meeting *meeting_push(App *app, const Terms *terms) {
    Meeting *meeting = NEW(Meeting, 1);
    meeting->screen = (Screen){
        .name = "match", .update = update, .draw = draw, .release = release, .lacks = lacks};
    meeting->terms = terms;
    app_push(app, &meeting->screen);
    return meeting;
}

void meeting_open_local(App *app, Terms *terms, const char *const names[PLAYERS]) {
    Meeting *meeting = meeting_push(app, terms);
    meeting->own_terms = terms;
    for (int player = 0; player < PLAYERS; player++) {
        snprintf(meeting->names[player], PLAYER_NAME_SIZE, "%s", names[player]);
        meeting->armies[player] = army_suggested(terms, player);
    }
    meeting_begin(meeting, app, ACT_CURTAIN);
}
