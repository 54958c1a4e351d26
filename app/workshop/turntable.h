// The stage on which the workshop's unit stands, walks and attacks, and the camera that follows it.
#pragma once

#include "app/shell/shell.h"
#include "app/workshop/turntable_stage.h"
#include "view/staging.h"

// Zero is empty.
typedef struct Turntable {
    Rehearsal rehearsal;
    View *view;
    Rect room;     // of the screen, in which the unit is kept
    Camera camera; // as of the last update
    bool held;     // set before an update, it keeps the unit and the camera still for that one
    float turn, wanted_turn; // radians round the unit
    float zoom;              // e-folds closer
    float size;              // m: what the camera allows for, easing toward the unit's own
    float aside;             // 0..1: it has gone round to see an attack from the side
    Vec3 anchor;             // the ground under the unit, or as far above as it flies
    float blend;             // of the last tick, that has been shown
    int spawns;              // of the rehearsal, that the camera knows of
} Turntable;

// Shows a unit as the loader made it, after any change. It need not outlive the call. False, with
// errors, if it cannot be shown; the last one then stays.
bool turntable_show(Turntable *turntable, const Catalog *catalog, const UnitDef *unit,
                    Errors *errors);
void turntable_free(Turntable *turntable);

// Adds the choice of Stand, Walk and Attack, centred in a row: it is UI_ROW by at most 330 points.
void turntable_choice(Turntable *turntable, App *app, Rect row);

// Moves the unit on, and follows drags and the wheel where the interface leaves them free. Call it
// last in every pass. `room` is the part of the screen that the widgets leave for the unit.
void turntable_update(Turntable *turntable, App *app, Rect room);

// Fills `app->list`.
void turntable_draw(Turntable *turntable, App *app);

// What is on show.
Moment turntable_moment(const Turntable *turntable);
