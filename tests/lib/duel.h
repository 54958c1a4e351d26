// A small battle, made through the public header.
#pragma once

#include "tests/support/scratch.h"

#include <fracas.h>

enum { DUEL_UNITS = 4 };

// Three swordsmen of Red against one clubman of Blue, a few steps apart.
extern const char duel_text[];

// The shipped data, loaded once.
FracasCatalog duel_catalog(void);

// The duel with a seed; fails the test if it is refused.
FracasBattle duel_create(int seed);

// Steps a battle, destroys it, and returns the hash that it had.
uint64_t duel_finish(FracasBattle battle, int ticks);
