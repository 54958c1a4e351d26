// Abilities in a running battle.
#pragma once

#include "tests/support/strike.h"

// Starts a battle of unit 0 at the origin, which holds its ground, and `others`: more lines of
// YAML under `teams`.
Fight *powers_bench(int seed, const char *user, const char *others);

// A team of one who stands idle at a place, with 100 health and no weapon.
#define DUMMY_AT(place) "- units: [{unit: {}, at: [" place "], order: idle}]\n"

// How often an effect has been used by a unit, or by anyone with NO_OWNER.
int powers_uses(const Fight *fight, const char *effect, int user);

// Runs until a unit has used an effect, and returns that event. Fails after some seconds.
Event powers_await(Fight *fight, const char *effect, int user, float seconds);

// Whether a unit has a status with this tag.
bool powers_tagged(const Fight *fight, int unit, const char *tag);

// The metres between two units, on the level.
float powers_apart(const Fight *fight, int a, int b);
