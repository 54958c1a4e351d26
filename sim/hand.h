// Limbs and things that hang from a hand by a spring.
#pragma once

#include "sim/hand_def.h"
#include "units/unit.h"

// One unit or thing that is held.
typedef struct Clutch {
    int unit; // NO_OWNER for a thing
    int part; // or the thing
    Vec3 at, to;
    float strength;
} Clutch;

// Zero is empty.
typedef struct Hand {
    ARRAY(Clutch) clutches;
} Hand;

// Takes hold of a unit, which leaves any seat, or moves the hand that has it.
void hand_grab_unit(Hand *hand, Battlefield *field, Unit *unit, const GrabDef *grab);

// The same for the grab's thing. False if that is gone.
bool hand_grab_thing(Hand *hand, Battlefield *field, const GrabDef *grab);

// Lets go of a unit, or with NO_OWNER of everything. What was moving flies on.
void hand_release(Hand *hand, Battlefield *field, int unit);

// Applies one tick of every spring. Serial.
void hand_pull(Hand *hand, Battlefield *field);

// For copying and hashing: see base/state.h.
extern const StateType hand_state;
