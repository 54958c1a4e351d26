// The small battle in which the workshop's unit stands, walks and attacks. It needs no window.
#pragma once

#include "sim/snapshot/snapshot.h"

typedef enum Routine { ROUTINE_STAND, ROUTINE_WALK, ROUTINE_ATTACK, ROUTINE_COUNT } Routine;

// Zero is empty. The unit is number 0, and of kind 0.
typedef struct Rehearsal {
    Routine routine;
    Battle *battle;
    Assets *assets; // stays at one address, and has the unit's latest looks
    Snapshot before, now;
    float heading; // the way that the unit is meant to face
    int dummy;     // the unit that it attacks, or NO_OWNER
    int spawns;    // how often it has begun anew

    BattleDef *def;
    uint64_t body;  // a hash of all of the unit but its looks
    int lost_ticks; // since it died or changed form
    Arena arena, unit_arena;
} Rehearsal;

// Takes in a unit as the loader made it, which need not outlive the call; `catalog` must. If only
// its looks have changed it carries on as it was, and otherwise it is spawned anew. False, with
// errors and nothing changed, if it cannot be shown.
bool rehearsal_show(Rehearsal *rehearsal, const Catalog *catalog, const UnitDef *unit,
                    Errors *errors);
void rehearsal_free(Rehearsal *rehearsal);

// Changes what the unit does. After an attack the field is cleared, and it is spawned anew.
void rehearsal_set_routine(Rehearsal *rehearsal, Routine routine);

// Moves on by one tick. A unit that has died, strayed or filled the field is spawned anew.
void rehearsal_tick(Rehearsal *rehearsal);

// Whether the unit is there, in its own form.
bool rehearsal_has_unit(const Rehearsal *rehearsal);
