// Blows of a known size on a unit in a running battle.
#pragma once

#include "tests/support/fight.h"
#include "units/harm_stages.h"

enum { STRIKER, STRUCK };

// Starts two idle enemies, face to face along x and 4 m apart. Each argument is YAML.
Fight *strike_bench(const char *rules, const char *striker, const char *struck);

// A unit that the test may change.
Unit *strike_unit(Fight *fight, int unit);

// STRIKER's blow with a shipped weapon on a part of STRUCK, at 14 m/s and quality 1.
Hit strike_with(const Fight *fight, const char *weapon, const char *part);

// STRIKER's shot that brings a part of STRUCK exactly these joules.
Hit strike_joules(const Fight *fight, const DamageDef *damage_def, float joules, const char *part);

// Takes a hit through the pipeline between two ticks, and returns the event with its figures, or
// else the last. A hit with no time in contact is given the impulse of a dead stop in one tick.
Event strike(Fight *fight, Hit hit);

// The damage of all hits so far that are named `weapon`, on a unit or on anyone with NO_OWNER.
float strike_damage(const Fight *fight, const char *weapon, int victim);

// Runs until there has been an event of this type, for at most some seconds; NULL if none came.
const Event *strike_await(Fight *fight, EventType type, float seconds);

// Fails unless `text`, read as bad.yaml, is refused with a first message that holds `expected`.
void strike_refused(const Schema *schema, const char *text, const char *expected);
