// A unit as it sees itself: its arms and what they hold, and the shadow of its whole body.
#pragma once

#include "view/figure.h"

// How far its arms and gear are drawn from where they are. Hands at rest lie below any field of
// view, so they are brought forward into it.
Vec3 first_person_shift(const Assets *assets, const KindAsset *kind, const Camera *camera);

// Adds the figure from whose head the camera looks.
void first_person_draw(const Assets *assets, DrawList *list, const Figure *figure, float zoom);
