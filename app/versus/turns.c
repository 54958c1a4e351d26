// A player's turn on the placing screen.
#include "app/versus/screen.h"

#include <string.h>

static const float PANEL_WIDTH = 250, PANEL_HEIGHT = 136, LINE = 19;

// Online no curtain follows a verdict, and a second press of its key would be a final Ready.
static const float DEAF_SECONDS = 1;

static const char *rival_state(const Meeting *meeting) {
    const SessionStatus *status = &meeting->status;
    if (meeting->session && !status->connected)
        return !status->met ? "Not here yet" : status->dropped ? "Has dropped out" : "Has left";
    if (meeting->turn.rival_ready) return "Ready";
    return meeting->session ? "Placing…" : "Places next";
}

static void describe(Meeting *meeting) {
    Turn *turn = &meeting->turn;
    const bool *ready = meeting->status.ready;
    turn->sealed = meeting->session && ready[turn->team];
    turn->rival_ready = meeting->session ? ready[1 - turn->team] : turn->team == PLAYER_GUEST;
    turn->rival = rival_state(meeting);
}

static void follow(void *context, App *app) {
    Meeting *meeting = context;
    meeting->age += app->elapsed;
    if (meeting->session && meeting->age < DEAF_SECONDS) app_key(app, ACTION_START);
    if (meeting->session) remote_follow(meeting, app);
    describe(meeting);
}

static const char *liberties(const Customs *customs) {
    if (customs->orders)
        return customs->possession ? "Orders and possession" : "Orders, but no possession";
    return customs->possession ? "Possession, but no orders" : "No orders or possession";
}

static void panel(void *context, App *app, Rect column) {
    Meeting *meeting = context;
    Ui *ui = &app->ui;
    const BattleDef *field = terms_field(meeting->terms);
    column = rect_cut_right(&column, PANEL_WIDTH, 0);
    Rect room = ui_panel(ui, rect_cut_top(&column, PANEL_HEIGHT, UI_GAP + 2));
    canvas_text(ui->canvas, rect_cut_top(&room, 24, 6), UI_BOLD(17, .align = ALIGN_CENTER),
                meeting_round_text(meeting, ui));
    versus_score(ui, rect_cut_top(&room, 34, 10), meeting, meeting->score);
    TextStyle style = UI_NOTE(13, .align = ALIGN_CENTER);
    canvas_text(ui->canvas, rect_cut_top(&room, LINE, 0), style,
                ui_format(ui, "%s · %s", field->map.def->name, field->rules.def->name));
    canvas_text(ui->canvas, room, style, liberties(terms_customs(meeting->terms)));
    if (meeting->session) remote_panel(meeting, app, column);
}

bool meeting_keep_army(Meeting *meeting, Army army, Errors *errors) {
    int player = meeting->player;
    Arena arena = {0};
    const char *text = army_text(meeting->terms, army, &arena);
    if (!army_parse(meeting->terms, player, "your army", text, strlen(text), &army, &arena,
                    errors)) {
        arena_free(&arena);
        return false;
    }
    arena_free(&meeting->army_arenas[player]);
    meeting->army_arenas[player] = arena;
    meeting->armies[player] = army;
    return true;
}

static void ready(void *context, App *app, PlacementDef *blocks, int count) {
    Meeting *meeting = context;
    Errors errors = {0};
    if (meeting_keep_army(meeting, (Army){blocks, count}, &errors) && meeting->session)
        session_ready(meeting->session, meeting->armies[meeting->player], &errors);
    errors.warnings.count = 0;
    if (!notices_report(&app->notices, "This army cannot fight", &errors)) {
        sound_play(app->sound, SOUND_REFUSE);
        return;
    }
    if (meeting->session) {
        meeting->turn.sealed = true;
        return;
    }
    meeting->player++;
    meeting_begin(meeting, app, ACT_CURTAIN);
}

static void leave(void *context, App *app) {
    meeting_leave(context, app);
}

void meeting_place(Meeting *meeting, App *app) {
    int player = meeting->player;
    meeting_begin(meeting, app, ACT_PLACING);
    meeting->turn = (Turn){.team = player,
                           .ground = terms_ground(meeting->terms, player),
                           .names = {meeting->names[0], meeting->names[1]},
                           .secret = !meeting->session,
                           .follow = follow,
                           .panel = panel,
                           .ready = ready,
                           .leave = leave};
    describe(meeting);
    Level level = {.catalog = terms_catalog(meeting->terms),
                   .battle = terms_field(meeting->terms),
                   .turn = &meeting->turn,
                   .context = meeting};
    level.roster = terms_roster(meeting->terms, &level.roster_count);
    place_turn(app, &level, meeting->armies[player].items, meeting->armies[player].count);
}
