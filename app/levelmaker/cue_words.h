// Cues in plain words. It needs no window.
#pragma once

#include "app/levelmaker/sheet.h"

// Whom a cue or a condition is about. With none of the three it is anybody.
typedef struct Who {
    const char *team, *group;
    int unit; // or -1
} Who;

Who who_of_cue(const CueDef *cue);
Who who_of_condition(const WhenDef *when);

// "Blue", "the wave of cue 2", "Blue's Knight" or "anybody".
const char *who_words(const Sheet *sheet, Who who, Arena *arena);

// "the gate", for the things with a name.
const char *thing_words(const Sheet *sheet, const char *name, Arena *arena);

// "After 10 s", "When Red reaches the marked place".
const char *wait_words(const Sheet *sheet, const CueDef *cue, Arena *arena);

// "Send 3 × Clubman for Blue".
const char *deed_words(const Sheet *sheet, const CueDef *cue, Arena *arena);
