// An ability as a sentence: when, what to whom, and how often.
#include "app/ui/effect_words.h"
#include "app/ui/phrases.h"
#include "app/ui/unit_words.h"

#define SAY(...) arena_printf(arena, __VA_ARGS__)
#define NUMBER(value) phrases_number(value, arena)

// A rest this short is over before the next blow, and not worth a mention.
static const float BRIEF_REST_SECONDS = 1;

static const char *other_unit(Trigger trigger) {
    switch (trigger) {
    case TRIGGER_HURT:
    case TRIGGER_BLOCK:
        return "the attacker";
    case TRIGGER_DEATH:
        return "its killer";
    case TRIGGER_FRIEND_DEATH:
    case TRIGGER_ENEMY_DEATH:
        return "the dead";
    default:
        return "the victim";
    }
}

static const char *within(const AbilityDef *ability, Arena *arena) {
    if (ability->min_range > 0)
        return SAY(" %s to %s m away", NUMBER(ability->min_range), NUMBER(ability->range));
    return ability->range > 0 ? SAY(" within %s m", NUMBER(ability->range)) : "";
}

static const char *sought(const AbilityDef *ability, Arena *arena) {
    static const char *const ones[] = {
        [AT_ENEMY] = "enemy", [AT_FRIEND] = "friend", [AT_CORPSE] = "corpse"};
    static const char *const picks[] = {[CHOOSE_FARTHEST] = "the farthest",
                                        [CHOOSE_WEAKEST] = "the weakest",
                                        [CHOOSE_STRONGEST] = "the strongest",
                                        [CHOOSE_RANDOM] = "a random"};
    const char *one = ones[ability->target], *near = within(ability, arena);
    if (ability->targets > 1)
        return SAY("up to %d %s%s", ability->targets,
                   ability->target == AT_ENEMY ? "enemies" : SAY("%ss", one), near);
    if (ability->pick == CHOOSE_NEAREST) return SAY("%s%s", phrases_counted(one, 1, arena), near);
    return SAY("%s %s%s", picks[ability->pick], one, near);
}

// Whom an effect falls on; NULL for the user. `named` says that the target has been spoken of.
static const char *whom_of(const AbilityDef *ability, const EffectDef *effect, bool named,
                           Arena *arena) {
    bool spreads = effect->effect != EFFECT_EXPLODE && effect->effect != EFFECT_SUMMON;
    float radius = spreads ? ability_radius(ability, effect) : 0;
    bool own = effect->on == ON_SELF || ability->target == AT_SELF;
    const char *side = effect_words_is_kind(effect) ? "friends" : "enemies";
    if (ability->trigger == TRIGGER_SHOT_LANDS && ability_radius(ability, effect) > 0) own = true;
    if (own) return radius > 0 ? SAY("%s within %s m", side, NUMBER(radius)) : NULL;
    const char *target = named                       ? "them"
                         : !ability_answers(ability) ? sought(ability, arena)
                         : ability_mourns(ability)
                             ? other_unit(ability->trigger)
                             : SAY("%s%s", other_unit(ability->trigger), within(ability, arena));
    if (radius == 0 || named) return target;
    if (ability->target == AT_CORPSE && effect->effect != EFFECT_RAISE)
        return SAY("%s near %s", side, target);
    return SAY("%s, with those nearby,", target);
}

static const char *deeds_of(const AbilityDef *ability, Arena *arena) {
    Phrases deeds = {0};
    bool named = false;
    for (int i = 0; i < ability_effect_count(ability); i++) {
        const EffectDef *effect = ability_effect(ability, i);
        const char *whom = whom_of(ability, effect, named, arena);
        const char *deed = effect_words(ability, effect, whom, arena);
        phrases_add(&deeds, deed);
        named |= deed && effect->on == ON_TARGET && effect->effect != EFFECT_SUMMON;
    }
    if (ability->fatal) phrases_add(&deeds, "dies of it");
    char *text = SAY("%s", deeds.count ? phrases_join(&deeds, "and", arena) : "puts on a show");
    size_t length = strlen(text);
    if (text[length - 1] == ',') text[length - 1] = 0;
    return ability->chain ? SAY("%s, and goes on to %d more nearby", text, ability->chain->count)
                          : text;
}

static const char *occasion_of(const AbilityDef *ability, Arena *arena) {
    static const char *const occasions[TRIGGER_COUNT] = {[TRIGGER_HIT] = "on a hit",
                                                         [TRIGGER_HURT] = "when hurt",
                                                         [TRIGGER_LANDING] = "on landing",
                                                         [TRIGGER_DEATH] = "when it dies",
                                                         [TRIGGER_KILL] = "on a kill",
                                                         [TRIGGER_BLOCK] = "on a block",
                                                         [TRIGGER_SHOT_LANDS] =
                                                             "where its shot lands"};
    if (ability_mourns(ability))
        return SAY("when %s dies%s",
                   ability->trigger == TRIGGER_FRIEND_DEATH ? "a friend" : "an enemy",
                   within(ability, arena));
    if (occasions[ability->trigger]) return occasions[ability->trigger];
    bool waits = ability->target == AT_SELF && ability->range > 0;
    return waits ? SAY("with an enemy%s", within(ability, arena)) : NULL;
}

static const char *percent(float share, Arena *arena) {
    return SAY("%.0f%%", (double)(100 * share));
}

static void add_own_conditions(Phrases *clauses, const ConditionsDef *given, Arena *arena) {
    if (!isnan(given->health_below))
        phrases_add(clauses, SAY("below %s health", percent(given->health_below, arena)));
    if (!isnan(given->health_above))
        phrases_add(clauses, SAY("above %s health", percent(given->health_above, arena)));
    if (given->is.count) phrases_add(clauses, SAY("while %s", phrases_tags(given->is, arena)));
    if (given->is_not.count)
        phrases_add(clauses, SAY("unless %s", phrases_tags(given->is_not, arena)));
    if (given->chance < 1)
        phrases_add(clauses, SAY("%s of the time", percent(given->chance, arena)));
}

static const char *limits_of(const ConditionsDef *given, Arena *arena) {
    Phrases limits = {0};
    if (given->target_is.count) phrases_add(&limits, phrases_tags(given->target_is, arena));
    if (!isnan(given->target_mass_below))
        phrases_add(&limits, SAY("under %s kg", NUMBER(given->target_mass_below)));
    if (!isnan(given->target_health_below))
        phrases_add(&limits, SAY("below %s health", percent(given->target_health_below, arena)));
    if (given->target_is_not.count)
        phrases_add(&limits, SAY("not %s", phrases_tags(given->target_is_not, arena)));
    return limits.count ? SAY(", if they are %s", phrases_join(&limits, "and", arena)) : "";
}

static const char *rhythm_of(const AbilityDef *ability, Arena *arena) {
    float rest = ability_cooldown(ability);
    if (ability->fatal || ability->trigger == TRIGGER_DEATH) return "";
    const EffectDef *first = ability_effect(ability, 0);
    bool for_good = ability->target == AT_SELF && first->radius == 0 &&
                    isinf(effect_seconds(first, effect_gives(first)));
    if (ability->uses == 1) return for_good ? "" : ", once";
    const char *uses = ability->uses ? SAY(", up to %d times", ability->uses) : "";
    if (ability->trigger == TRIGGER_READY || ability->trigger == TRIGGER_TIME)
        return rest == 1  ? SAY(", every second%s", uses)
               : rest > 0 ? SAY(", every %s s%s", NUMBER(rest), uses)
                          : uses;
    bool lasting_change = for_good && first->effect == EFFECT_TRANSFORM;
    bool matters =
        rest > BRIEF_REST_SECONDS && ability->trigger != TRIGGER_LANDING && !lasting_change;
    return matters ? SAY(", at most every %s s%s", NUMBER(rest), uses) : uses;
}

static bool stays_aloft(const AbilityDef *ability) {
    const EffectDef *effect = ability_effect(ability, 0);
    return ability_effect_count(ability) == 1 && effect->effect == EFFECT_HOVER &&
           ability->trigger == TRIGGER_READY && ability->target == AT_SELF && effect->radius == 0 &&
           ability->range == 0 && !ability->conditions && !ability->uses &&
           ability_cooldown(ability) < effect_seconds(effect, effect_gives(effect));
}

const char *unit_words_ability(const AbilityDef *ability, Arena *arena) {
    if (stays_aloft(ability))
        return SAY("Floats %s m above the ground.", NUMBER(ability_effect(ability, 0)->height));
    Phrases clauses = {0};
    if (ability->after > 0) phrases_add(&clauses, SAY("after %s s", NUMBER(ability->after)));
    phrases_add(&clauses, occasion_of(ability, arena));
    if (ability->conditions) add_own_conditions(&clauses, ability->conditions, arena);
    const char *opening = "", *rhythm = rhythm_of(ability, arena);
    if (!clauses.count && *rhythm) {
        phrases_add(&clauses, rhythm + strlen(", "));
        rhythm = "";
    }
    for (int i = 0; i < clauses.count; i++)
        opening = SAY("%s%s, ", opening, clauses.items[i]);
    return phrases_sentence(
        SAY("%s%s%s%s%s", opening, clauses.count ? "it " : "", deeds_of(ability, arena),
            ability->conditions ? limits_of(ability->conditions, arena) : "", rhythm),
        arena);
}

const char *unit_words_ability_name(const AbilityDef *ability) {
    static const char *const names[EFFECT_COUNT] = {
        [EFFECT_NONE] = "Power",    [EFFECT_HEAL] = "Heal",        [EFFECT_LEAP] = "Leap",
        [EFFECT_HOVER] = "Fly",     [EFFECT_THROW] = "Throw",      [EFFECT_SUMMON] = "Summon",
        [EFFECT_EXPLODE] = "Blast", [EFFECT_BURN] = "Burn",        [EFFECT_FREEZE] = "Freeze",
        [EFFECT_DAMAGE] = "Zap",    [EFFECT_KNOCK_BACK] = "Shove", [EFFECT_CURE] = "Cure",
        [EFFECT_PULL] = "Pull",     [EFFECT_TETHER] = "Rope",      [EFFECT_ROOT] = "Root",
        [EFFECT_STUN] = "Stun",     [EFFECT_DISARM] = "Disarm",    [EFFECT_CONVERT] = "Convert",
        [EFFECT_RAISE] = "Raise",   [EFFECT_TRANSFORM] = "Change"};
    const EffectDef *first = ability_effect(ability, 0);
    const StatusDef *status = first->status.def;
    if (names[first->effect]) return names[first->effect];
    if (status && status->hides) return "Hide";
    if (status && status->frightens) return "Scare";
    return effect_words_is_kind(first) ? "Boost" : "Hex";
}
