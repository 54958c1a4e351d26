// Battles for tests, on the shipped data.
#pragma once

#include "sim/battle.h"
#include "tests/support/check.h"

typedef struct Fight {
    Arena arena;
    BattleDef *def;
    Battle *battle;
    const Battlefield *field;
    const Result *result;
    Events events; // all so far
} Fight;

// The shipped data, loaded once.
const Catalog *fight_catalog(void);

// A shipped unit.
const UnitDef *fight_kind(const char *id);

// Reads a battle from formatted YAML, and fails the test if it is refused.
Fight *fight_parse(const char *format, ...) PRINTF_LIKE(1, 2);

// Reads tests/scenes/<name>.yaml.
Fight *fight_scene(const char *name);

// Starts it with a seed, on one thread; `def` may have been changed first. Returns `fight`.
Fight *fight_start(Fight *fight, int seed);
Fight *fight_start_with(Fight *fight, int seed, BattleOptions options);

// Runs one tick, and returns whether the battle goes on.
bool fight_tick(Fight *fight);

// Runs for some seconds, or to the end if that comes first.
void fight_run(Fight *fight, float seconds);

// The same, but on past the end.
void fight_run_on(Fight *fight, float seconds);

// Sends a command in formatted YAML, and fails the test if it is refused.
void fight_command(Fight *fight, const char *format, ...) PRINTF_LIKE(2, 3);

// Sends the command that has a unit follow `intent` from the next tick on; NULL hands it back.
void fight_control(Fight *fight, int unit, const Intent *intent);

float fight_seconds(const Fight *fight);
const Unit *fight_unit(const Fight *fight, int unit);

// One of a unit's points by its name in traces: "com", "head", "foot_l", "weapon_tip".
Vec3 fight_point(const Fight *fight, int id, const char *name);

// How many events of a type there have been for a unit, or for anyone with NO_OWNER.
int fight_count(const Fight *fight, EventType type, int unit);

void fight_end(Fight *fight);
