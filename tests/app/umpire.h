// Stands in for the screens that start a contest and hear how it went.
#pragma once

#include "tests/app/ringside.h"

typedef struct Umpire {
    Terms *terms; // NULL once a session has taken them over
    Army armies[PLAYERS];
    Contest contest;
    int verdicts, goings_on, leavings; // that it has heard
    int winner;
} Umpire;

// Opens the game, and makes the terms of a battle in YAML. It lasts until umpire_tear_down.
Umpire *umpire_appoint(Desk *desk, const char *battle, Customs customs);

// Starts a round at one screen, and waits for its first tick.
Watch *umpire_start(Desk *desk, Umpire *umpire);

// Waits for the verdict to open, without the deciding blow.
void umpire_await_verdict(Desk *desk, Watch *watch);

// Checks that the battle that has been saved gives the fight's hash under `fracas run`.
void umpire_assert_saved_hash(Desk *desk, const Watch *watch);

// The commands so far that steer a unit, and the last of them.
int umpire_controls(Desk *desk, const Watch *watch, int unit, ControlDef *last);

// Whether a whole team has been given an order of a kind.
bool umpire_has_order(Desk *desk, const Watch *watch, int team, OrderKind kind);

// With FRACAS_TEST_PICTURES set to a folder, the window is large, and this saves what it shows
// there.
void umpire_picture(Desk *desk, const char *name);

// Closes the round, which must go before its terms do.
void umpire_clear_the_screen(Desk *desk);

int umpire_tear_down(void **state);
#define UMPIRE_TEST(test) cmocka_unit_test_setup_teardown(test, desk_set_up, umpire_tear_down)
