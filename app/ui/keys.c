#include "app/ui/keys.h"

#include "base/words.h"

#include <ctype.h>

enum {
    WHILE_FLYING = WHILE_PLACING | WHILE_WATCHING,
    WHILE_FIGHTING = WHILE_WATCHING | WHILE_POSSESSING,
};

static const ActionInfo actions[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Move forward", 'W', WHILE_ANYTHING, false},
    [ACTION_BACK] = {"back", "Move back", 'S', WHILE_ANYTHING, false},
    [ACTION_LEFT] = {"left", "Move left", 'A', WHILE_ANYTHING, false},
    [ACTION_RIGHT] = {"right", "Move right", 'D', WHILE_ANYTHING, false},
    [ACTION_UP] = {"up", "Rise", 'E', WHILE_FLYING, false},
    [ACTION_DOWN] = {"down", "Sink", 'Q', WHILE_FLYING, false},
    [ACTION_FRAME] = {"frame", "See everyone", 'C', WHILE_FLYING, false},
    [ACTION_START] = {"start", "Fight, or fight again", GLFW_KEY_ENTER, WHILE_ANYTHING, false},
    [ACTION_HELP] = {"help", "This help", GLFW_KEY_F1, WHILE_ANYTHING, false},
    [ACTION_HIDE] = {"hide", "Hide the interface", 'H', WHILE_ANYTHING, false},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot", GLFW_KEY_F12, WHILE_ANYTHING, false},
    [ACTION_CLIP] = {"clip", "Start or end a clip", GLFW_KEY_F9, WHILE_ANYTHING, false},
    [ACTION_FULL_SCREEN] = {"full_screen", "Full screen", GLFW_KEY_F11, WHILE_ANYTHING, false},
    [ACTION_SAVE] = {"save", "Save battle or replay", 'S' | KEY_CONTROL, WHILE_ANYTHING, false},
    [ACTION_OPEN] = {"open", "Open", 'O' | KEY_CONTROL, WHILE_PLACING, false},
    [ACTION_PAINT] = {"paint", "Paint units", '1', WHILE_PLACING, false},
    [ACTION_LINE] = {"line", "Drag out a line", '2', WHILE_PLACING, false},
    [ACTION_BLOCK] = {"block", "Drag out a block", '3', WHILE_PLACING, false},
    [ACTION_SELECT] = {"select", "Select and move", '4', WHILE_PLACING, false},
    [ACTION_ERASE] = {"erase", "Erase", '5', WHILE_PLACING, false},
    [ACTION_UNDO] = {"undo", "Undo", 'Z' | KEY_CONTROL, WHILE_PLACING, true},
    [ACTION_REDO] = {"redo", "Redo", 'Y' | KEY_CONTROL, WHILE_PLACING, true},
    [ACTION_SELECT_ALL] = {"select_all", "Select all", 'A' | KEY_CONTROL, WHILE_PLACING, false},
    [ACTION_TURN] = {"turn", "Turn (Shift: back)", 'R', WHILE_PLACING, true},
    [ACTION_MIRROR] = {"mirror", "Mirror", 'M', WHILE_PLACING, false},
    [ACTION_REMOVE] = {"remove", "Remove", GLFW_KEY_DELETE, WHILE_PLACING, false},
    [ACTION_EDIT] = {"edit", "Back to the armies", GLFW_KEY_TAB, WHILE_FIGHTING, false},
    [ACTION_PAUSE] = {"pause", "Pause", GLFW_KEY_SPACE, WHILE_WATCHING, false},
    [ACTION_STEP] = {"step", "One tick", '.', WHILE_WATCHING, true},
    [ACTION_SLOWER] = {"slower", "Slower", '-', WHILE_FIGHTING, false},
    [ACTION_FASTER] = {"faster", "Faster", '=', WHILE_FIGHTING, false},
    [ACTION_SLOW_MOTION] = {"slow_motion", "Slow motion (hold)", 'G', WHILE_FIGHTING, false},
    [ACTION_REWIND] = {"rewind", "Rewind", 'R', WHILE_WATCHING, true},
    [ACTION_FOLLOW] = {"follow", "Follow a unit", 'F', WHILE_WATCHING, false},
    [ACTION_PHYSICS] = {"physics", "Show the physics", GLFW_KEY_F3, WHILE_FIGHTING, false},
    [ACTION_SAVE_FIGHT] = {"save_fight", "Save the fight", 'B' | KEY_CONTROL, WHILE_FIGHTING,
                           false},
    [ACTION_POSSESS] = {"possess", "Take over, or let go", 'T', WHILE_FIGHTING, false},
    [ACTION_PERSON] = {"person", "First or third person", 'V', WHILE_POSSESSING, false},
    [ACTION_DODGE] = {"dodge", "Dodge", GLFW_KEY_SPACE, WHILE_POSSESSING, false},
};

static const char *const special_names[GLFW_KEY_LAST + 1] = {
    [GLFW_KEY_SPACE] = "Space",
    [GLFW_KEY_ENTER] = "Enter",
    [GLFW_KEY_TAB] = "Tab",
    [GLFW_KEY_BACKSPACE] = "Backspace",
    [GLFW_KEY_INSERT] = "Insert",
    [GLFW_KEY_DELETE] = "Delete",
    [GLFW_KEY_RIGHT] = "Right",
    [GLFW_KEY_LEFT] = "Left",
    [GLFW_KEY_DOWN] = "Down",
    [GLFW_KEY_UP] = "Up",
    [GLFW_KEY_PAGE_UP] = "PageUp",
    [GLFW_KEY_PAGE_DOWN] = "PageDown",
    [GLFW_KEY_HOME] = "Home",
    [GLFW_KEY_END] = "End",
    [GLFW_KEY_PRINT_SCREEN] = "Print",
    [GLFW_KEY_PAUSE] = "Pause",
    [GLFW_KEY_KP_ADD] = "PadPlus",
    [GLFW_KEY_KP_SUBTRACT] = "PadMinus",
    [GLFW_KEY_KP_ENTER] = "PadEnter",
    [GLFW_KEY_LEFT_ALT] = "Alt",
};

const ActionInfo *action_info(Action action) {
    return &actions[action];
}

Keys keys_default(void) {
    Keys keys;
    for (int i = 0; i < ACTION_COUNT; i++)
        keys.bound[i] = actions[i].key;
    return keys;
}

void keys_bind(Keys *keys, Action action, int key) {
    for (int i = 0; i < ACTION_COUNT; i++)
        if (keys->bound[i] == key && (actions[i].when & actions[action].when))
            keys->bound[i] = keys->bound[action];
    keys->bound[action] = key;
}

static bool is_printable(int key) {
    return key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT;
}
static bool is_function(int key) {
    return key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25;
}
static bool is_pad_digit(int key) {
    return key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9;
}
static bool has_name(int key) {
    return special_names[key] || is_printable(key) || is_function(key) || is_pad_digit(key);
}

int keys_struck(const Input *input) {
    if (!has_name(input->key)) return 0;
    return input->key | (input->mods & GLFW_MOD_CONTROL ? KEY_CONTROL : 0);
}

bool keys_take(const Keys *keys, Input *input, Action action) {
    if (keys_struck(input) != keys->bound[action]) return false;
    input->key = 0;
    return !input->repeated || actions[action].repeats;
}

bool keys_held(const Keys *keys, const Input *input, Action action) {
    int key = keys->bound[action];
    return input->held[key & ~KEY_CONTROL] && input_control(input) == ((key & KEY_CONTROL) != 0);
}

float keys_axis(const Keys *keys, const Input *input, Action more, Action less) {
    return (float)(keys_held(keys, input, more) - keys_held(keys, input, less));
}

static const char *prefix_of(int key) {
    return key & KEY_CONTROL ? "Ctrl+" : "";
}

const char *key_name(int key, Arena *arena) {
    const char *prefix = prefix_of(key);
    key &= ~KEY_CONTROL;
    if (special_names[key]) return arena_printf(arena, "%s%s", prefix, special_names[key]);
    if (is_function(key)) return arena_printf(arena, "%sF%d", prefix, key - GLFW_KEY_F1 + 1);
    if (is_pad_digit(key)) return arena_printf(arena, "%sPad%d", prefix, key - GLFW_KEY_KP_0);
    return arena_printf(arena, "%s%c", prefix, key);
}

int key_named(const char *name) {
    Arena arena = {0};
    int found = 0;
    for (int key = 0; key <= GLFW_KEY_LAST; key++)
        for (int control = 0; has_name(key) && control <= KEY_CONTROL; control += KEY_CONTROL)
            if (words_same(name, key_name(key | control, &arena))) found = key | control;
    arena_free(&arena);
    return found;
}

const char *key_label(int key, Arena *arena) {
    int place = key & ~KEY_CONTROL;
    const char *printed = is_printable(place) && !isdigit(place) ? glfwGetKeyName(place, 0) : NULL;
    if (!printed) return key_name(key, arena);
    return arena_printf(arena, "%s%c%s", prefix_of(key), toupper((unsigned char)*printed),
                        printed + 1);
}
