// The turntable on which the workshop shows its unit.
#pragma once

#include "app/shell/shell.h"
#include "view/staging.h"

// Zero is empty.
typedef struct Turntable {
    Assets *scenery, *assets;
    View *view;
    float turn, zoom; // radians; e-folds closer
    float size;       // m: what the camera allows for, easing toward the unit's own
    bool touched;     // the player has turned it, so it no longer sways by itself
} Turntable;

// Shows the first unit of a battle on that battle's map, in place of any before.
void turntable_show(Turntable *turntable, const BattleDef *def);
void turntable_free(Turntable *turntable);

// Follows drags and the wheel where the interface leaves them free; call it after the widgets.
void turntable_steer(Turntable *turntable, const App *app);

// Fills `app->list`, with the unit in the middle of what is right of `left` points.
void turntable_draw(const Turntable *turntable, App *app, float left);
