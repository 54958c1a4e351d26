// Working the map editor as a player would, and the hill fort that several tests are fought on.
#pragma once

#include "app/mapmaker/screen.h"
#include "tests/app/desk.h"

// The fort is a square of stone walls about (FORT_X, 0), with a round tower at each corner. Its
// only way in is a breakable gate, which faces -x and which cues know as FORT_GATE. The second
// team's zone is its yard, and the first team's is about (FORT_CAMP_X, 0).
#define FORT_X 16.0f
#define FORT_HALF_SIDE 6.0f
#define FORT_HILL_M 2.5f // at least
#define FORT_CAMP_X (-20.0f)
#define FORT_GATE "wooden-gate"

// From the placing screen: opens the map editor on level ground, raises a hill and builds the fort
// on it. The editor stays open.
void fort_build(Desk *desk);

// Names the map in the open editor, and saves it. "Done" then goes back.
void fort_save(Desk *desk, const char *name);

// The top screen, which must be the map editor.
MapMaker *fort_maker(const Desk *desk);

// These act on that ground with the left button.
void fort_click(Desk *desk, float x, float y, float height);
void fort_drag(Desk *desk, float from_x, float from_y, float to_x, float to_y);

// Clicks a card of the tray's present tab, turning to its page first.
void fort_take_card(Desk *desk, const char *name);
