#include "app/ui/keys.h"

#include "render/gl_window.h"

#include <ctype.h>
#include <string.h>

#define CHECK_KEY(name, code) _Static_assert(GLFW_KEY_##name == (code), #name);
#define CHECK_PAD_BUTTON(name, code) _Static_assert(GLFW_GAMEPAD_BUTTON_##name == (code), #name);
EACH_KEY(CHECK_KEY)
EACH_PAD_BUTTON(CHECK_PAD_BUTTON)
_Static_assert(GLFW_MOUSE_BUTTON_LAST + 1 == MOUSE_BUTTONS, "MOUSE_BUTTONS");

static bool is_free_for(const Keys *keys, Action action, int key) {
    for (int i = 0; i < ACTION_COUNT; i++)
        if (i != (int)action && keys->bound[i] == key &&
            (action_info((Action)i)->when & action_info(action)->when))
            return false;
    return keys_may_bind(action, key);
}

// There are far more keys than actions, and the function keys are tried first.
static int spare_key(const Keys *keys, Action action) {
    int key = GLFW_KEY_F2;
    while (!key_has_name(key) || key == GLFW_KEY_LEFT_CONTROL || !is_free_for(keys, action, key))
        key = key % GLFW_KEY_LAST + 1;
    return key;
}

void keys_bind(Keys *keys, Action action, int key) {
    int old = keys->bound[action];
    keys->bound[action] = key;
    for (Action other = 0; other < ACTION_COUNT; other++)
        if (other != action && keys->bound[other] == key &&
            (action_info(other)->when & action_info(action)->when))
            keys->bound[other] = is_free_for(keys, other, old) ? old : spare_key(keys, other);
}

static bool is_movement(Action action) {
    return action <= ACTION_DOWN || action == ACTION_JUMP || action == ACTION_SWING;
}

static bool moves(const Keys *keys, int key) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (is_movement(action) && keys->bound[action] == key) return true;
    return false;
}

// What a place types on this keyboard, or NULL.
static const char *printed_on(int place) {
    if (!key_is_printable(place) || !gl_window_has_keyboard()) return NULL;
    return glfwGetKeyScancode(place) < 0 ? NULL : glfwGetKeyName(place, 0);
}

// The place that types a capital letter's small form, or 0.
static int place_of(int letter) {
    const char small[] = {(char)tolower(letter), 0};
    for (int place = 0; place <= GLFW_KEY_GRAVE_ACCENT; place++) {
        const char *printed = printed_on(place);
        if (printed && !strcmp(printed, small)) return place;
    }
    return 0;
}

Keys keys_default(void) {
    Keys keys;
    for (int i = 0; i < ACTION_COUNT; i++)
        keys.bound[i] = action_info((Action)i)->key;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        int letter = action_info(action)->key & ~KEY_CONTROL,
            control = action_info(action)->key & KEY_CONTROL;
        int place = letter >= 'A' && letter <= 'Z' && !is_movement(action) ? place_of(letter) : 0;
        if (place && !moves(&keys, place | control)) keys_bind(&keys, action, place | control);
    }
    return keys;
}

int keys_chosen(const Input *input) {
    if (input->key_up == GLFW_KEY_LEFT_CONTROL) return GLFW_KEY_LEFT_CONTROL;
    if (!key_has_name(input->key) || input->key == GLFW_KEY_LEFT_CONTROL) return 0;
    return input->key | (input->mods & GLFW_MOD_CONTROL ? KEY_CONTROL : 0);
}

static bool is_bound(const Keys *keys, int key) {
    for (int i = 0; i < ACTION_COUNT; i++)
        if (keys->bound[i] == key) return true;
    return false;
}

// Whether Ctrl, which is down, makes a shortcut of a key. A left Ctrl that has an action of its own
// leaves the others theirs, or nobody could crouch and walk back without saving.
static bool is_modified(const Keys *keys, const Input *input, int key) {
    if (key == GLFW_KEY_LEFT_CONTROL) return false;
    if (!input->held[GLFW_KEY_LEFT_CONTROL] || !is_bound(keys, GLFW_KEY_LEFT_CONTROL)) return true;
    return !moves(keys, key) && is_bound(keys, key | KEY_CONTROL);
}

bool keys_take(const Keys *keys, Input *input, Action action) {
    int key = input->key;
    if (input->mods & GLFW_MOD_CONTROL && is_modified(keys, input, key)) key |= KEY_CONTROL;
    if (!input->key || (key != keys->bound[action] && input->key != action_info(action)->pad))
        return false;
    input->key = 0;
    return !input->repeated || action_info(action)->repeats;
}

bool keys_held(const Keys *keys, const Input *input, Action action) {
    int key = keys->bound[action] & ~KEY_CONTROL;
    bool control = input_control(input) && is_modified(keys, input, key);
    return input->held[action_info(action)->pad] ||
           (input->held[key] && control == (key != keys->bound[action]));
}

float keys_axis(const Keys *keys, const Input *input, Action more, Action less) {
    return (float)(keys_held(keys, input, more) - keys_held(keys, input, less));
}

const char *key_label(int key, Arena *arena) {
    int place = key & ~KEY_CONTROL;
    if (key == KEY_MOUSE + BUTTON_LEFT) return "Left click";
    if (key == KEY_MOUSE + BUTTON_RIGHT) return "Right click";
    const char *printed = key_is_printable(place) && !isdigit(place) ? printed_on(place) : NULL;
    if (!printed) return key_name(key, arena);
    return arena_printf(arena, "%s%c%s", key_prefix(key), toupper((unsigned char)*printed),
                        printed + 1);
}

const char *key_pad_label(int key) {
    static const char *const labels[KEY_COUNT - KEY_PAD] = {
        "A",  "B",  "X", "Y", "LB", "RB", "Back", "Start", "Guide",
        "LS", "RS", "↑", "→", "↓",  "←",  "LT",   "RT"};
    return labels[key - KEY_PAD];
}
