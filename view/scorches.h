// The marks that blasts, fire and lightning leave on the terrain, for the rest of the battle.
#pragma once

#include "render/draw_list.h"
#include "sim/snapshot/snapshot.h"
#include "view/lattice.h"

typedef struct Scorch {
    Vec3 center;
    float radius;
    int tick;
    Sprites triangles; // cut from the terrain's own
} Scorch;

// All that have been seen. After a rewind, those that are yet to come are kept but not drawn. Zero
// is empty.
typedef ARRAY(Scorch) Scorches;

// Adds the mark of an event, if it leaves one that is not there already. `snapshot` may be NULL.
// Past a cap, the oldest goes.
void scorches_add(Scorches *scorches, const Lattice *lattice, const Snapshot *snapshot,
                  const Event *event);

// Forgets the marks made after one tick and up to another, since that time is being seen again and
// may go otherwise.
void scorches_forget(Scorches *scorches, int after, int until);

// Whether a point on the ground is burnt at a time.
bool scorches_cover(const Scorches *scorches, Vec3 point, float seconds);

// Adds the marks that have been made by a time, and the smoke of those that still smoulder.
void scorches_draw(const Scorches *scorches, DrawList *list, float seconds);

void scorches_free(Scorches *scorches);
