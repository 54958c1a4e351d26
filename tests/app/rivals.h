// A match between two players, as the window's tests work it.
#pragma once

#include "app/versus/screen.h"
#include "tests/app/desk.h"

// The match that is under way.
Meeting *rivals_meeting(const Desk *desk);

// Replaces what a text field holds.
void rivals_type(Desk *desk, const char *field, const char *text);

// Takes a unit's card, and clicks the ground for each of `count`, in a rank from [x, 0].
void rivals_place(Desk *desk, const char *unit, float x, int count);

// How many units the placing screen has, all of which must be of this team.
int rivals_count(const Desk *desk, int team);

// Waits for the verdict, and returns the battle's hash.
uint64_t rivals_verdict(Desk *desk);

// Saves the battle from its verdict, and checks that `fracas run` gives this hash for it.
void rivals_assert_saves(Desk *desk, uint64_t hash);
