// The watching screen, as the window's tests work it.
#pragma once

#include "tests/app/desk.h"

// Opens the game on a battle in YAML, and waits for its first tick.
Watch *ringside_start(Desk *desk, const char *battle);

// Pauses, and puts the camera where it sees everyone and stays.
void ringside_freeze(Desk *desk);

// Moves the pointer to where a place is seen, and then does `more`, which may be "".
void ringside_point(Desk *desk, Vec3 place, const char *more);

// Clicks a share of the way along a slider.
void ringside_slide(Desk *desk, const char *name, float share);

// Runs frames until the battle is some ticks on.
void ringside_wait(Desk *desk, int ticks);

// Runs on at 4× to the victory screen, and returns the battle's hash.
uint64_t ringside_finish(Desk *desk);

// The commands so far. They last as long as the desk.
const CueDef *ringside_commands(Desk *desk, int *count);

// What the possessed unit was last told; all zeros before the first.
ControlDef ringside_control(Desk *desk);

bool ringside_has(const Desk *desk, const char *widget);
