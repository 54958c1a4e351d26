// A battle that a view watches, and the draw list that it fills.
#pragma once

#include "tests/support/fight.h"
#include "view/view.h"

enum { SHOWN_WIDTH = 800, SHOWN_HEIGHT = 600 };

typedef struct Drawn {
    PieceShape shape;
    Pass pass;
    Instance instance;
} Drawn;

typedef struct Shown {
    Fight *fight;
    Assets *assets;
    View *view;
    Snapshot snapshot;
    DrawList list;
    ARRAY(Drawn) drawn; // the list's primitives, but for those that are only shadows
} Shown;

// Starts a fight, and watches its first tick.
Shown shown_start(Fight *fight);
void shown_end(Shown *shown);

// Watches the next tick, or all those of some seconds.
void shown_tick(Shown *shown);
void shown_run(Shown *shown, float seconds);

// Shows the view the last snapshot again as that of another tick, with an event or with NULL.
void shown_pretend(Shown *shown, int tick, const Event *event);

// Draws the snapshot with no map, at high quality.
void shown_draw(Shown *shown, Camera camera, ViewOptions options);
