// Preset files: the ready-made parts that the workshop offers. No battle reads them.
#pragma once

#include "units/unit_def.h"

// It has one of the members after `about`.
typedef struct PresetDef {
    const char *name, *about;
    UnitRef body;
    REF(WeaponDef) weapon, shot;
    ArmorRef armor;
    UnitRef mount;
    REF(GaitDef) gait;
    REF(CharacterDef) character;
    const VoiceDef *voice;
    UnitRef power;
} PresetDef;

typedef struct PresetSetDef {
    DefInfo info;
    LIST(PresetDef) presets;
} PresetSetDef;

extern const Schema preset_set_schema;
