// What each of a cue's actions does.
#pragma once

#include "sim/groups.h"
#include "sim/hand.h"
#include "sim/spawner.h"

// Carries out a cue, which is number `number` of the script. If it cannot act, an event says why.
void cue_play(const CueDef *cue, int number, const BattleDef *def, Spawner *spawner,
              GroupRuns *groups, Hand *hand, Battlefield *field);

// The units that a cue with a unit, a team or a group acts on.
Subject cue_subject(const CueDef *cue, const BattleDef *def);

// Why the cue of an EVENT_SKIPPED that is shown could not act, in words for people.
const char *cue_skip_reason(const Event *event);

// Whether an event is for people to read: a message, or a skip that points to a mistake in the
// script rather than to the fortunes of the battle.
bool cue_is_shown(const Event *event);

// Whether such an event is still on the screen at a tick. A longer message stays longer.
bool cue_is_up(const Event *event, int tick);

// Adds a message or a skip to a list, and returns true, unless the list is at its limit.
bool cue_keep_shown(Events *shown, const Event *event);
