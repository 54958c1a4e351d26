// The numbers of keys and buttons. They are GLFW's, which keys.c checks, and are stated here so
// that a build without the window can read the settings.
#pragma once

// clang-format off
#define EACH_KEY(K) \
    K(SPACE, 32) K(GRAVE_ACCENT, 96) K(ENTER, 257) K(TAB, 258) K(BACKSPACE, 259) K(INSERT, 260) \
    K(DELETE, 261) K(RIGHT, 262) K(LEFT, 263) K(DOWN, 264) K(UP, 265) K(PAGE_UP, 266) \
    K(PAGE_DOWN, 267) K(HOME, 268) K(END, 269) K(PRINT_SCREEN, 283) K(PAUSE, 284) K(F1, 290) \
    K(F3, 292) K(F9, 298) K(F11, 300) K(F12, 301) K(F25, 314) K(KP_0, 320) K(KP_9, 329) \
    K(KP_SUBTRACT, 333) K(KP_ADD, 334) K(KP_ENTER, 335) K(LEFT_CONTROL, 341) K(LEFT_ALT, 342) \
    K(LAST, 348)

#define EACH_PAD_BUTTON(K) \
    K(A, 0) K(B, 1) K(X, 2) K(Y, 3) K(LEFT_BUMPER, 4) K(RIGHT_BUMPER, 5) K(BACK, 6) K(START, 7) \
    K(LEFT_THUMB, 9) K(RIGHT_THUMB, 10) K(DPAD_UP, 11) K(DPAD_RIGHT, 12) K(DPAD_DOWN, 13) \
    K(DPAD_LEFT, 14) K(LAST, 14)
// clang-format on

typedef enum Button { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_MIDDLE, BUTTON_COUNT } Button;

enum { MOUSE_BUTTONS = 8 };

#define NAME_KEY(name, code) KEY_##name = (code),
#define NAME_PAD_BUTTON(name, code) KEY_PAD_##name = KEY_PAD + (code),

// After the keyboard's come the mouse's buttons and the gamepad's, whose last two are its triggers.
enum { EACH_KEY(NAME_KEY) };
enum { KEY_MOUSE = KEY_LAST + 1, KEY_PAD = KEY_MOUSE + MOUSE_BUTTONS };
enum { EACH_PAD_BUTTON(NAME_PAD_BUTTON) };
enum { KEY_PAD_LEFT_TRIGGER = KEY_PAD_LAST + 1, KEY_PAD_RIGHT_TRIGGER, KEY_COUNT };

enum { KEY_CONTROL = 1 << 10 }; // added to a key: with Ctrl held
