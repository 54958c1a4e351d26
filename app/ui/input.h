// The mouse and keyboard. The game takes in one event at a time and runs its screens after each, so
// no click is lost or misplaced however slow the frames are.
#pragma once

#include "base/vec.h"

#include <GLFW/glfw3.h>
#include <stdint.h>

typedef enum Button { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_MIDDLE, BUTTON_COUNT } Button;

typedef enum InputKind {
    INPUT_NOTHING,
    INPUT_MOVE,
    INPUT_BUTTON,
    INPUT_WHEEL,
    INPUT_KEY,
    INPUT_CHARACTER,
    INPUT_DROP,
} InputKind;

typedef struct InputEvent {
    InputKind kind;
    Vec2 at;     // the pointer in pixels, or the wheel's turn
    int code;    // a Button, a GLFW key or a character
    int action;  // GLFW_PRESS, GLFW_REPEAT or GLFW_RELEASE
    int mods;    // GLFW_MOD_*
    bool jumped; // the pointer was caught or let go, so this move is no motion
    char *path;  // a dropped file; whoever takes the event frees it
} InputEvent;

typedef struct ButtonState {
    bool down;
    bool pressed, released; // by the last event
    Vec2 origin;            // where it went down
    float travel;           // points that the pointer has moved since
} ButtonState;

// Places are in points.
typedef struct Input {
    Vec2 pointer;
    ButtonState buttons[BUTTON_COUNT];
    bool held[GLFW_KEY_LAST + 1];
    // What the last event brought. Whoever acts on one of these may clear it.
    Vec2 motion;
    float wheel; // notches away from the user
    int key, mods;
    bool repeated;
    uint32_t character;
} Input;

// Takes in the next event. `scale` is the pixels in a point.
void input_apply(Input *input, const InputEvent *event, float scale);

// Disowns the presses under way, so that one that began on a screen does nothing on the next.
void input_forget_presses(Input *input);

// Whether a button was just let go without having been dragged.
bool input_clicked(const Input *input, Button button);

// Whether a button is down and has moved too far to be a click.
bool input_dragging(const Input *input, Button button);

bool input_shift(const Input *input);
bool input_control(const Input *input);
