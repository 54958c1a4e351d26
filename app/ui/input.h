// The mouse, keyboard and gamepad. The game takes in one event at a time and runs its screens after
// each, so no click is lost or misplaced however slow the frames are.
#pragma once

#include "app/ui/key_codes.h"
#include "base/vec.h"

#include <GLFW/glfw3.h>
#include <stdint.h>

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
    int code;    // a mouse button, a key or a character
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
    bool held[KEY_COUNT];
    Vec2 stick_move, stick_look; // the gamepad's, as far as the pointer leaves them: right and down
    Vec2 look_gain;              // the player's sensitivity, whose sign inverts an axis
    // What the last event brought. Whoever acts on one of these may clear it.
    Vec2 motion;
    float wheel; // notches away from the user
    int key, mods;
    int key_up; // that was let go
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

// The points to look round by: the stick's over some seconds, and with `mouse` the last motion.
Vec2 input_look(const Input *input, bool mouse, float seconds);

bool input_shift(const Input *input);
bool input_control(const Input *input);
