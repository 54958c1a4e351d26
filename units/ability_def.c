#include "units/ability_effects.h"

#define WELL_INSIDE 0.75f   // of a range
#define STAND_OFF 7.0f      // m from the enemy, for a unit that only helps
#define USUAL_COOLDOWN 3.0f // s
#define USUAL_DURATION 3.0f // s
#define USUAL_AMOUNT 10.0f

static const char *const triggers[TRIGGER_COUNT + 1] = {
    "ready", "hit",        "hurt",         "landing",     "death", "kill",
    "block", "shot_lands", "friend_death", "enemy_death", "time",  NULL};
static const char *const targets[] = {"self", "enemy", "friend", "corpse", "other", NULL};
static const char *const picks[] = {"nearest", "farthest", "weakest", "strongest", "random", NULL};
static const char *const ons[] = {"target", "self", NULL};
static const char *const anchors[] = {"user", "ground", "previous", NULL};

#define FLOURISH_FIELD(key, kind)                                                                  \
    .name = #key, .offset = offsetof(EffectDef, flourish.key), .type = FIELD_##kind, .inert = true

// clang-format off
#define EFFECT_FIELDS                                                                              \
    {FIELD(EffectDef, radius, FLOAT), .max = 30, .unit = "m",                                      \
     .help = "Spreads it round the target: help to friends, harm to enemies"},                     \
    {FIELD(EffectDef, amount, FLOAT), .fallback = "auto", .max = 1e4,                              \
     .help = "heal, damage: health; burn: damage a second; explode: the blast's multiplier. "      \
             "By default 10, or 0 beside a `share`"},                                              \
    {FIELD(EffectDef, share, FLOAT), .max = 10,                                                    \
     .help = "heal, damage: adds this much of the damage of the trigger and of earlier effects"},  \
    {FIELD(EffectDef, duration, FLOAT), .fallback = "auto", .min = 0.1, .max = 600, .unit = "s",   \
     .help = "How long it lasts, or a victim is held for a throw. By default 3, a status's own, "  \
             "and for good for convert, raise and transform"},                                     \
    {FIELD(EffectDef, speed, FLOAT), .fallback = "8", .min = 1, .max = 30, .unit = "m/s",          \
     .help = "throw, explode, knock_back, pull: what the victims fly at; tether: of reeling in"},  \
    {FIELD(EffectDef, height, FLOAT), .fallback = "1.5", .min = 0.2, .max = 20, .unit = "m",       \
     .help = "hover: above the ground; leap: of the arc"},                                         \
    {FIELD(EffectDef, haste, FLOAT), .fallback = "1", .min = 0.1, .max = 2,                        \
     .help = "aura: scales speed"},                                                                \
    {FIELD(EffectDef, guard, FLOAT), .min = -1, .max = 0.9,                                        \
     .help = "aura: the share of harm that it stops; below 0 it adds harm"},                       \
    {FIELD(EffectDef, status, REF), .schema = &status_schema,                                      \
     .help = "status: what it gives. In a status's own ability, by default that status"},          \
    {TAGS_FIELD(EffectDef, cures), .help = "cure: ends the statuses with any of these tags"},      \
    {FIELD(EffectDef, anchor, ENUM), .choices = anchors,                                           \
     .help = "tether: what holds the rope: the user, a stake, or the target before this one"},     \
    {FIELD(EffectDef, length, FLOAT), .fallback = "auto", .min = 0.5, .max = 60, .unit = "m",      \
     .help = "tether: a longer rope is reeled in to this. By default it stays as it is tied"},     \
    {FIELD(EffectDef, strength, FLOAT), .fallback = "6000", .min = 100, .max = 5e4, .unit = "N",   \
     .help = "tether: the rope snaps under more than this, over about a quarter of a second"},    \
    {FIELD(EffectDef, health, FLOAT), .fallback = "0.5", .min = 0.05, .max = 1,                    \
     .help = "raise: the share of its health that it rises with"},                                 \
    {FIELD(EffectDef, unit, REF), .schema = &unit_schema,                                          \
     .help = "summon: what appears; transform: what the target becomes"},                          \
    {FIELD(EffectDef, twin, BOOL),                                                                 \
     .help = "summon, transform: the user's own kind, in place of a `unit`"},                      \
    {FIELD(EffectDef, count, INT), .fallback = "1", .min = 1, .max = 12,                           \
     .help = "summon: how many at once"},                                                          \
    {FIELD(EffectDef, limit, INT), .fallback = "6", .min = 1, .max = 48,                           \
     .help = "summon, raise: how many in a battle"},                                               \
    {FLOURISH_FIELD(beam, ENUM), .choices = beam_names,                                            \
     .help = "Drawn from the user to the target, and on along a chain"},                           \
    {FLOURISH_FIELD(particles, ENUM), .choices = motes_names,                                      \
     .help = "Drawn on the target, in place of the effect's own"},                                 \
    {FLOURISH_FIELD(color, COLOR), .fallback = "'#000000'",                                        \
     .help = "Of the beam, the particles and a rope. Black leaves them their own"}
// clang-format on

static const Field effect_fields[] = {
    {FIELD(EffectDef, effect, ENUM), .choices = effect_names, .required = true,
     .help = "What it does"},
    {FIELD(EffectDef, on, ENUM), .choices = ons,
     .help = "Whether it is for the ability's targets, or for its user"},
    EFFECT_FIELDS,
};

const Schema effect_schema = {SCHEMA(EffectDef, effect_fields), .name = "effect",
                              .help = "One of the things that an ability does.",
                              .finish = effect_check};

static const Field condition_fields[] = {
    {FIELD(ConditionsDef, health_below, FLOAT), .fallback = "auto", .min = 0.01, .max = 1,
     .help = "The user has less than this share of its health"},
    {FIELD(ConditionsDef, health_above, FLOAT), .fallback = "auto", .min = 0, .max = 0.99,
     .help = "The user has more than this share of its health"},
    {FIELD(ConditionsDef, chance, FLOAT), .fallback = "1", .min = 0.01, .max = 1,
     .help = "How likely it is. After `ready` or `time`, bad luck costs the cooldown"},
    {TAGS_FIELD(ConditionsDef, is), .help = "The user has one of these tags"},
    {TAGS_FIELD(ConditionsDef, is_not), .help = "The user has none of these tags"},
    {TAGS_FIELD(ConditionsDef, target_is), .help = "The target has one of these tags"},
    {TAGS_FIELD(ConditionsDef, target_is_not), .help = "The target has none of these tags"},
    {FIELD(ConditionsDef, target_health_below, FLOAT), .fallback = "auto", .min = 0.01, .max = 1,
     .help = "The target has less than this share of its health"},
    {FIELD(ConditionsDef, target_mass_below, FLOAT), .fallback = "auto", .min = 1, .max = 2e4,
     .unit = "kg", .help = "The target weighs less than this"},
};

static const Schema conditions_schema = {SCHEMA(ConditionsDef, condition_fields),
                                         .name = "conditions", .finish = conditions_check,
                                         .help = "What must all hold for an ability to be used."};

static const Field chain_fields[] = {
    {FIELD(ChainingDef, count, INT), .fallback = "3", .min = 1, .max = MAX_CHAIN,
     .help = "How many more it jumps to, each the nearest that it has not yet touched"},
    {FIELD(ChainingDef, range, FLOAT), .fallback = "4", .min = 0.5, .max = 30, .unit = "m",
     .help = "The longest jump"},
    {FIELD(ChainingDef, fade, FLOAT), .fallback = "1", .min = 0.1, .max = 1,
     .help = "The share of its damage and healing that is left after each jump"},
};

static const Schema chaining_schema = {SCHEMA(ChainingDef, chain_fields), .name = "chaining",
                                       .help = "How an ability jumps on from its target."};

static const Field ability_fields[] = {
    {FIELD(AbilityDef, trigger, ENUM), .choices = triggers, .help = "When it is used"},
    {FIELD(AbilityDef, target, ENUM), .telling = true, .choices = targets,
     .help = "On whom. `other` is the other unit of the trigger, as `enemy` is after `hit`, "
             "`hurt`, `block` and `shot_lands`"},
    {FIELD(EffectDef, effect, ENUM), .choices = effect_names,
     .help = "What it does, with that effect's keys beside it"},
    {FIELD(AbilityDef, effects, BLOCK), .schema = &effect_schema, .most = MAX_LISTED_EFFECTS,
     .help = "What it does, in order, if that is several things"},
    {FIELD(AbilityDef, cooldown, FLOAT), .fallback = "auto", .min = 0, .max = 600, .unit = "s",
     .help = "Rest after each use. By default 3, but none after `kill`, `block`, `shot_lands` and "
             "another's death"},
    {FIELD(AbilityDef, range, FLOAT), .max = 60, .unit = "m",
     .help = "How far away the target or a death may be; for `self`, how near an enemy must be "
             "(0: no need)"},
    {FIELD(AbilityDef, min_range, FLOAT), .max = 60, .unit = "m",
     .help = "How far away the target must be"},
    EFFECT_FIELDS,
    {.name = "if",
     .offset = offsetof(AbilityDef, conditions),
     .type = FIELD_OPTIONAL,
     .schema = &conditions_schema,
     .help = "What must hold"},
    {FIELD(AbilityDef, pick, ENUM), .choices = picks, .help = "Which of those in range it prefers"},
    {FIELD(AbilityDef, targets, INT), .fallback = "1", .min = 1, .max = MAX_TARGETS,
     .help = "How many it picks at once"},
    {FIELD(AbilityDef, chain, OPTIONAL), .schema = &chaining_schema,
     .help = "Makes it jump on from its last target"},
    {FIELD(AbilityDef, after, FLOAT), .max = 3600, .unit = "s",
     .help = "Until its first use, from when the unit appears or gets the status"},
    {FIELD(AbilityDef, uses, INT), .max = 1000, .help = "How often in a battle; 0 for no limit"},
    {FIELD(AbilityDef, fatal, BOOL), .help = "Using it kills the user"},
    {FIELD(AbilityDef, gesture, REF), .schema = &gesture_schema,
     .help = "Its wind-up and release; by default the character's for its first effect"},
    {TAKES_FIELD(AbilityDef, sound), .help = "Its own sounds, of which each use plays one"},
};

const Schema ability_schema = {SCHEMA(AbilityDef, ability_fields), .name = "ability",
                               .help = "A trigger, conditions, a choice of targets and effects.",
                               .finish = ability_check};

float ability_cooldown(const AbilityDef *def) {
    if (!isnan(def->cooldown)) return def->cooldown;
    return def->trigger <= TRIGGER_DEATH || def->trigger == TRIGGER_TIME ? USUAL_COOLDOWN : 0;
}

bool ability_answers(const AbilityDef *def) {
    bool struck = def->trigger == TRIGGER_HIT || def->trigger == TRIGGER_HURT ||
                  def->trigger == TRIGGER_BLOCK || def->trigger == TRIGGER_SHOT_LANDS;
    return def->target == AT_OTHER || (def->target == AT_ENEMY && struck);
}

float effect_amount(const EffectDef *def, float damage) {
    float usual = def->share > 0 ? 0 : USUAL_AMOUNT;
    return (isnan(def->amount) ? usual : def->amount) + def->share * damage;
}

float effect_seconds(const EffectDef *def, const StatusDef *status) {
    if (!isnan(def->duration)) return def->duration;
    if (!status) return USUAL_DURATION;
    return status->permanent ? INFINITY : status->duration;
}

float ability_distance(const UnitDef *def) {
    float distance = 0;
    for (int i = 0; i < def->abilities.count; i++) {
        const AbilityDef *ability = &def->abilities.items[i];
        float wanted = lerpf(ability->min_range, ability->range, WELL_INSIDE);
        bool at_enemy = ability->target == AT_SELF || ability->target == AT_ENEMY;
        if (ability->trigger == TRIGGER_READY && at_enemy && wanted > 0)
            distance = distance > 0 ? minf(distance, wanted) : wanted;
    }
    return distance == 0 && def->abilities.count > 0 ? STAND_OFF : distance;
}

typedef struct Tour {
    EffectVisitor *visitor;
    void *context;
    ARRAY(const StatusDef *) statuses; // met so far
} Tour;

static void visit_abilities(Tour *tour, const AbilityDef *abilities, int count) {
    for (int slot = 0; slot < count; slot++)
        for (int i = 0; i < ability_effect_count(&abilities[slot]); i++) {
            const EffectDef *effect = ability_effect(&abilities[slot], i);
            bool known = !effect->status.def;
            for (int k = 0; k < tour->statuses.count; k++)
                known |= tour->statuses.items[k] == effect->status.def;
            if (!known) array_push(&tour->statuses, effect->status.def);
            tour->visitor(tour->context, &abilities[slot], effect);
        }
}

void ability_visit_effects(const UnitDef *def, EffectVisitor *visitor, void *context) {
    Tour tour = {.visitor = visitor, .context = context};
    FREE_ON_FAILURE(tour.statuses.items);
    visit_abilities(&tour, def->abilities.items, def->abilities.count);
    const WeaponDef *weapons[] = {def->weapon.def, def->offhand.def};
    for (int side = 0; side < 2; side++)
        if (weapons[side])
            visit_abilities(&tour, weapons[side]->abilities.items, weapons[side]->abilities.count);
    for (int i = 0; i < tour.statuses.count; i++) {
        AbilityList carried = tour.statuses.items[i]->abilities;
        visit_abilities(&tour, carried.items, carried.count);
    }
    array_free(&tour.statuses);
}
