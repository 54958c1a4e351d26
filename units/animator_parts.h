// What the files of a performance share. Private to them.
#pragma once

#include "units/unit.h"

static inline const GestureDef *gesture_or(GestureRef first, GestureRef second) {
    return first.def ? first.def : second.def;
}

// Starts a gesture from its beginning; NULL ends the one under way.
void animator_begin(Animator *show, Occasion occasion, const GestureDef *def, bool mirrored);

// Keeps up a gesture for as long as this is called, unless a later occasion has the body.
void animator_sustain(Animator *show, Occasion occasion, const GestureDef *def, bool mirrored);

// Makes the gesture that goes with what a weapon is doing. Returns whether it is in use.
bool animator_with_weapon(Unit *unit, const Weapon *weapon);
