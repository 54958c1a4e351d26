// The inside of a battle, for battle.c, tick.c, state.c and their tests only.
#pragma once

#include "sim/census.h"
#include "sim/neutrals.h"
#include "sim/sanity.h"
#include "sim/scenery.h"
#include "sim/script.h"
#include "sim/victory.h"

// What one range of units made in a parallel stage. Outboxes are emptied in order.
typedef struct Outbox {
    Events events;
    Shots shots;
    Hits hits;
    ARRAY(int) regrips, jolted; // units that wait for unit_regrip, and for harm_collect_impacts
} Outbox;

struct Battle {
    const BattleDef *def;
    Pool *pool;
    Battlefield field;
    Rng turns; // see field_turn
    Spawner spawner;
    Scenery scenery;
    Truces truces;
    Script script;
    Victory victory;
    Result result;
    Census census;
    ARRAY(Vitals) vitals; // by unit number
    ARRAY(Outbox) outboxes;
    double stage_seconds[STAGE_COUNT];
};

extern const StateType battle_state;
