// Faction files: how the units that give one name as their `faction` are shown.
#pragma once

#include "units/catalog.h"
#include "units/unit_def.h"

enum { FACTION_MOST_FORMER_NAMES = 64 };

typedef enum Emblem {
    EMBLEM_LETTER, // the first of its name
    EMBLEM_CROWN,
    EMBLEM_SHIELD,
    EMBLEM_SWORDS,
    EMBLEM_AXE,
    EMBLEM_BOW,
    EMBLEM_BOMB,
    EMBLEM_TOWER,
    EMBLEM_SKULL,
    EMBLEM_BAT,
    EMBLEM_PAW,
    EMBLEM_FISH,
    EMBLEM_EYE,
    EMBLEM_TOADSTOOL,
    EMBLEM_TREE,
    EMBLEM_FLOWER,
    EMBLEM_SUN,
    EMBLEM_MOON,
    EMBLEM_STAR,
    EMBLEM_SNOWFLAKE,
    EMBLEM_FLAME,
    EMBLEM_BOLT,
    EMBLEM_DROP,
    EMBLEM_MOUNTAIN,
    EMBLEM_ANCHOR,
    EMBLEM_TENT,
    EMBLEM_LANTERN,
    EMBLEM_FLASK,
    EMBLEM_COG,
    EMBLEM_KEY,
    EMBLEM_HEART,
    EMBLEM_GEM,
    EMBLEM_COUNT,
} Emblem;

typedef struct FactionDef {
    DefInfo info;
    const char *name;
    Vec3 color;
    Emblem emblem;
    LIST(const char *) formerly;
} FactionDef;

extern const Schema faction_schema;

// What files call each emblem; the list ends with NULL.
extern const char *const emblem_names[];

// The faction that a unit's `faction` means. One that has no file has no id, points at `name`, and
// takes a colour from it.
FactionDef faction_named(const Catalog *catalog, const char *name);

// Whether a unit is of the faction that now has this name.
bool faction_has(const Catalog *catalog, const char *name, const UnitDef *unit);

typedef LIST(FactionDef) Factions;

// Every faction that has a file or a unit with a card, by name.
Factions faction_list(const Catalog *catalog, Arena *arena);
