// Turns the players' commands into cues, for their own units alone. It goes by the battle only, so
// both players' referees decide alike.
#pragma once

#include "sim/battle.h"
#include "versus/online/message.h"

typedef struct Referee {
    ARRAY(uint8_t) owners; // by unit: the teams that it has ever been on, as bits
    int held[PLAYERS];     // the unit that each possesses, or NO_OWNER
} Referee;

Referee referee_start(void);
void referee_free(Referee *referee);

// Notes who has arrived or changed sides, and hands back a possessed unit that has. Call it before
// each tick's commands.
void referee_watch(Referee *referee, Battle *battle);

// False if a command is for a unit that has never been the player's. An honest player may command
// one that changes sides before the command acts.
bool referee_allows(const Referee *referee, int player, const Command *command);

// Carries out one that it allows, unless the unit is no longer theirs.
void referee_carry_out(Referee *referee, Battle *battle, int player, const Command *command);
