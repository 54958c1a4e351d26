// What each of a cue's actions does.
#pragma once

#include "sim/spawner.h"

// Carries out a cue, which is number `number` of the script. If it cannot act, an event says why.
void cue_play(const CueDef *cue, int number, const BattleDef *def, Spawner *spawner,
              Battlefield *field);
