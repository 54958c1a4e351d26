// Battle files.
#pragma once

#include "sim/cue.h"

typedef enum ObjectiveKind {
    OBJECTIVE_KILL_ALL,
    OBJECTIVE_SURVIVE,
    OBJECTIVE_KILL_UNIT,
    OBJECTIVE_HOLD
} ObjectiveKind;

typedef struct ObjectiveDef {
    ObjectiveKind kind;
    float seconds; // to survive, or to hold the place with no enemy in it
    int unit;      // to kill
    Vec2 at;
    float radius;
} ObjectiveDef;

// A neutral team cannot win, and need not be beaten. Such teams come last.
typedef enum Neutrality { NEUTRAL_NO, NEUTRAL_HOSTILE, NEUTRAL_PEACEFUL } Neutrality;

typedef struct TeamDef {
    const char *name;
    LIST(PlacementDef) units;
    ObjectiveDef objective;
    float hours_marched;
    Neutrality neutral;
} TeamDef;

struct BattleDef {
    DefInfo info;
    const char *name, *about;
    REF(MapDef) map;
    REF(RulesDef) rules;
    SolverKind solver;
    int seed;
    float time_limit; // s
    int budget;       // for each team, in the game; 0 is none
    LIST(TeamDef) teams;
    LIST(ThingDef) things;
    LIST(CueDef) script;
};

extern const Schema battle_schema, team_schema, objective_schema;

// The file that a path or an id stands for; NULL for an id that no battle has.
const char *battle_def_path(const Catalog *catalog, const char *path_or_id, Arena *arena,
                            Errors *errors);

// Reads a battle from a path, or by the id of a shipped one, into `arena`. NULL if it is refused.
BattleDef *battle_def_load(const Catalog *catalog, const char *path_or_id, Arena *arena,
                           Errors *errors);

// The same from YAML in memory; `name` stands for the file in messages.
BattleDef *battle_def_parse(const Catalog *catalog, const char *name, const char *text,
                            Arena *arena, Errors *errors);

// How many of its teams are not neutral.
int battle_def_sides(const BattleDef *def);

// The thing with a number, which counts the map's and then the battle's; NULL past the last.
const ThingDef *battle_def_thing(const BattleDef *def, int index);

// Why its things and its map's cover too much; NULL if they do not.
const char *battle_def_cover_fault(const BattleDef *def, Arena *arena);

// Whether the script spawns units for a team.
bool battle_def_spawns(const BattleDef *def, int team);

// How many units it places and spawns, with their mounts and crews.
int battle_def_heads(const BattleDef *def);

// How many unit numbers its cues may name: those, or all if any unit summons.
int battle_def_numbers(const BattleDef *def);

// Writes a battle with every definition that it uses and the game does not ship.
bool battle_def_save(const BattleDef *def, const char *path, Errors *errors);
