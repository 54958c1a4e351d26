// What a level unlocks.
#pragma once

#include "units/unit_def.h"

enum { LEVEL_MOST_PRIZES = 4 };

typedef REF(WeaponDef) WeaponRef;

// What the sandbox and the workshop keep back until a level is won.
typedef struct UnlocksDef {
    LIST(UnitRef) units;
    LIST(WeaponRef) weapons;
    LIST(ArmorRef) armor;
} UnlocksDef;

// One of those, of any kind.
typedef struct Prize {
    const Schema *kind;
    const DefInfo *def;
    const char *name;
} Prize;

typedef struct Prizes {
    Prize items[LEVEL_MOST_PRIZES];
    int count;
} Prizes;

extern const Schema unlocks_schema;

// All of them in one list. For a level's `finish`, which it refuses if there are too many.
Prizes prizes_list(const UnlocksDef *unlocks, Review *review);
