// Abilities as files give them: a trigger, conditions, a choice of targets and a list of effects.
#pragma once

#include "units/flourish.h"
#include "units/tags.h"
#include "weapons/weapon_def.h"

struct StatusDef;
struct UnitDef;

enum { MAX_LISTED_EFFECTS = 6 }; // beside an ability's own `effect`
enum { MAX_TARGETS = 12, MAX_CHAIN = 12 };
// Of all that one placed unit summons, and that those summon in turn.
enum { MOST_BROOD = 200 };

typedef enum Trigger {
    TRIGGER_READY,   // whenever it has rested and has a target
    TRIGGER_HIT,     // its weapon or shot lands
    TRIGGER_HURT,    // a weapon, a shot or a power's damage lands on it
    TRIGGER_LANDING, // after a leap
    TRIGGER_DEATH,
    TRIGGER_KILL,
    TRIGGER_BLOCK,
    TRIGGER_SHOT_LANDS,
    TRIGGER_FRIEND_DEATH,
    TRIGGER_ENEMY_DEATH,
    TRIGGER_TIME, // by the clock, whatever its user is doing
    TRIGGER_COUNT
} Trigger;

typedef enum AbilityTarget { AT_SELF, AT_ENEMY, AT_FRIEND, AT_CORPSE, AT_OTHER } AbilityTarget;

typedef enum Choice {
    CHOOSE_NEAREST,
    CHOOSE_FARTHEST,
    CHOOSE_WEAKEST,
    CHOOSE_STRONGEST,
    CHOOSE_RANDOM
} Choice;

typedef enum Effect {
    EFFECT_NONE, // of an ability that lists its effects
    EFFECT_HEAL,
    EFFECT_AURA,
    EFFECT_LEAP,
    EFFECT_HOVER,
    EFFECT_THROW,
    EFFECT_SUMMON,
    EFFECT_EXPLODE,
    EFFECT_BURN,
    EFFECT_FREEZE,
    EFFECT_KNOCK_BACK,
    EFFECT_DAMAGE,
    EFFECT_STATUS,
    EFFECT_CURE,
    EFFECT_PULL,
    EFFECT_TETHER,
    EFFECT_ROOT,
    EFFECT_STUN,
    EFFECT_DISARM,
    EFFECT_CONVERT,
    EFFECT_RAISE,
    EFFECT_TRANSFORM,
    EFFECT_COUNT
} Effect;

typedef enum EffectOn { ON_TARGET, ON_SELF } EffectOn;

// What holds the other end of a tether.
typedef enum Anchor { ANCHOR_USER, ANCHOR_GROUND, ANCHOR_PREVIOUS } Anchor;

typedef struct EffectDef {
    Effect effect;
    EffectOn on;
    float radius; // m
    float amount; // NAN unless it is given: see effect_amount
    float share;
    float duration; // s, or NAN: see effect_seconds
    float speed;    // m/s
    float height;   // m
    float haste, guard;
    REF(struct StatusDef) status;
    Tags cures;
    Anchor anchor;
    float length;   // m, or NAN
    float strength; // N
    float health;   // share
    REF(struct UnitDef) unit;
    bool twin;
    int count, limit;
    Flourish flourish;
} EffectDef;

typedef struct ConditionsDef {
    float health_below, health_above, chance;
    Tags is, is_not, target_is, target_is_not;
    float target_health_below, target_mass_below;
} ConditionsDef;

typedef struct ChainingDef {
    int count;
    float range; // m
    float fade;
} ChainingDef;

typedef struct AbilityDef {
    EffectDef own; // first, so that one set of rows reads it here and in the list
    LIST(EffectDef) effects;
    Trigger trigger;
    const ConditionsDef *conditions;
    AbilityTarget target;
    Choice pick;
    int targets;
    const ChainingDef *chain;
    float cooldown;         // s, or NAN: see ability_cooldown
    float after;            // s
    int uses;               // 0 for any number
    float range, min_range; // m
    bool fatal;
    GestureRef gesture;
    Takes sound;
    int sound_tag; // derived: see Event.sound
} AbilityDef;

typedef LIST(AbilityDef) AbilityList;

extern const Schema effect_schema;

// The effect's name in files and events.
const char *effect_name(Effect effect);

// How many effects an ability has: its own, and then those of its list.
static inline int ability_effect_count(const AbilityDef *def) {
    return (def->own.effect != EFFECT_NONE) + def->effects.count;
}

// One of them. The first decides the gesture, and whether the ability is worth using.
static inline const EffectDef *ability_effect(const AbilityDef *def, int index) {
    index -= def->own.effect != EFFECT_NONE;
    return index < 0 ? &def->own : &def->effects.items[index];
}

// The metres that one of its effects spreads over: its own, or for the target the ability's.
static inline float ability_radius(const AbilityDef *def, const EffectDef *effect) {
    return effect->radius > 0 || effect->on == ON_SELF ? effect->radius : def->own.radius;
}

// The seconds that it rests after each use.
float ability_cooldown(const AbilityDef *def);

// Whether the unit that it is used on is the other unit of its trigger, so that none is sought.
bool ability_answers(const AbilityDef *def);

// Whether its trigger is a death that it hears of within its `range`.
static inline bool ability_mourns(const AbilityDef *def) {
    return def->trigger == TRIGGER_FRIEND_DEATH || def->trigger == TRIGGER_ENEMY_DEATH;
}

// The health that an effect gives or takes, after `damage` has been dealt.
float effect_amount(const EffectDef *def, float damage);

// The status that an effect names or gives by its nature; else NULL.
const struct StatusDef *effect_gives(const EffectDef *def);

// How long it lasts; INFINITY for good. `status` is the one that it gives, or NULL.
float effect_seconds(const EffectDef *def, const struct StatusDef *status);

// Whether a field of an effect, or of the ability that it begins, means anything to it.
bool effect_takes(const EffectDef *def, const Field *field);

// Checks a unit's abilities, and its weapons', against the rest of it.
void ability_check_user(const struct UnitDef *unit, Review *review);

// The metres from an enemy at which an unarmed unit uses its abilities; 0 if it has none.
float ability_distance(const struct UnitDef *def);

// Visits every effect that a kind of unit may use: its own, its weapons', and those of the statuses
// that these give, each status once.
typedef void EffectVisitor(void *context, const AbilityDef *ability, const EffectDef *effect);
void ability_visit_effects(const struct UnitDef *def, EffectVisitor *visitor, void *context);
