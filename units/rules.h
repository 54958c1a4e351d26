// Rule sets: which stages of the damage pipeline run, and their constants.
#pragma once

#include "weapons/hit.h"

typedef enum StrengthRule { STRENGTH_FORCE, STRENGTH_ENERGY } StrengthRule;
typedef enum DefenceRule { DEFENCE_SHIELDS, DEFENCE_SKILL } DefenceRule;
typedef enum ProtectionRule {
    PROTECTION_REDUCTION,
    PROTECTION_ARMOR,
    PROTECTION_NONE
} ProtectionRule;
typedef enum HarmRule { HARM_HEALTH, HARM_WOUNDS, HARM_TALLY } HarmRule;
typedef enum MotionRule { MOTION_WEAPON, MOTION_PUSH, MOTION_LAUNCH } MotionRule;

// One kind of collision. Only the share of the closing speed above the threshold counts.
typedef struct CollisionRule {
    float threshold; // m/s
    float multiplier;
} CollisionRule;

typedef struct CollisionRules {
    CollisionRule fall, charge, trample;
    float boulder_threshold; // m/s
} CollisionRules;

typedef struct SkillRules {
    float spread;   // one deviation of a roll
    float fumble;   // J of imbalance for each point that a miss falls short
    float critical; // added to the damage's factor by each point of surplus
} SkillRules;

typedef struct WoundRules {
    float head, torso, arm, forearm, thigh, shin; // J that ruin a part, at 100 health
    float bruise;                                 // what a blunt joule counts for
    float fracture;                               // share of a part's joules that breaks it
    float bleeding;                               // blood loss a second for each joule cut
    float down_limit;                             // s
} WoundRules;

typedef struct MoraleRules {
    float radius;       // m
    float grief, cheer; // points for a friend's and an enemy's death
    float recovery;     // points a second
    float panic;        // points below 0 at which it runs
    float flight;       // s after which it rallies
} MoraleRules;

// Speeds are in launch units, except where marked.
typedef struct LaunchRules {
    LaunchDef standard; // for weapons without a launch of their own
    float unit_speed;   // m/s
    float max_speed;    // m/s
    float stun, max_stun;
    float smash, bounce;
} LaunchRules;

// The shape of a rule set's gain.
typedef struct GainRules {
    float pace;  // the most speed that it adds, as a share of the blow's
    float sting; // m/s more for a blow that hurts all that it can
    float kill;  // times as much for a killing blow, at most
    float lift;  // upward, as a share of what it adds to a killing blow
} GainRules;

typedef struct RulesDef {
    DefInfo info;
    const char *name, *about;
    float damage_scale;
    bool friendly_fire, blade_physics;
    StrengthRule strength;
    DefenceRule defence;
    ProtectionRule protection;
    HarmRule harm;
    MotionRule motion;
    float damage_per_newton;
    float gain; // on the impulse that a victim gets; NAN to go by `motion`
    GainRules exaggeration;
    float poise; // imbalance shed each second for each point of agility
    CollisionRules collisions;
    SkillRules skill;
    WoundRules wounds;
    MoraleRules morale;
    LaunchRules launching;
} RulesDef;

extern const Schema rules_schema;
