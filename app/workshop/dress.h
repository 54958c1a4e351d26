// The wardrobe's controls: a panel of garments and colours, and handles on the unit itself.
//
// Both change `unit`, which is the document's version or part of it, and then call
// document_changed. So the screen learns of a change as it does of an undo, by the revision.
#pragma once

#include "app/edit/document.h"
#include "app/workshop/dress_pictures.h"
#include "app/workshop/turntable.h"

enum { DRESS_ID_SIZE = 256 };

// What a drag does to the selected thing.
typedef enum Handle { HANDLE_NONE, HANDLE_MOVE, HANDLE_TILT, HANDLE_SPIN, HANDLE_SIZE } Handle;

// A drag that is under way.
typedef struct DressDrag {
    Handle handle;
    Worn worn;    // as it was at the press
    Vec2 center;  // of that on the screen
    Vec2 reached; // the pointer, at its last change
    int revision; // of the document, after the drag's last change
    int spawns;   // of the stage, at the press
    bool begun;   // it has changed the unit
    Arena arena;
} DressDrag;

// Zero is empty.
typedef struct Dress {
    GarmentSlot slot; // that the panel shows
    float scroll;
    char id[DRESS_ID_SIZE]; // of the selected thing, or ""
    int armor;              // as in Worn
    int part;               // on which it is held, or -1 for its first
    Side side;
    int shade;   // which of its colours the swatches change
    bool reveal; // the panel is to scroll to it
    bool open;   // the panel is in this pass
    bool behind; // the camera has been sent round to the unit's back
    DressDrag drag;
    DressPictures pictures;
} Dress;

// Fills `room`, which is inside a panel and at least 380 by 340 points. It scrolls by itself, so it
// must not be within ui_scroll_begin.
void dress_panel(Dress *dress, App *app, Document *document, UnitDef *unit, Rect room);

// Lets the player click and drag what the unit on the turntable wears. Call it after every widget
// and before turntable_update, on any tab. Returns whether something was just selected, for the
// screen to turn to dress_panel.
bool dress_handles(Dress *dress, App *app, Document *document, UnitDef *unit, Turntable *turntable);

// Selects nothing, and returns whether something was selected: for Escape, or another tab.
bool dress_deselect(Dress *dress);

// The selected thing, or NULL.
const Worn *dress_selected(const Dress *dress, Outfit outfit);

// Selects a thing, and turns the panel to it. `part` is as in Dress.
void dress_select(Dress *dress, const Worn *worn, int part, Side side);

void dress_free(Dress *dress);
