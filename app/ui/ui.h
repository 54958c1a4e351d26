// Immediate-mode widgets: each call draws one and says what the user did to it. They have no ids,
// since a press belongs to the widget in whose box it began.
#pragma once

#include "app/ui/icons.h"
#include "app/ui/input.h"
#include "base/memory.h"
#include "render/draw_list.h"

#define UI_INK COLOR(0x3b2a20, 1)
#define UI_FADED COLOR(0x86705c, 1)
#define UI_PAPER COLOR(0xfff7e6, 1)
#define UI_SAND COLOR(0xf1e0bf, 1)
#define UI_WHITE COLOR(0xffffff, 1)
#define UI_GOLD COLOR(0xffc93f, 1)
#define UI_GREEN COLOR(0x7fd45c, 1)
#define UI_RED COLOR(0xf2705b, 1)

// Text styles; more members may follow: UI_BOLD(16, .align = ALIGN_CENTER).
#define UI_PLAIN(points, ...) ((TextStyle){.size = points, .color = UI_INK, __VA_ARGS__})
#define UI_BOLD(points, ...) UI_PLAIN(points, .bold = true, __VA_ARGS__)
#define UI_NOTE(points, ...) ((TextStyle){.size = points, .color = UI_FADED, __VA_ARGS__})
#define UI_LOUD(points, ...)                                                                       \
    ((TextStyle){.size = points, .color = UI_WHITE, .bold = true, .outlined = true, __VA_ARGS__})

#define UI_ROW 36.0f    // the height of an ordinary control
#define UI_GAP 8.0f     // between controls
#define UI_MARGIN 12.0f // between a panel and the window's edge

// Where a named widget is, so that the gamepad and tests can go to it.
typedef struct Landmark {
    const char *name;
    Rect box;
    bool hidden; // it is scrolled out of sight
} Landmark;

typedef struct Ui {
    Canvas *canvas;
    Input *input;
    Rect screen;
    TeamPalette palette;
    float seconds;      // since the game began, for animation
    bool covered;       // the pointer is over something drawn so far in this pass
    bool press_covered; // so was the place at which a button that is in use went down
    bool clicked;       // a button fired in this pass
    const char *focus;  // the buffer of the text field that has the keyboard
    bool focus_fresh;   // its text is selected, and typing replaces it
    bool focus_seen;
    int typed_key; // that the field has taken in this pass
    Rect clip;
    const char *tip;
    Rect tip_owner;
    ARRAY(Landmark) landmarks;
    Arena arena; // for one pass
} Ui;

// Text that lasts until the next pass.
#define ui_format(ui, ...) arena_printf(&(ui)->arena, __VA_ARGS__)

// A key or an id as words: "min_range" is "Min range". It lasts for this pass.
const char *ui_words(Ui *ui, const char *key);

// Starts a pass on a framebuffer of this many pixels. Nothing shows until canvas_end.
void ui_begin(Ui *ui, int width, int height, float scale);

// Ends the pass with the tooltip.
void ui_end(Ui *ui);
void ui_free(Ui *ui);

// Keeps the pointer from the world behind `box`.
void ui_cover(Ui *ui, Rect box);

// Whether the pointer is in a box, with no drag from elsewhere under way.
bool ui_hovered(const Ui *ui, Rect box);

// Whether the left button went down in a box and still is.
bool ui_held(const Ui *ui, Rect box);

// An invisible button with a name, for widgets that draw themselves.
bool ui_hotspot(Ui *ui, Rect box, const char *name);

// Shows `text` beside the box while the pointer is in it.
void ui_tip(Ui *ui, Rect box, const char *text);

// The box of the last widget with this name in the last pass; false if there was none.
bool ui_find(const Ui *ui, const char *name, Rect *box);

// An outlined slab of one colour.
void ui_slab(Ui *ui, Rect box, float radius, Color color);

// A paper panel that covers the world. Returns the room inside it.
Rect ui_panel(Ui *ui, Rect box);

// A titled panel in the middle of a dimmed screen. Returns the room inside it, and sets `closed`
// on its close button or Escape.
Rect ui_dialog(Ui *ui, const char *title, float width, float height, bool *closed);

// Draws a label in the first `width` points of a row, and returns the rest.
Rect ui_labelled(Ui *ui, Rect row, float width, const char *label);

// A line of text on a dark pill, centred on a place.
void ui_pill(Ui *ui, Vec2 center, const char *text);

// A bar that is filled by `share`.
void ui_meter(Ui *ui, Rect box, float share, Color color);

// A gold coin and an amount, from the left of the box.
void ui_cost(Ui *ui, Rect box, float size, const char *amount);

typedef struct ButtonLook {
    const char *label; // may be NULL beside an icon
    Icon icon;
    const char *name; // for ui_find and the tooltip, if there is no label
    const char *tip;
    Color color; // zero is white
    float size;  // of the label; zero is ordinary
    bool flush;  // the caption starts at the left, to line up with those above and below
    bool selected, disabled;
} ButtonLook;

// Whether it was clicked: ui_button(ui, box, .label = "Save", .icon = ICON_SAVE).
#define ui_button(ui, box, ...) ui_button_with(ui, box, (ButtonLook){__VA_ARGS__})
bool ui_button_with(Ui *ui, Rect box, ButtonLook look);

// The controls below return whether they changed their value.

// A label with a switch at its right.
bool ui_switch(Ui *ui, Rect box, const char *label, bool *on);

// A row of buttons of which one is selected.
bool ui_choice(Ui *ui, Rect box, const char *const *labels, int count, int *chosen);

// A knob on a track, from `low` to `high`.
bool ui_slider(Ui *ui, Rect box, const char *name, float *value, float low, float high);

// `text` between two arrows. Returns -1 or 1 for the arrow that was clicked, else 0.
int ui_stepper(Ui *ui, Rect box, const char *name, const char *text);

// A line of UTF-8 to edit, in a buffer of `size` bytes that stays where it is.
bool ui_text_field(Ui *ui, Rect box, const char *name, char *text, size_t size);

// Gives a text field the keyboard, with its text selected.
void ui_focus(Ui *ui, const char *text);

// Starts a part of the screen that scrolls over `height` points of content, and returns the box of
// that content. The caller keeps `offset`. Scrolling parts do not nest.
Rect ui_scroll_begin(Ui *ui, Rect box, float height, float *offset);
void ui_scroll_end(Ui *ui);
