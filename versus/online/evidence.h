// What is saved when two players' battles differ.
#pragma once

#include "sim/battle_def.h"

// Makes a new folder in `parent`, with the battle and the hash after each of its first `ticks`
// ticks, and returns it. NULL if it cannot.
const char *evidence_save(const char *parent, const char *whose, const BattleDef *logged,
                          const uint64_t *hashes, int ticks, Arena *arena, Errors *errors);
