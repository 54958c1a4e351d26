// What an ability's file must give, and what in it would have no effect.
#include "units/ability_effects.h"

// Any effect may have these.
#define COMMON_KEYS "effect on beam particles color"
// Beside a list of effects, an ability hands these on to them.
#define SHARED_KEYS "effect radius beam particles color"

static bool lists(const char *words, const char *word) {
    size_t length = strlen(word);
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word))
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' ')) return true;
    return false;
}

bool effect_takes(const EffectDef *def, const Field *field) {
    if (field->offset >= sizeof *def) return true;
    if (def->effect == EFFECT_NONE) return lists(SHARED_KEYS, field->name);
    return lists(COMMON_KEYS, field->name) || lists(effect_rule(def->effect)->keys, field->name);
}

static void check_kind(const EffectDef *def, Review *review) {
    const char *name = effect_name(def->effect);
    const UnitDef *unit = def->unit.def;
    if (def->effect != EFFECT_SUMMON && def->effect != EFFECT_TRANSFORM) {
        if (unit)
            review_error(review, &def->unit, "only `effect: summon` and `transform` take a unit");
    } else if (!unit && !def->twin) {
        review_error(review, &def->effect, "%s needs a `unit`, or `twin: true`", name);
    } else if (unit && def->twin) {
        review_error(review, &def->twin, "is in place of a `unit`; give one or the other");
    } else if (unit && def->effect == EFFECT_TRANSFORM && unit_def_head_count(unit) > 1) {
        review_error(review, &def->unit, "%s has a mount or a crew, which one unit cannot become",
                     unit->info.id);
    }
}

// `ability` is the one whose own effect it is, or NULL.
static void check_keys(const EffectDef *def, const AbilityDef *ability, Review *review) {
    const char *name = effect_name(def->effect);
    for (const Field *field = effect_schema.fields;
         field < effect_schema.fields + effect_schema.field_count; field++) {
        const void *member = (const char *)def + field->offset;
        bool handed_on = ability && ability->effects.count > 0 && lists(SHARED_KEYS, field->name);
        if (effect_takes(def, field) || handed_on || !review_given(review, member)) continue;
        if (def->effect == EFFECT_NONE)
            review_warning(review, member, "%s means nothing beside `effects`; move it into one",
                           field->name);
        else
            review_warning(review, member, "%s means nothing to %s %s", field->name,
                           strchr("aeiou", name[0]) ? "an" : "a", name);
    }
    check_kind(def, review);
    if (def->effect == EFFECT_AURA && def->haste == 1 && def->guard == 0)
        review_error(review, &def->effect, "aura needs a `haste` or a `guard`");
    if (def->effect == EFFECT_CURE && def->cures.count == 0)
        review_error(review, &def->effect, "cure needs `cures`, such as [burning, frozen]");
    if (def->effect == EFFECT_SUMMON && def->count > def->limit)
        review_warning(review, &def->count, "only %d appear, which is the `limit` for a battle",
                       def->limit);
    REVIEW_UNUSED(review, {def->effect == EFFECT_TETHER && isnan(def->length), "speed",
                           "to a tether without a `length` to reel it in to"});
}

void effect_check(void *memory, Review *review) {
    const EffectDef *def = memory;
    if (def->effect == EFFECT_NONE)
        review_error(review, &def->effect, "an item of `effects` must do something");
    else
        check_keys(def, NULL, review);
}

static bool has_other(Trigger trigger) {
    return trigger != TRIGGER_READY && trigger != TRIGGER_LANDING && trigger != TRIGGER_TIME;
}

static bool has_damage(Trigger trigger) {
    return trigger == TRIGGER_HIT || trigger == TRIGGER_HURT;
}

// `dealt`: something before it may have done damage.
static void check_aim(const AbilityDef *def, const EffectDef *effect, bool dealt, Review *review) {
    const EffectRule *rule = effect_rule(effect->effect);
    const char *name = effect_name(effect->effect);
    float radius = ability_radius(def, effect);
    bool on_user = effect->on == ON_SELF || def->target == AT_SELF;
    if (effect->effect == EFFECT_EXPLODE && radius <= 0)
        review_error(review, &effect->effect, "explode needs a `radius`");
    if (rule->bodily && on_user)
        review_error(review, &effect->effect, "%s needs `target: enemy` or `target: friend`", name);
    if (rule->bodily && def->trigger == TRIGGER_DEATH)
        review_error(review, &def->trigger, "the dead cannot %s", name);
    if (effect->on == ON_TARGET && radius == 0 && effect_hurts(effect) &&
        !review_given(review, &def->target))
        review_warning(review, &effect->effect,
                       "target is self unless it is given, so this %s falls on its own user; add "
                       "`target: enemy`, or `target: self` if that is meant",
                       name);
    if (effect->share > 0 && !dealt && effect_takes(effect, schema_field(&effect_schema, "share")))
        review_warning(review, &effect->share,
                       "share means nothing without damage: it follows `hit`, `hurt` or an "
                       "`effect: damage`");
    bool finds_dead = def->target == AT_CORPSE || def->target == AT_OTHER ||
                      (def->target == AT_SELF && def->trigger == TRIGGER_DEATH);
    if (effect->effect == EFFECT_RAISE && radius == 0 && !finds_dead)
        review_error(review, &effect->effect, "raise needs `target: corpse`, or a `radius`");
    if (effect->effect == EFFECT_TETHER && effect->anchor == ANCHOR_PREVIOUS && !def->chain &&
        def->targets == 1 && radius == 0)
        review_error(review, &effect->anchor,
                     "`previous` needs a `chain`, `targets` or a `radius`");
}

static void check_effects(const AbilityDef *def, Review *review) {
    bool dealt = has_damage(def->trigger), raised = false, fades = false;
    bool at_dead =
        def->target == AT_CORPSE || (def->target == AT_OTHER && !def->chain &&
                                     (def->trigger == TRIGGER_KILL || ability_mourns(def)));
    for (int i = 0; i < ability_effect_count(def); i++) {
        const EffectDef *effect = ability_effect(def, i);
        check_aim(def, effect, dealt, review);
        dealt |= effect->effect == EFFECT_DAMAGE;
        fades |= effect_takes(effect, schema_field(&effect_schema, "amount"));
        raised |= effect->effect == EFFECT_RAISE;
        bool on_user = effect->on == ON_SELF || def->target == AT_SELF;
        bool on_dead = on_user ? def->trigger == TRIGGER_DEATH : at_dead;
        if (on_dead && !raised && effect_rule(effect->effect)->spreads &&
            ability_radius(def, effect) == 0)
            review_warning(review, &effect->effect,
                           "%s means nothing to the dead; give it a `radius` or another target",
                           effect_name(effect->effect));
    }
    REVIEW_UNUSED(review, {!fades, "chain.fade", "without damage or healing"});
}

// Whether every tag that is wanted is also barred.
static bool all_barred(Tags wanted, Tags barred) {
    for (int i = 0; i < wanted.count; i++)
        if (!tags_have(barred, wanted.items[i])) return false;
    return wanted.count > 0;
}

void conditions_check(void *memory, Review *review) {
    const ConditionsDef *def = memory;
    if (def->health_above >= def->health_below)
        review_warning(review, &def->health_above,
                       "health_above and health_below never hold together");
    if (all_barred(def->is, def->is_not))
        review_warning(review, &def->is_not, "is and is_not never hold together");
    if (all_barred(def->target_is, def->target_is_not))
        review_warning(review, &def->target_is_not,
                       "target_is and target_is_not never hold together");
}

void ability_check(void *memory, Review *review) {
    AbilityDef *def = memory;
    media_review_takes(review, &def->sound);
    def->sound_tag = media_tag(&def->sound);
    bool answers = ability_answers(def), searches = def->target != AT_SELF && !answers;
    if (ability_effect_count(def) == 0) {
        review_error(review, &def->own.effect, "is missing; every ability needs it, or `effects`");
        return;
    }
    if (searches && def->range <= 0)
        review_error(review, &def->target, "finding a target needs a `range`");
    else if (ability_mourns(def) && def->range <= 0)
        review_error(review, &def->trigger, "hearing of a death needs a `range`");
    if (def->target == AT_OTHER && !has_other(def->trigger))
        review_error(review, &def->target, "this trigger has no other unit");
    if (def->min_range > def->range)
        review_error(review, &def->min_range, "%g m is beyond the `range` of %g m", def->min_range,
                     def->range);
    check_keys(&def->own, def, review);
    check_effects(def, review);
    REVIEW_UNUSED(review, {!searches, "pick targets", "where no target is sought"},
                  {answers, "min_range", "where no target is sought"},
                  {def->target == AT_SELF, "chain", "with `target: self`"},
                  {def->trigger == TRIGGER_DEATH, "fatal gesture", "to the dead"},
                  {def->trigger == TRIGGER_SHOT_LANDS, "gesture", "after `shot_lands`"},
                  {def->trigger != TRIGGER_DEATH && def->trigger != TRIGGER_SHOT_LANDS &&
                       ability_cooldown(def) < SHORTEST_GESTURE_COOLDOWN &&
                       !effect_rule(ability_effect(def, 0)->effect)->grabs,
                   "gesture", "with a cooldown under 0.5 s"},
                  {def->target == AT_SELF && def->range == 0 && !has_other(def->trigger) &&
                       ability_radius(def, ability_effect(def, 0)) == 0,
                   "if.target_is if.target_is_not if.target_health_below if.target_mass_below",
                   "without a target"});
}

static bool any_effect(AbilityList abilities, Effect wanted) {
    for (const AbilityDef *def = abilities.items; def && def < abilities.items + abilities.count;
         def++)
        for (int i = 0; i < ability_effect_count(def); i++)
            if (ability_effect(def, i)->effect == wanted) return true;
    return false;
}

static void check_statuses(const AbilityDef *def, const void *member, Review *review) {
    for (int i = 0; i < ability_effect_count(def); i++)
        if (ability_effect(def, i)->effect == EFFECT_STATUS && !ability_effect(def, i)->status.def)
            review_error(review, member, "`effect: status` needs a `status`");
}

static void check_weapon(const UnitDef *unit, const void *member, const WeaponDef *weapon,
                         Review *review) {
    for (int i = 0; weapon && i < weapon->abilities.count; i++) {
        const AbilityDef *def = &weapon->abilities.items[i];
        const char *part = gesture_misfit(def->gesture.def, unit->skeleton.def);
        check_statuses(def, member, review);
        if (part)
            review_error(review, member,
                         "a gesture moves '%s', and the skeleton %s has no such part", part,
                         unit->skeleton.def->info.id);
        if (def->trigger == TRIGGER_SHOT_LANDS && !weapon->shot)
            review_warning(review, member, "shot_lands means nothing to %s, which does not shoot",
                           weapon->info.id);
    }
}

void ability_check_user(const UnitDef *unit, Review *review) {
    const WeaponDef *right = unit->weapon.def, *left = unit->offhand.def;
    bool shoots = (right && right->shot) || (left && left->shot);
    for (int i = 0; i < unit->abilities.count; i++) {
        const AbilityDef *def = &unit->abilities.items[i];
        check_statuses(def, def, review);
        if (def->trigger == TRIGGER_SHOT_LANDS && !shoots)
            review_warning(review, &def->trigger,
                           "shot_lands means nothing to a unit that does not shoot");
        if (def->trigger == TRIGGER_LANDING && !any_effect(unit->abilities, EFFECT_LEAP))
            review_warning(review, &def->trigger,
                           "landing means nothing to a unit that does not leap");
        if (def->trigger == TRIGGER_DEATH && def->target == AT_SELF && def->own.radius == 0 &&
            def->own.effect == EFFECT_RAISE && !raise_suits(unit))
            review_warning(review, &def->trigger, "an engine, or a body without legs, cannot rise");
    }
    check_weapon(unit, &unit->weapon, right, review);
    check_weapon(unit, &unit->offhand, left, review);
}
