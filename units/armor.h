// Armour files.
#pragma once

#include "base/look.h"

typedef struct ArmorDef {
    DefInfo info;
    const char *name;
    Look look;
} ArmorDef;

enum { UNIT_MAX_ARMOR = 8 };

extern const Schema armor_schema;
