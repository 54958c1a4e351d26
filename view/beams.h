// What joins two units: the beams of powers, and ropes.
#pragma once

#include "render/draw_list.h"
#include "sim/snapshot/snapshot.h"

// A beam that lingers after its event, and follows the units at its ends.
typedef struct Afterglow {
    Beam beam;
    int from, to; // units; `to` may be NO_OWNER, and so may `from` for lightning from the sky
    bool relayed; // it starts at a body, and not at a hand
    Vec3 point;   // where it ends without a unit
    Vec3 color;
    float born; // s
} Afterglow;

typedef ARRAY(Afterglow) Afterglows;

// Adds the beam of an ability's event or a blast's, if it has one. Past a cap, more are ignored.
void beams_add(Afterglows *beams, const Event *event);

// Forgets what is over by a time.
void beams_expire(Afterglows *beams, float seconds);

void beams_draw(const Afterglows *beams, const Assets *assets, DrawList *list, Moment moment);

void beams_draw_ropes(const Assets *assets, DrawList *list, Moment moment);
