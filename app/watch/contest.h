// A fight that is a round between two players. Neither may use the hand or change its past.
#pragma once

#include "app/shell/shell.h"
#include "versus/online/session.h"

// It must outlive the screen, as must what it points to.
typedef struct Contest {
    const char *names[PLAYERS];
    const Terms *terms;
    Score score; // that the round starts from
    // Online; both are NULL at one screen.
    Session *session;
    Lockstep *lockstep;
    // Hears the verdict, once.
    void (*decided)(void *context, App *app, const Result *result);
    // The player goes on from the verdict, to the next round or a rematch. The screen has closed.
    void (*go_on)(void *context, App *app);
    // They have left the match, or have been told that the session has ended. Likewise.
    void (*leave)(void *context, App *app);
    // Optional. Shows a host the address and the code, which a dropped guest may have lost.
    void (*invite)(void *context, App *app);
    void *context;
} Contest;

// What a player loses by leaving, as a sentence. At one screen `session` is NULL.
const char *contest_cost_of_leaving(Session *session);

// Fights a battle from army_battle or lockstep_def, on top of the other screens.
void watch_contest(App *app, const BattleDef *def, const Contest *contest);
