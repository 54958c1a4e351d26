// What a parcel says besides the battle and its definitions. Private to versus/terms/.
#pragma once

#include "versus/terms/terms.h"

typedef LIST(const char *) Names;

// An id that the battle's own `definitions` take over, and the unit that army files mean by it.
typedef struct Alias {
    const char *id;
    UnitRef unit;
} Alias;

// What one player may do.
typedef struct Allowance {
    Deployment ground;
    int room;     // for units, with mounts and crews
    Names groups; // of those that the script names, the ones that their units may join
} Allowance;

typedef struct Sheet {
    Customs customs;
    const char *id;          // the battle's
    LIST(Allowance) players; // one each
    Names cardless;          // units that may be hired all the same
    Names barred;            // units that may not, though they have cards
    LIST(Alias) aliases;
    // What the battle's own armies do, and so any may.
    float height; // m above the ground
    bool piles;
} Sheet;

enum { SHEET_MOST_FACTIONS = 256 };

extern const Schema sheet_schema;

// The schema of a battle without the checks of the whole, which one that lacks an army would fail.
Schema sheet_battle_schema(void);

bool names_have(Names names, const char *name);

// Whether the customs let players hire from a unit's faction.
bool customs_allow(const Customs *customs, const Catalog *catalog, const UnitDef *unit);

// Whether a cue of the battle acts on a group or waits for it.
bool script_names_group(const BattleDef *battle, const char *group);
