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

// Draws the pointer, which the desktop does not know has moved.
void pad_draw_pointer(Ui *ui);
