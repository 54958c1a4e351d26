#include "app/ui/actions.h"

#include "base/words.h"

#include <string.h>

enum {
    WHILE_FLYING = WHILE_PLACING | WHILE_WATCHING,
    WHILE_FIGHTING = WHILE_WATCHING | WHILE_POSSESSING,
};

#define PAD(button) .pad = KEY_PAD_##button

static const ActionInfo actions[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Move forward", 'W', .when = WHILE_ANYTHING},
    [ACTION_BACK] = {"back", "Move back", 'S', .when = WHILE_ANYTHING},
    [ACTION_LEFT] = {"left", "Move left", 'A', .when = WHILE_ANYTHING},
    [ACTION_RIGHT] = {"right", "Move right", 'D', .when = WHILE_ANYTHING},
    [ACTION_UP] = {"up", "Rise", 'E', .when = WHILE_FLYING},
    [ACTION_DOWN] = {"down", "Sink", 'Q', .when = WHILE_FLYING},
    [ACTION_FRAME] = {"frame", "See everyone", 'C', .when = WHILE_FLYING, PAD(LEFT_THUMB)},
    [ACTION_START] = {"start", "Fight, or again", KEY_ENTER, .when = WHILE_ANYTHING, PAD(START)},
    [ACTION_HELP] = {"help", "This help", KEY_F1, .when = WHILE_ANYTHING},
    [ACTION_HIDE] = {"hide", "Hide the interface", 'H', .when = WHILE_ANYTHING},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot", KEY_F12, .when = WHILE_ANYTHING},
    [ACTION_CLIP] = {"clip", "Start or end a clip", KEY_F9, .when = WHILE_ANYTHING},
    [ACTION_FULL_SCREEN] = {"full_screen", "Full screen", KEY_F11, .when = WHILE_ANYTHING},
    [ACTION_SAVE] = {"save", "Save battle or replay", 'S' | KEY_CONTROL, .when = WHILE_ANYTHING},
    [ACTION_OPEN] = {"open", "Open", 'O' | KEY_CONTROL, .when = WHILE_PLACING},
    [ACTION_PAINT] = {"paint", "Paint units", '1', .when = WHILE_PLACING},
    [ACTION_LINE] = {"line", "Drag out a line", '2', .when = WHILE_PLACING},
    [ACTION_BLOCK] = {"block", "Drag out a block", '3', .when = WHILE_PLACING},
    [ACTION_SELECT] = {"select", "Select and move", '4', .when = WHILE_PLACING},
    [ACTION_ERASE] = {"erase", "Erase", '5', .when = WHILE_PLACING},
    [ACTION_UNDO] = {"undo", "Undo", 'Z' | KEY_CONTROL, .when = WHILE_PLACING, .repeats = true,
                     PAD(LEFT_BUMPER)},
    [ACTION_REDO] = {"redo", "Redo", 'Y' | KEY_CONTROL, .when = WHILE_PLACING, .repeats = true,
                     PAD(RIGHT_BUMPER)},
    [ACTION_SELECT_ALL] = {"select_all", "Select all", 'A' | KEY_CONTROL, .when = WHILE_PLACING},
    [ACTION_COPY] = {"copy", "Copy", 'C' | KEY_CONTROL, .when = WHILE_PLACING},
    [ACTION_CUT] = {"cut", "Cut", 'X' | KEY_CONTROL, .when = WHILE_PLACING},
    [ACTION_PASTE] = {"paste", "Paste", 'V' | KEY_CONTROL, .when = WHILE_PLACING},
    [ACTION_SEARCH] = {"search", "Search the cards", 'F' | KEY_CONTROL, .when = WHILE_PLACING},
    [ACTION_TURN] = {"turn", "Turn (Shift: back)", 'R', .when = WHILE_PLACING, .repeats = true,
                     PAD(Y)},
    [ACTION_MIRROR] = {"mirror", "Mirror", 'M', .when = WHILE_PLACING},
    [ACTION_REMOVE] = {"remove", "Remove", KEY_DELETE, .when = WHILE_PLACING},
    [ACTION_EDIT] = {"edit", "Back to the armies", KEY_TAB, .when = WHILE_FIGHTING},
    [ACTION_PAUSE] = {"pause", "Pause", KEY_SPACE, .when = WHILE_WATCHING, PAD(START)},
    [ACTION_STEP] = {"step", "One tick", '.', .when = WHILE_WATCHING, .repeats = true},
    [ACTION_SLOWER] = {"slower", "Slower", '-', .when = WHILE_FIGHTING, PAD(LEFT_BUMPER)},
    [ACTION_FASTER] = {"faster", "Faster", '=', .when = WHILE_FIGHTING, PAD(RIGHT_BUMPER)},
    [ACTION_SLOW_MOTION] = {"slow_motion", "Slow motion (hold)", 'G', .when = WHILE_FIGHTING},
    [ACTION_REWIND] = {"rewind", "Rewind", 'R', .when = WHILE_WATCHING, .repeats = true, PAD(BACK)},
    [ACTION_FOLLOW] = {"follow", "Follow a unit", 'F', .when = WHILE_WATCHING},
    [ACTION_PHYSICS] = {"physics", "Show the physics", KEY_F3, .when = WHILE_FIGHTING},
    [ACTION_SAVE_FIGHT] = {"save_fight", "Save the fight", 'B' | KEY_CONTROL,
                           .when = WHILE_FIGHTING},
    [ACTION_POSSESS] = {"possess", "Take over, or let go", 'T', .when = WHILE_FIGHTING, PAD(Y)},
    [ACTION_PERSON] = {"person", "First or third person", 'V', .when = WHILE_POSSESSING,
                       PAD(RIGHT_THUMB)},
    [ACTION_DODGE] = {"dodge", "Dodge", KEY_SPACE, .when = WHILE_POSSESSING, PAD(B)},
    [ACTION_SAME_AGAIN] = {"same_again", "Same again", KEY_BACKSPACE, .when = WHILE_FIGHTING},
    [ACTION_DIRECTOR] = {"director", "Director's camera", 'X', .when = WHILE_WATCHING,
                         PAD(RIGHT_THUMB)},
    [ACTION_BEST_MOMENT] = {"best_moment", "Next best moment", 'N', .when = WHILE_WATCHING},
    [ACTION_TOOL_LOOK] = {"tool_look", "Look at a unit", '1', .when = WHILE_WATCHING},
    [ACTION_TOOL_GRAB] = {"tool_grab", "Grab and fling", '2', .when = WHILE_WATCHING},
    [ACTION_TOOL_SHOVE] = {"tool_shove", "Shove", '3', .when = WHILE_WATCHING},
    [ACTION_TOOL_SMITE] = {"tool_smite", "Smite", '4', .when = WHILE_WATCHING},
    [ACTION_TOOL_SPAWN] = {"tool_spawn", "Drop in a unit", '5', .when = WHILE_WATCHING},
    [ACTION_TOOL_ORDER] = {"tool_order", "Give an order", '6', .when = WHILE_WATCHING},
    [ACTION_STUDIO] = {"studio", "Make a clip", 'M', .when = WHILE_WATCHING},
    [ACTION_KEYFRAME] = {"keyframe", "Add a keyframe", 'K', .when = WHILE_WATCHING},
    [ACTION_TRIM_START] = {"trim_start", "Start the clip here", 'I', .when = WHILE_WATCHING},
    [ACTION_TRIM_END] = {"trim_end", "End the clip here", 'O', .when = WHILE_WATCHING},
    [ACTION_NARROWER] = {"narrower", "Narrower lens", '[', .when = WHILE_WATCHING, .repeats = true},
    [ACTION_WIDER] = {"wider", "Wider lens", ']', .when = WHILE_WATCHING, .repeats = true},
    [ACTION_ARMY_ATTACK] = {"army_attack", "Your army: attack", '7', .when = WHILE_FIGHTING,
                            PAD(RIGHT_BUMPER)},
    [ACTION_ARMY_HOLD] = {"army_hold", "Your army: hold", '8', .when = WHILE_FIGHTING,
                          PAD(LEFT_BUMPER)},
    [ACTION_ARMY_RALLY] = {"army_rally", "Your army: rally", '9', .when = WHILE_FIGHTING,
                           PAD(BACK)},
    [ACTION_ATTACK] = {"attack", "Attack", KEY_MOUSE + BUTTON_LEFT, .when = WHILE_POSSESSING,
                       .pad = KEY_PAD_RIGHT_TRIGGER},
    [ACTION_PARRY] = {"parry", "Parry", KEY_MOUSE + BUTTON_RIGHT, .when = WHILE_POSSESSING,
                      .pad = KEY_PAD_LEFT_TRIGGER},
    [ACTION_JUMP] = {"jump", "Jump", 'E', .when = WHILE_POSSESSING, PAD(A)},
    [ACTION_SWING] = {"swing", "Choose a swing", 'Q', .when = WHILE_POSSESSING, PAD(X)},
    [ACTION_POWER_1] = {"power_1", "First power", '1', .when = WHILE_POSSESSING, PAD(DPAD_UP)},
    [ACTION_POWER_2] = {"power_2", "Second power", '2', .when = WHILE_POSSESSING, PAD(DPAD_RIGHT)},
    [ACTION_POWER_3] = {"power_3", "Third power", '3', .when = WHILE_POSSESSING, PAD(DPAD_DOWN)},
    [ACTION_POWER_4] = {"power_4", "Fourth power", '4', .when = WHILE_POSSESSING, PAD(DPAD_LEFT)},
};

static const char *const special_names[KEY_COUNT] = {
    [KEY_SPACE] = "Space",
    [KEY_ENTER] = "Enter",
    [KEY_TAB] = "Tab",
    [KEY_BACKSPACE] = "Backspace",
    [KEY_INSERT] = "Insert",
    [KEY_DELETE] = "Delete",
    [KEY_RIGHT] = "Right",
    [KEY_LEFT] = "Left",
    [KEY_DOWN] = "Down",
    [KEY_UP] = "Up",
    [KEY_PAGE_UP] = "PageUp",
    [KEY_PAGE_DOWN] = "PageDown",
    [KEY_HOME] = "Home",
    [KEY_END] = "End",
    [KEY_PRINT_SCREEN] = "Print",
    [KEY_PAUSE] = "Pause",
    [KEY_KP_ADD] = "PadPlus",
    [KEY_KP_SUBTRACT] = "PadMinus",
    [KEY_KP_ENTER] = "PadEnter",
    [KEY_LEFT_ALT] = "Alt",
    [KEY_LEFT_CONTROL] = "Ctrl",
    [KEY_MOUSE + BUTTON_LEFT] = "MouseLeft",
    [KEY_MOUSE + BUTTON_RIGHT] = "MouseRight",
    [KEY_MOUSE + BUTTON_MIDDLE] = "MouseMiddle",
    [KEY_MOUSE + 3] = "Mouse4",
    [KEY_MOUSE + 4] = "Mouse5",
    [KEY_MOUSE + 5] = "Mouse6",
    [KEY_MOUSE + 6] = "Mouse7",
    [KEY_MOUSE + 7] = "Mouse8",
};

const ActionInfo *action_info(Action action) {
    return &actions[action];
}

int action_named(const char *id) {
    for (int i = 0; i < ACTION_COUNT; i++)
        if (!strcmp(actions[i].id, id)) return i;
    return -1;
}

bool key_is_printable(int key) {
    return key > KEY_SPACE && key <= KEY_GRAVE_ACCENT;
}
static bool is_function(int key) {
    return key >= KEY_F1 && key <= KEY_F25;
}
static bool is_pad_digit(int key) {
    return key >= KEY_KP_0 && key <= KEY_KP_9;
}
bool key_has_name(int key) {
    return special_names[key] || key_is_printable(key) || is_function(key) || is_pad_digit(key);
}

bool keys_may_bind(Action action, int key) {
    key &= ~KEY_CONTROL;
    return actions[action].when == WHILE_POSSESSING ||
           (key != KEY_MOUSE + BUTTON_LEFT && key != KEY_MOUSE + BUTTON_RIGHT);
}

const char *key_prefix(int key) {
    return key & KEY_CONTROL ? "Ctrl+" : "";
}

const char *key_name(int key, Arena *arena) {
    const char *prefix = key_prefix(key);
    key &= ~KEY_CONTROL;
    if (special_names[key]) return arena_printf(arena, "%s%s", prefix, special_names[key]);
    if (is_function(key)) return arena_printf(arena, "%sF%d", prefix, key - KEY_F1 + 1);
    if (is_pad_digit(key)) return arena_printf(arena, "%sPad%d", prefix, key - KEY_KP_0);
    return arena_printf(arena, "%s%c", prefix, key);
}

int key_named(const char *name) {
    Arena arena = {0};
    int found = 0;
    for (int key = 0; key < KEY_COUNT; key++)
        for (int control = 0; key_has_name(key) && control <= KEY_CONTROL; control += KEY_CONTROL)
            if (words_same(name, key_name(key | control, &arena))) found = key | control;
    arena_free(&arena);
    return found;
}
