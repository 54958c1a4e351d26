// What things and fighters do to each other: things hurt and explode, and are worn down.
#pragma once

#include "units/unit.h"
#include "weapons/collision.h"

enum { SCENERY_BLASTS_PER_TICK = 4 }; // further ones wait for the next

// A thing, or a piece of one, that has met a unit. It counts once, however many parts it meets.
typedef struct Knock {
    int unit, thing;
    BodyId body;    // of the thing or the piece; none for a fixed thing
    int until_tick; // when the same may strike again
    float speed, mass, multiplier;
    bool keen; // it is made to hurt
    Collision collision;
} Knock;

// Zero is empty.
typedef struct Scenery {
    ARRAY(Knock) knocks;
    ARRAY(int) latest, earlier; // working memory: a knock by unit, and the one before it by knock
} Scenery;

// Reads the last step: adds the hits and blasts that things make, and wears those that bodies have
// run into. Serial, before the tick's blasts go off.
void scenery_strike(Scenery *scenery, Battlefield *field);

// Wears things by the tick's hits. Serial, after them.
void scenery_suffer(Battlefield *field);

// Breaks a thing, or lights it, whatever its strength.
void scenery_break(Battlefield *field, int thing);

// Whether a unit has struck something breakable in this tick.
bool scenery_is_attacked(const Battlefield *field);

// Whether something is about to explode.
bool scenery_is_lit(const Battlefield *field);

// For copying and hashing: see base/state.h.
extern const StateType scenery_state;
