// A gamepad as the events of a mouse and a keyboard. While the pointer is free, the left stick
// moves it, the D-pad hops it from widget to widget, A and X click, and B is Escape.
#pragma once

#include "app/ui/ui.h"

typedef ARRAY(InputEvent) InputEvents;

// Zero is at rest.
typedef struct Pad {
    InputEvent sent[KEY_COUNT - KEY_PAD]; // for each key that is down, what its press became
    bool down[KEY_COUNT - KEY_PAD];
    bool in_use; // it was touched later than the mouse and the keyboard were
} Pad;

// Adds the events that a new state makes, and sets the input's sticks. `ui` is as the last pass
// left it, and `caught` says that there is no pointer.
void pad_translate(Pad *pad, const GLFWgamepadstate *state, const Ui *ui, bool caught,
                   float seconds, InputEvents *events);

// Lets go of what it holds down, and takes no notice of a new state: another has its events.
void pad_ignore(Pad *pad, const GLFWgamepadstate *state, InputEvents *events);

// Several gamepads as one, so that any of them works the pointer. With none, it is at rest.
GLFWgamepadstate pad_merge(const GLFWgamepadstate *states, int count);

enum { MOST_PADS = 2 };

// A gamepad that one of two players has to themselves. It has no pointer, and Start is Escape.
typedef struct OwnPad {
    Pad pad;
    Input input;
} OwnPad;

// As pad_translate, for its own input. Unless it is `heard`, as pad_ignore.
void pad_translate_own(OwnPad *own, const GLFWgamepadstate *state, bool heard, InputEvents *events);

// Draws the pointer, which the desktop does not know has moved.
void pad_draw_pointer(Ui *ui);
