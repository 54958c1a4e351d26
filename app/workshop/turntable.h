// The turntable on which the workshop shows its unit.
#pragma once

#include "app/shell/shell.h"
#include "view/staging.h"

// Zero is empty.
typedef struct Stand {
    Cast *scenery, *cast;
    View *view;
    float turn, zoom; // radians; e-folds closer
    float size;       // m: what the camera allows for, easing toward the unit's own
    bool touched;     // the player has turned it, so it no longer sways by itself
} Stand;

// Shows the first unit of a battle on that battle's map, in place of any before.
void stand_show(Stand *stand, const BattleDef *def);
void stand_free(Stand *stand);

// Follows drags and the wheel where the interface leaves them free; call it after the widgets.
void stand_steer(Stand *stand, const App *app);

// Fills `app->list`, with the unit in the middle of what is right of `left` points.
void stand_draw(const Stand *stand, App *app, float left);
