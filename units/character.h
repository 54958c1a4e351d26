// Character files: which gesture a unit makes on each occasion.
#pragma once

#include "ragdoll/gait_def.h"
#include "units/ability_def.h"

enum { CHARACTER_MAX_CHOICES = 8 };

// For a weapon that names no gesture of its own.
typedef struct MovesDef {
    GestureRef overhead, forehand, backhand, thrust, toss, charge;
    GestureRef guard, draw, aim, nock, reload, rummage;
} MovesDef;

// For an ability that names none.
typedef struct PowersDef {
    GestureRef of[EFFECT_COUNT];
} PowersDef;

typedef LIST(GestureRef) GestureChoice;

typedef struct CharacterDef {
    DefInfo info;
    ReflexesDef reflexes;
    GestureRef flinch, clutch, ail, work, brace;
    GestureChoice fidgets, cheers;
    REF(GaitDef) fright;
    MovesDef moves;
    PowersDef powers;
} CharacterDef;

extern const Schema character_schema;

// The first part that a gesture of the character names and the skeleton lacks, or NULL.
const char *character_misfit(const CharacterDef *def, const SkeletonDef *skeleton);
