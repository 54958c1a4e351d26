// What the files behind presets.h share.
#pragma once

#include "app/workshop/presets.h"

// A preset, and what tells whether a unit has it.
typedef struct Stocked {
    UnitPreset preset;
    const char *mark;    // of a shot or a voice: see below
    const char **powers; // of each of a power's abilities
} Stocked;

struct Presets {
    const Catalog *catalog;
    ARRAY(Stocked) slots[PRESET_SLOT_COUNT];
    Arena arena;
};

// Text that is the same for two blocks just when their files would be.
const char *preset_mark(const Schema *schema, const void *block, Arena *arena);

// The same for what a weapon shoots, however it is sent off.
const char *preset_shot_mark(const WeaponDef *weapon, Arena *arena);

// A name and a sentence for a preset whose file gives none.
const char *preset_usual_name(PresetSlot slot, const void *def, Arena *arena);
const char *preset_usual_about(PresetSlot slot, const void *def, Arena *arena);

// The kilograms of a unit whose mass is left to follow its scale.
static inline float preset_usual_mass(float scale) {
    return 70 * scale * scale * scale;
}

// Whether the loader takes a unit. `warnings` gets how many it gives.
bool preset_loads(const Presets *presets, const UnitDef *unit, int *warnings);
