// What the keys do. A key is a place on the keyboard, or a button of the mouse.
#pragma once

#include "app/ui/actions.h"
#include "app/ui/input.h"

// For the keyboard's present layout. Movement keeps its places, so WASD is ZQSD on a French one,
// and a shortcut goes to its letter if that is not among them.
Keys keys_default(void);

// Binds a key. An action that it would clash with gets the old key in exchange, or a spare
// one if it cannot have that.
void keys_bind(Keys *keys, Action action, int key);

// The key that the last event chose for an action, with KEY_CONTROL; 0 if none. Ctrl alone is
// chosen as it is let go.
int keys_chosen(const Input *input);

// Whether the last event pressed the action's key, which nothing else then sees.
bool keys_take(const Keys *keys, Input *input, Action action);
bool keys_held(const Keys *keys, const Input *input, Action action);

// 1 while `more` is held, -1 for `less`, and 0 for both or neither.
float keys_axis(const Keys *keys, const Input *input, Action more, Action less);

// What is printed on the key of this keyboard. Needs the window.
const char *key_label(int key, Arena *arena);

// The usual name of one of the gamepad's keys.
const char *key_pad_label(int key);
