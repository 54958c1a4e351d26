// Garment files: the pieces of the workshop's wardrobe. A unit that wears one has a copy of its
// pieces in its own `look`, so nothing else needs the file.
#pragma once

#include "ragdoll/skeleton.h"

// A unit wears one garment in each.
typedef enum GarmentSlot {
    GARMENT_HAT,
    GARMENT_HAIR,
    GARMENT_FACE,
    GARMENT_BEARD,
    GARMENT_NECK,
    GARMENT_BODY,
    GARMENT_BACK,
    GARMENT_ARMS,
    GARMENT_HANDS,
    GARMENT_WAIST,
    GARMENT_LEGS,
    GARMENT_FEET,
    GARMENT_SLOT_COUNT
} GarmentSlot;

typedef struct GarmentDef {
    DefInfo info;
    const char *name;
    GarmentSlot slot;
    REF(SkeletonDef) skeleton; // that it is cut for
    Look look;
} GarmentDef;

extern const Schema garment_schema;

// As files spell them; the list ends with NULL.
extern const char *const garment_slot_names[];
