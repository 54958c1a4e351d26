// What scenery keeps apart. Blows, shots, blasts and abilities all ask here, so that one wall stops
// them alike. Safe on any thread.
#pragma once

#include "ragdoll/ragdoll.h"

// Whether the ground, a wall, a floor or a prop lies between two places. `to` may be on the surface
// of one.
bool cover_between(const Physics *physics, Vec3 from, Vec3 to);

// Whether a place is cut off from both the torso and the head of a body.
bool cover_hides_place(const Physics *physics, const Ragdoll *body, Vec3 place);

// Whether two bodies are cut off from each other. A head that shows over a wall is not.
bool cover_hides_body(const Physics *physics, const Ragdoll *body, const Ragdoll *other);

// How far toward `place` a body can hold out a ball of `radius` (m): all the way, or up to what
// cuts it off.
Vec3 cover_reach(const Physics *physics, const Ragdoll *body, Vec3 place, float radius);
