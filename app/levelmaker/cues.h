// The edits of a level's script, which keep each cue's names true. It needs no window.
#pragma once

#include "app/levelmaker/sheet.h"

// What a cue does, and what it waits for, as far as the plain controls go.
typedef enum CueDeed { DEED_WAVE, DEED_MESSAGE, DEED_ORDER, DEED_THING, DEED_OTHER } CueDeed;
typedef enum Wait { WAIT_TIME, WAIT_FEW, WAIT_PLACE, WAIT_CUE, WAIT_BROKEN, WAIT_OTHER } Wait;

typedef enum ThingDeed { THING_DEED_START, THING_DEED_STOP, THING_DEED_BREAK } ThingDeed;

CueDeed cues_deed(const CueDef *cue);
Wait cues_wait(const CueDef *cue);
ThingDeed cues_thing_deed(const CueDef *cue);

// The name of the things that it starts, stops or breaks.
const char *cues_target(const CueDef *cue);

// Whether the thing with a number meets a need, and has a name or can be given one.
bool cues_may_use(const Sheet *sheet, int thing, ThingNeed need);

// What a cue can call the thing with a number. One of the battle's own gets a name to itself.
const char *cues_name_thing(Sheet *sheet, int thing, Arena *arena);

// Turns a wave toward the ground of those whom it fights. Left to face the player's army, its block
// would swing round with that, and perhaps over an edge.
void cues_turn_wave(const Sheet *sheet, CueDef *cue);

void cues_put(Sheet *sheet, int index, CueDef cue, Arena *arena);

// Those below that return false have changed nothing, since the battle has nothing for them.

// Adds a cue that works as it is, at the end.
bool cues_add(Sheet *sheet, CueDeed deed, Arena *arena);

// Those that waited for it take over its own time or condition.
void cues_remove(Sheet *sheet, int index, Arena *arena);

bool cues_set_wait(Sheet *sheet, int index, Wait wait, Arena *arena);

// Has it start, stop or break the thing with a number; or with -1 any that it can, its own first.
bool cues_set_thing(Sheet *sheet, int index, ThingDeed deed, int thing, Arena *arena);

// The number of the first cue with the name that one waits for, or -1.
int cues_awaited(const BattleDef *battle, const CueDef *cue);

// Has it wait for the next cue (`step` 1) or the one before (-1) that does not wait for it.
bool cues_await_next(Sheet *sheet, int index, int step, Arena *arena);
