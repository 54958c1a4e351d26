// What a key can be given to do, and the names of both in the settings. It needs no window.
#pragma once

#include "app/ui/key_codes.h"
#include "base/memory.h"

#include <stdbool.h>

typedef enum Action {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_FRAME,
    ACTION_START,
    ACTION_HELP,
    ACTION_HIDE,
    ACTION_SCREENSHOT,
    ACTION_CLIP,
    ACTION_FULL_SCREEN,
    ACTION_SAVE,
    ACTION_OPEN,
    ACTION_PAINT,
    ACTION_LINE,
    ACTION_BLOCK,
    ACTION_SELECT,
    ACTION_ERASE,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_SELECT_ALL,
    ACTION_COPY,
    ACTION_CUT,
    ACTION_PASTE,
    ACTION_SEARCH,
    ACTION_TURN,
    ACTION_MIRROR,
    ACTION_REMOVE,
    ACTION_EDIT,
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_SLOW_MOTION,
    ACTION_REWIND,
    ACTION_FOLLOW,
    ACTION_PHYSICS,
    ACTION_SAVE_FIGHT,
    ACTION_SAME_AGAIN,
    ACTION_DIRECTOR,
    ACTION_BEST_MOMENT,
    ACTION_TOOL_LOOK,
    ACTION_TOOL_GRAB,
    ACTION_TOOL_SHOVE,
    ACTION_TOOL_SMITE,
    ACTION_TOOL_SPAWN,
    ACTION_TOOL_ORDER,
    ACTION_STUDIO,
    ACTION_KEYFRAME,
    ACTION_TRIM_START,
    ACTION_TRIM_END,
    ACTION_NARROWER,
    ACTION_WIDER,
    ACTION_ARMY_ATTACK,
    ACTION_ARMY_HOLD,
    ACTION_ARMY_RALLY,
    ACTION_POSSESS,
    ACTION_PERSON,
    ACTION_ATTACK,
    ACTION_PARRY,
    ACTION_DODGE,
    ACTION_JUMP,
    ACTION_SWING,
    ACTION_POWER_1,
    ACTION_POWER_2,
    ACTION_POWER_3,
    ACTION_POWER_4,
    ACTION_COUNT,
} Action;

// Where an action applies. Two may share a key if they share none of these.
enum { WHILE_PLACING = 1, WHILE_WATCHING = 2, WHILE_POSSESSING = 4, WHILE_ANYTHING = 7 };

typedef struct ActionInfo {
    const char *id; // in the settings file
    const char *label;
    int key; // at first, on a US keyboard
    unsigned when;
    bool repeats; // while its key is held
    int pad;      // the gamepad's key for it, or 0
} ActionInfo;

const ActionInfo *action_info(Action action);

// The action with this id, or -1.
int action_named(const char *id);

typedef struct Keys {
    int bound[ACTION_COUNT];
} Keys;

// The left and right buttons work the interface, except while a unit is possessed.
bool keys_may_bind(Action action, int key);

// A key's name in the settings file, which is that of its place on a US keyboard: "Ctrl+Z".
const char *key_name(int key, Arena *arena);

// The key with that name, in any letter case, or 0.
int key_named(const char *name);

// Whether a key, without KEY_CONTROL, has such a name.
bool key_has_name(int key);

// Whether it types a character other than a space.
bool key_is_printable(int key);

// What KEY_CONTROL adds to the start of a name.
const char *key_prefix(int key);
