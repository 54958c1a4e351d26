#include "units/ability_effects.h"

#define WELL_INSIDE 0.75f // of a range
#define STAND_OFF 7.0f    // m from the enemy, for a unit that only helps

static const char *const triggers[] = {"ready", "hit", "hurt", "landing", "death", NULL};
static const char *const targets[] = {"self", "enemy", "friend", NULL};

static const Field ability_fields[] = {
    {FIELD(AbilityDef, trigger, ENUM), .choices = triggers,
     .help = "When: once rested, on landing a hit, on taking one, after a leap, or on dying"},
    {FIELD(AbilityDef, target, ENUM), .choices = targets,
     .help = "On whom; after `hit` and `hurt` the enemy is the other unit of that hit"},
    {FIELD(AbilityDef, effect, ENUM), .choices = effect_names, .required = true,
     .help = "What it does"},
    {FIELD(AbilityDef, cooldown, FLOAT), .fallback = "3", .min = 0.1, .max = 600, .unit = "s",
     .help = "Rest after each use"},
    {FIELD(AbilityDef, range, FLOAT), .max = 60, .unit = "m",
     .help = "How far away the target may be; for `self`, how near an enemy must be (0: no need)"},
    {FIELD(AbilityDef, min_range, FLOAT), .max = 60, .unit = "m",
     .help = "How far away the target must be"},
    {FIELD(AbilityDef, radius, FLOAT), .max = 30, .unit = "m",
     .help = "Spreads it round the target: help to friends, harm to enemies"},
    {FIELD(AbilityDef, amount, FLOAT), .fallback = "10", .max = 1e4,
     .help = "heal: health; burn: damage a second; explode: the blast's multiplier"},
    {FIELD(AbilityDef, duration, FLOAT), .fallback = "3", .min = 0.1, .max = 600, .unit = "s",
     .help = "aura, hover, burn, freeze: how long it lasts; throw: how long the victim is held"},
    {FIELD(AbilityDef, speed, FLOAT), .fallback = "8", .min = 1, .max = 30, .unit = "m/s",
     .help = "throw, explode, knock_back: what the victims fly at"},
    {FIELD(AbilityDef, height, FLOAT), .fallback = "1.5", .min = 0.2, .max = 20, .unit = "m",
     .help = "hover: above the ground; leap: of the arc"},
    {FIELD(AbilityDef, haste, FLOAT), .fallback = "1", .min = 0.1, .max = 2,
     .help = "aura: scales speed"},
    {FIELD(AbilityDef, guard, FLOAT), .min = -1, .max = 0.9,
     .help = "aura: the share of harm that it stops; below 0 it adds harm"},
    {FIELD(AbilityDef, unit, REF), .schema = &unit_schema,
     .help = "summon: what appears, which may not summon in turn"},
    {FIELD(AbilityDef, count, INT), .fallback = "1", .min = 1, .max = 12,
     .help = "summon: how many at once"},
    {FIELD(AbilityDef, limit, INT), .fallback = "6", .min = 1, .max = 48,
     .help = "summon: how many in a battle"},
    {FIELD(AbilityDef, fatal, BOOL), .help = "Using it kills the user"},
    {FIELD(AbilityDef, gesture, REF), .schema = &gesture_schema,
     .help = "Its wind-up and release; by default the character's for this effect"},
};

static void finish_ability(void *def, Review *review) {
    const AbilityDef *ability = def;
    const EffectRule *rule = effect_rule(ability->effect);
    const char *name = effect_name(ability->effect);
    bool from_hit = ability->trigger == TRIGGER_HIT || ability->trigger == TRIGGER_HURT;
    bool searches = ability->target == AT_FRIEND || (ability->target == AT_ENEMY && !from_hit);
    if (ability->effect != EFFECT_SUMMON && ability->unit.def)
        review_error(review, &ability->unit, "only `effect: summon` takes a unit");
    if (searches && ability->range <= 0)
        review_error(review, &ability->target, "finding a target needs a `range`");
    if (ability->min_range > ability->range)
        review_error(review, &ability->min_range, "%g m is beyond the `range` of %g m",
                     ability->min_range, ability->range);
    if (rule->check) rule->check(ability, review);
    if (rule->bodily) {
        if (ability->target == AT_SELF)
            review_error(review, &ability->effect, "%s needs `target: enemy` or `target: friend`",
                         name);
        if (ability->trigger == TRIGGER_DEATH)
            review_error(review, &ability->trigger, "the dead cannot %s", name);
    }
}

const Schema ability_schema = {.name = "ability",
                               .help = "A trigger, a target and an effect",
                               SCHEMA(AbilityDef, ability_fields),
                               .finish = finish_ability};

float ability_distance(const UnitDef *def) {
    float distance = 0;
    for (int i = 0; i < def->abilities.count; i++) {
        const AbilityDef *ability = &def->abilities.items[i];
        float wanted = lerpf(ability->min_range, ability->range, WELL_INSIDE);
        if (ability->trigger == TRIGGER_READY && ability->target != AT_FRIEND && wanted > 0)
            distance = distance > 0 ? minf(distance, wanted) : wanted;
    }
    return distance == 0 && def->abilities.count > 0 ? STAND_OFF : distance;
}
