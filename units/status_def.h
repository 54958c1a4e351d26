// Status files: what lasts on a unit, changes what it can do, and shows.
#pragma once

#include "base/look.h"
#include "units/ability_def.h"

enum { MAX_STACKS = 10 };

// What becomes of a status that is given again.
typedef enum Stacking { STACK_REPLACE, STACK_LONGEST, STACK_EXTEND, STACK_UP } Stacking;

// Whose side a status's abilities are on.
typedef enum Serves { SERVES_BEARER, SERVES_GIVER } Serves;

// Where a piece of a status's look goes. Replays hold these as numbers.
typedef enum Perch { PERCH_TORSO, PERCH_HEAD, PERCH_ABOVE, PERCH_FEET, PERCH_COUNT } Perch;

// The statuses that the game itself gives.
typedef enum StatusKind {
    STATUS_INSPIRED, // by an aura, for better or worse
    STATUS_FROZEN,
    STATUS_HOVERING,
    STATUS_BURNING,
    STATUS_STUNNED,
    STATUS_STEELED, // it has rallied, and does not panic
    STATUS_HELD,    // its source has it, or is reaching for it
    STATUS_ROOTED,
    STATUS_TETHERED,    // see Unit.rope
    STATUS_CONVERTED,   // for a time
    STATUS_RAISED,      // it dies again when this ends
    STATUS_TRANSFORMED, // for a time
    STATUS_COUNT,
    STATUS_FROM_FILE = STATUS_COUNT,
} StatusKind;

typedef struct StatusDef {
    DefInfo info;
    float duration; // s
    bool permanent, bound, shorter_on_heavy;
    Stacking stacking;
    int max_stacks;
    float haste, guard, might, frenzy;
    float damage, healing; // a second
    float hover;           // m
    bool stuns, freezes, roots, frightens, hides;
    Tags tags, cures, immune;
    AbilityList abilities;
    Serves serves;
    Vec3 color;
    float tint, fade;
    Motes particles;
    Look look;
    float spin; // rad/s
    // Derived.
    StatusKind kind;
    bool serial; // it acts on more than its bearer's modifiers, and so in a serial stage
} StatusDef;

extern const Schema status_schema;

// The game's own.
extern const StatusDef status_kinds[STATUS_COUNT];

// Whether it is something to give to friends.
bool status_def_helps(const StatusDef *def);

// The place that a piece of a status's look names; PERCH_COUNT if there is none such.
Perch status_def_perch(const Piece *piece);
