// Which gesture a unit is making, and what it looks at.
#pragma once

#include "ragdoll/ragdoll.h"

struct Battlefield;
struct Unit;

// A later occasion breaks into an earlier one's gesture.
typedef enum Occasion {
    OCCASION_NONE,
    OCCASION_FIDGET,
    OCCASION_GUARD,
    OCCASION_AILING,
    OCCASION_RELOAD,
    OCCASION_CHEER,
    OCCASION_HURT,
    OCCASION_ATTACK,
    OCCASION_POWER,
} Occasion;

typedef struct Animator {
    Occasion occasion;
    Gesture gesture;
    float rate;    // of the gesture's time
    float left;    // s of that
    int reloaded;  // the attack that it last reloaded after
    float boredom; // s until it fidgets, if it has nothing to do meanwhile
} Animator;

// Readies a unit that has just been spawned.
void animator_start(struct Unit *unit);

// Begins a power's gesture at `time` in it, and at `rate` times its own pace.
void animator_power(struct Unit *unit, const GestureDef *def, float time, float rate);

// Chooses this tick's gesture, gait and gaze, after its weapons have been wielded. Parallel.
void animator_update(struct Unit *unit, const struct Battlefield *field, Drive *drive);
