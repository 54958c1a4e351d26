// The parts of the watching screen that only a contest between two players has.
#pragma once

#include "app/watch/screen.h"

// captain.c

// Whether a seat chooses units with keys, since it has no pointer or no view of its own.
bool watch_is_marking(const Watch *watch, const WatchSeat *seat);

// Takes the keys with which a seat chooses a unit, takes it over, lets go and orders its army.
void watch_take_seat_keys(Watch *watch, WatchSeat *seat, App *app);

// plates.c

// Shows who has which device and half of the screen, and what their keys do.
void watch_plates(Watch *watch, App *app);

// contest.c

// Whether it is a contest that has no verdict yet.
bool watch_is_contested(const Watch *watch);

// Whether the screen has a use for an action now.
bool watch_offers(const Watch *watch, Action action);

// Counts the round and tells of it. Returns whether there is cause for cheer at this screen.
bool watch_decide(Watch *watch, App *app, const Result *result);

// Closes the screen. In a contest that is leaving the match, which is asked first unless it is
// over.
void watch_leave(Watch *watch, App *app);

// Leaves the match at once.
void watch_depart(Watch *watch, App *app);

// remote.c

// Reads how the session stands, passes on its notices, and tells of its end.
void watch_heed_session(Watch *watch, App *app);

// Who is being waited for, the ping and the input delay.
void watch_line_state(const Watch *watch, App *app);

// After the verdict: that the other player is ready for the next round, or has gone.
void watch_rival_state(const Watch *watch, App *app);

// The progress of a player who has rejoined.
void watch_catching_up(const Watch *watch, Ui *ui);

// score_board.c

// The score under the strength bar, and in the verdict.
void watch_score_tab(const Watch *watch, Ui *ui, Vec2 top);
void watch_score_board(const Watch *watch, Ui *ui, Rect box);

// What the verdict of a contest offers.
void watch_contest_buttons(Watch *watch, App *app, Rect row);
