// The peace between a peaceful neutral team and the others, which lasts until one of them hurts it.
#pragma once

#include "sim/battle_def.h"

// By team: the teams that it leaves alone, as bits. Two teams always agree.
typedef struct Truces {
    uint8_t with[MAX_TEAMS];
} Truces;

Truces truces_start(const BattleDef *def);

// Ends the truces that this tick's hits have broken. Serial.
void truces_review(Truces *truces, const BattleDef *def, const Battlefield *field);

// Tells every unit whom it spares. Serial, before they decide.
void truces_proclaim(const Truces *truces, const BattleDef *def, Battlefield *field);
