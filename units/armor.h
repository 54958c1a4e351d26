// Armour files, and what a layer does to a blow.
#pragma once

#include "ragdoll/skeleton.h"

#include <stdint.h>

typedef enum ArmorKind { ARMOR_PLATE, ARMOR_MAIL, ARMOR_CLOTH } ArmorKind;

typedef struct ArmorDef {
    DefInfo info;
    const char *name;
    ArmorKind kind;
    LIST(const char *) parts;
    float mass;                                       // kg
    float reduction;                                  // under `protection: reduction`
    float resistance, padding, durability, threshold; // J
    float flexibility, resilience;
    float coverage;
    float mobility; // the dodge's armour term
    Look look;
} ArmorDef;

enum { UNIT_MAX_ARMOR = 8 };

// Stands for the wearer's shield where a part's index is expected.
enum { ARMOR_SHIELD = SKELETON_MAX_PARTS };

extern const Schema armor_schema;

// What becomes of a blow's joules.
typedef struct DamageSplit {
    float through, cut, blunt, imbalance;
} DamageSplit;

// The parts that a piece covers, a bit for each.
uint32_t armor_parts(const ArmorDef *armor, const SkeletonDef *skeleton);

// The first part that a piece covers or is drawn on and the skeleton lacks, or NULL.
const char *armor_misfit(const ArmorDef *armor, const SkeletonDef *skeleton);

// The joules that a piece stops of a weapon with this penetration.
float armor_resistance(const ArmorDef *armor, float penetration);

// The durability that a piece loses when `joules` reach it.
float armor_wear(const ArmorDef *armor, float joules);

// Takes what is `through` so far through one more layer.
DamageSplit armor_absorb(const ArmorDef *armor, DamageSplit blow, float penetration);

// Spends what is `through` on the flesh beneath.
DamageSplit armor_reach_flesh(DamageSplit blow, float penetration);
