// An online match follows its session.
#include "app/versus/screen.h"

#include <stdio.h>
#include <string.h>

SessionOptions remote_options(App *app, Address address, const char *code, const char *name) {
    return (SessionOptions){.address = address,
                            .code = code,
                            .name = name,
                            .catalog = app->content.catalog,
                            .evidence =
                                folders_path(&app->ui.arena, app->folders.data, "mismatches", "")};
}

static void take_tidings(Meeting *meeting, const App *app) {
    Tiding tiding = {.heard = app->ui.seconds};
    while (session_take_notice(meeting->session, tiding.text)) {
        memmove(meeting->tidings + 1, meeting->tidings, sizeof(Tiding[MOST_TIDINGS - 1]));
        meeting->tidings[0] = tiding;
    }
}

// One who comes in on a fight has no time for a ceremony.
static void take_up_round(Meeting *meeting, App *app) {
    const SessionStatus *status = &meeting->status;
    meeting->round = status->round;
    meeting->score = score_going_on(status->score, terms_customs(meeting->terms)->rounds);
    if (status->phase == PHASE_PLACING) {
        meeting_place(meeting, app);
        return;
    }
    meeting->battle = lockstep_def(session_fight(meeting->session, meeting->round));
    meeting_fight(meeting, app);
}

void remote_follow(Meeting *meeting, App *app) {
    if (meeting->act == ACT_ENDED) return;
    meeting->status = session_status(meeting->session);
    memcpy(meeting->names, meeting->status.names, sizeof meeting->names);
    const SessionStatus *status = &meeting->status;
    Lockstep *fight = session_fight(meeting->session, status->round);
    bool open = status->phase == PHASE_PLACING || fight;
    if (status->phase == PHASE_ENDED)
        meeting_begin(meeting, app, ACT_ENDED);
    else if (meeting->act == ACT_BETWEEN && open && status->round > meeting->fought)
        take_up_round(meeting, app);
    else if (meeting->act == ACT_PLACING && fight && status->round == meeting->round)
        meeting_reveal(meeting, app, lockstep_def(fight));
    // The reveal has no place for them, and leaves them to the fight.
    if (meeting->act == ACT_PLACING || meeting->act == ACT_BETWEEN) take_tidings(meeting, app);
}

static Meeting *push(App *app, Session *session) {
    Meeting *meeting = meeting_push(app, session_terms(session));
    meeting->session = session;
    meeting->screen.relentless = true; // or a dialog over the reveal would hold up the other player
    meeting->player = session_status(session).player;
    meeting->fought = -1;
    meeting->armies[meeting->player] = army_suggested(meeting->terms, meeting->player);
    meeting_begin(meeting, app, ACT_BETWEEN);
    return meeting;
}

bool remote_host(App *app, Terms *terms, Address address, const char *code, const char *name,
                 const char *army_path, Errors *errors) {
    char made[CODE_SIZE];
    if (!code) code_make(made);
    if (!code) code = made;
    Arena arena = {0};
    Army army = army_suggested(terms, PLAYER_HOST);
    Session *session = NULL;
    if (!army_path || army_load(terms, PLAYER_HOST, army_path, &army, &arena, errors))
        session = session_host(terms, remote_options(app, address, code, name), errors);
    else
        terms_destroy(terms);
    if (!session) {
        arena_free(&arena);
        return false;
    }
    Meeting *meeting = push(app, session);
    meeting->armies[PLAYER_HOST] = army;
    meeting->army_arenas[PLAYER_HOST] = arena;
    meeting->address = address;
    snprintf(meeting->code, sizeof meeting->code, "%s", code);
    remote_follow(meeting, app);
    invitation_open(meeting, app);
    return true;
}

void remote_joined(App *app, Session *session, const char *army_path) {
    Meeting *meeting = push(app, session);
    Errors errors = {0};
    Army army = session_last_army(session);
    if (army.count)
        meeting_keep_army(meeting, army, &errors);
    else if (army_path && army_load(meeting->terms, PLAYER_GUEST, army_path, &army,
                                    &meeting->army_arenas[PLAYER_GUEST], &errors))
        meeting->armies[PLAYER_GUEST] = army;
    notices_report(&app->notices, "Your army cannot be used in this match", &errors);
    remote_follow(meeting, app);
}
