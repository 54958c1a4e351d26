// Battle files.
#pragma once

#include "units/catalog.h"
#include "units/unit.h"

enum { BATTLE_MAX_UNITS = 20000 };

// A block of units.
typedef struct PlacementDef {
    UnitRef unit;
    Vec2 at;
    int count, columns; // 0 columns: about twice as wide as deep
    float spacing;      // NAN: what suits the unit
    float facing;       // NAN: toward the enemy
    float height;
    Order order;
} PlacementDef;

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

typedef struct TeamDef {
    const char *name;
    LIST(PlacementDef) units;
    ObjectiveDef objective;
    float hours_marched;
} TeamDef;

// One step of the test bench.
typedef struct CueDef {
    float time;
    int unit, count; // the first, and how many in a row
    Vec3 shove;      // N·s on the torso
    bool kill;
    bool lift, balance; // false switches it off from then on
} CueDef;

typedef struct BattleDef {
    DefInfo info;
    const char *name, *about;
    REF(MapDef) map;
    REF(RulesDef) rules;
    int seed;
    float time_limit; // s
    int budget;       // for each team, in the game; 0 is none
    LIST(TeamDef) teams;
    LIST(ThingDef) things;
    LIST(CueDef) script;
} BattleDef;

extern const Schema battle_schema, team_schema, placement_schema, objective_schema;

// Reads a battle from a path, or by the id of a shipped one, into `arena`. NULL if it is refused.
BattleDef *battle_def_load(const Catalog *catalog, const char *path_or_id, Arena *arena,
                           Errors *errors);

// The same from YAML in memory; `name` stands for the file in messages.
BattleDef *battle_def_parse(const Catalog *catalog, const char *name, const char *text,
                            Arena *arena, Errors *errors);

// Writes a battle with every definition that it uses and the game does not ship.
bool battle_def_save(const BattleDef *def, const char *path, Errors *errors);

// Where one unit of a block stands.
typedef struct Spot {
    Vec2 at;
    float facing;
} Spot;

// Whether a map has room for a unit, and for all that it rides, carries and summons.
bool placement_fits(const MapDef *map, const UnitDef *unit);

// The distance between neighbours in a block that gives no `spacing`, in metres.
float placement_spacing(const UnitDef *unit);

// Fills `spots` for each of the units of one of the battle's blocks, which is in `team`.
void placement_spots(const BattleDef *def, int team, const PlacementDef *placement, Spot *spots);
