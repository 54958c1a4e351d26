// Controls for any definition, built from its field table.
//
// A control is named by its path, such as "abilities.0.range". An edit inside a list, a block or a
// linked definition replaces that with a changed copy, so the catalog is never written to.
#pragma once

#include "app/edit/picker.h"

enum { FORM_PATH_SIZE = 160, FORM_TEXT_SIZE = 160 };

typedef struct Form {
    // Set before each pass.
    App *app;
    const Catalog *catalog;
    const Locks *locks;          // or NULL
    const SkeletonDef *skeleton; // whose parts a unit's own pieces may be on; else NULL
    // Optional. Whether the link at `path` may be to `def`, which is NULL for none.
    bool (*fits)(void *context, const char *path, const void *def);
    void *context;
    Arena *arena; // for the copies
    Rect room;    // rows are cut off its top
    // Zero at first.
    char unfolded[FORM_PATH_SIZE]; // the deepest fold that is open
    char typing[FORM_PATH_SIZE];   // the control that `text` belongs to
    char text[FORM_TEXT_SIZE];
    char picking[FORM_PATH_SIZE]; // the control that `pick` is for
    Pick pick;
    char changed[FORM_PATH_SIZE]; // the last control that changed its value
} Form;

// One value and where it stands.
typedef struct Slot {
    const Field *field;
    const char *path, *label;
    void *value;
    const void *resolved; // what the loader made of an "auto" value, or NULL
} Slot;

// Adds the rows for one field of `def`, and returns whether they changed it. `built` is the same
// definition as loaded, or NULL.
bool form_field(Form *form, const Field *field, void *def, const void *built);

// Adds the row for a flag, number, vector, colour, text or choice.
bool form_value(Form *form, Slot slot);

// Gives the keyboard to the text at `path`, as a click on it would.
void form_type(Form *form, const char *path, const char *text);

// Cuts off the next row, labels it, and returns the room for its control.
Rect form_row(Form *form, Slot slot);
