// The ready-made parts of a unit: which of them fit it, and putting one on. It needs no window.
#pragma once

#include "sim/campaign/locks.h"

// Where on a unit a preset goes. A unit may have several of armour and of powers.
typedef enum PresetSlot {
    PRESET_BODY,
    PRESET_WEAPON,
    PRESET_OFFHAND,
    PRESET_SHOT,
    PRESET_ARMOR,
    PRESET_MOUNT,
    PRESET_GAIT,
    PRESET_CHARACTER,
    PRESET_VOICE,
    PRESET_POWER,
    PRESET_SLOT_COUNT
} PresetSlot;

typedef struct UnitPreset {
    PresetSlot slot;
    const char *id; // no other in its slot has it: "sword", "none"
    const char *name, *about;
    // The weapon, armour, gait, character or voice; for a shot, a weapon that has it; for a body, a
    // mount or a power, a unit. NULL leaves the slot empty.
    const void *def;
} UnitPreset;

// Those of the presets/ folders, and every other part of the catalog.
typedef struct Presets Presets;

// What is broken is reported and left out. Units that were given one point into the set, so it must
// outlive them, as the catalog must outlive it.
Presets *presets_load(const Catalog *catalog, Errors *errors);
void presets_free(Presets *presets);

typedef struct PresetOffer {
    const UnitPreset *preset;
    const Lock *lock; // it is still to be won; or NULL
    bool worn;        // the unit has it now
} PresetOffer;

typedef LIST(PresetOffer) Offers;

// Those of a slot that the unit has, or would load with. Each is put through the loader, so a list
// takes some milliseconds. `locks` may be NULL.
Offers presets_offer(const Presets *presets, PresetSlot slot, const UnitDef *unit,
                     const Locks *locks, Arena *arena);

// Puts one on, and takes off what then no longer fits, such as a sword from a horse. Nothing that
// `unit` points at is changed: new lists and blocks are made in `arena`.
void presets_apply(const Presets *presets, const UnitPreset *preset, UnitDef *unit, Arena *arena);

// Takes off a piece of armour or a power, likewise.
void presets_remove(const Presets *presets, const UnitPreset *preset, UnitDef *unit, Arena *arena);

// The name of the preset that gives this shot's weapon, this voice, or first of all this ability;
// or `otherwise`.
const char *presets_name(const Presets *presets, PresetSlot slot, const void *part,
                         const char *otherwise);

// Takes off one ability, and any that only follow from it.
void presets_drop_ability(UnitDef *unit, int index, Arena *arena);

// The unit as the loader would give it, which is what a battle needs; NULL if it is refused.
const UnitDef *presets_build(const Presets *presets, const UnitDef *unit, Arena *arena);
