// Whether the armies of a layout can get at each other. It needs no window.
#pragma once

#include "app/place/layout.h"
#include "world/world.h"

// The ways of a layout's map and things, kept from one question to the next. Zero is empty. Free it
// when the map changes.
typedef struct Survey {
    Physics *physics;
    World *world;
    ARRAY(ThingDef) things; // that it was built with
} Survey;

// True if no army can walk, fly or shoot its way to another; in a level, if the player's cannot and
// nobody can walk to it. In doubt it is false: when a team is empty, an objective needs no meeting,
// or the script or a moving thing may open a way.
bool reach_is_stranded(Survey *survey, const Layout *layout);

void reach_free(Survey *survey);
