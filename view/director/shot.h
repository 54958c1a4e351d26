// Where to put a camera so that a unit and its foe are well seen.
#pragma once

#include "view/director/sight.h"

typedef struct Scene {
    const Assets *assets;
    Moment moment;
    int subject, foe; // the foe may be NO_OWNER
    float aspect;
    float room; // how many times their own size the picture takes in
} Scene;

// The focus, distance and lens that hold them, with the heads of any giants among them.
Orbit shot_frame(const Scene *scene);

// Whether a camera sees the subject's head and torso.
bool shot_is_clear(const Scene *scene, const Sight *sight, Orbit orbit);

// `framed` from the best of many angles, and closer if need be. With `from`, small moves are
// preferred, and the angle stays as it is unless another is much better.
Orbit shot_choose(const Scene *scene, const Sight *sight, Orbit framed, const Orbit *from);

// How far out the subject's head is: 0 is the picture's centre and 1 its edge.
float shot_head_offset(const Scene *scene, Orbit orbit);
