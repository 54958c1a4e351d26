// Stands in for the screens that start a contest and hear how it went.
#pragma once

#include "tests/app/ringside.h"

typedef struct Referee {
    Terms *terms; // which are the session's, online
    Army armies[PLAYERS];
    Contest contest;
    int verdicts, goings_on, leavings; // that it has heard
    int winner;
} Referee;

// Opens the game, and makes the terms of a battle in YAML. It lasts until referee_tear_down.
Referee *referee_appoint(Desk *desk, const char *battle, Customs customs);

// Starts a round at one screen, and waits for its first tick.
Watch *referee_start(Desk *desk, Referee *referee);

// Waits for the verdict to open, without the deciding blow.
void referee_await_verdict(Desk *desk, Watch *watch);

// Checks that the battle that has been saved gives the fight's hash under `fracas run`.
void referee_assert_saved_hash(Desk *desk, const Watch *watch);

// The commands so far that steer a unit, and the last of them.
int referee_controls(Desk *desk, const Watch *watch, int unit, ControlDef *last);

// Whether a whole team has been given an order of a kind.
bool referee_has_order(Desk *desk, const Watch *watch, int team, OrderKind kind);

// With FRACAS_TEST_PICTURES set to a folder, the window is large, and this saves what it shows
// there.
void referee_picture(Desk *desk, const char *name);

int referee_tear_down(void **state);
#define REFEREE_TEST(test) cmocka_unit_test_setup_teardown(test, desk_set_up, referee_tear_down)
