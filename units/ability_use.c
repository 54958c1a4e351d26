// One use of an ability: each of its effects, on each of its targets and on those round them.
#include "units/ability_effects.h"
#include "units/unit_grid.h"
#include "weapons/cover.h"

bool use_renews(const AbilityUse *use) {
    const EffectRule *rule = effect_rule(use->effect->effect);
    return rule->sustained && use->target && status_find(&use->target->statuses, rule->status);
}

// `from` is where a beam starts, if not at the user.
static void announce(AbilityUse *use, const Unit *from, bool first) {
    const Unit *target = use->target;
    Event *event = harm_event(use->field, use->user, EVENT_ABILITY,
                              effect_name(use->effect->effect), target ? target->id : NO_OWNER);
    event->point = use->at_spot || !target ? use->cause.point : target->body.center;
    event->direction = v3_unit_or(v3_sub(event->point, use->user->body.center), V3_UP);
    event->size = ability_radius(use->def, use->effect);
    event->flourish = use->effect->flourish;
    event->relay = from ? from->id : use->user->id;
    event->sound = use->sounded && use->def->sound_tag ? EVENT_SILENT : use->def->sound_tag;
    use->sounded = true;
    const Flourish *shared = &use->def->own.flourish;
    if (first && !event->flourish.beam) event->flourish.beam = shared->beam;
    if (first && !event->flourish.particles) event->flourish.particles = shared->particles;
    if (!flourish_is_colored(event->flourish.color)) event->flourish.color = shared->color;
}

static float touch(AbilityUse *use) {
    const EffectRule *rule = effect_rule(use->effect->effect);
    if (!rule->placed && (!use->target || use->target->removed || targets_resist(use))) return 0;
    if (rule->spreads && !use->target->alive) return 0;
    use->field->powers.budget--;
    float damage = rule->apply(use);
    use->previous = use->target;
    return damage;
}

static bool spreads_to_friends(const AbilityUse *use) {
    AbilityTarget aim = use->effect->on == ON_SELF ? AT_SELF : use->def->target;
    return aim == AT_FRIEND || (aim != AT_ENEMY && effect_helps(use));
}

// Applies an effect to each unit within the radius of the target, or of where a shot landed.
static float spread(AbilityUse *use, float radius) {
    Battlefield *field = use->field;
    const Unit *middle = use->at_spot ? NULL : use->target;
    Vec3 center = middle ? middle->body.center : use->cause.point;
    bool raises = use->effect->effect == EFFECT_RAISE, on_friends = spreads_to_friends(use);
    int team = use->master->team, near[ABILITY_MOST_NEAR];
    int count = raises ? targets_corpses(field, center, radius, near)
                       : unit_grid_near(field->grid, center, radius,
                                        on_friends ? 1u << team : unit_enemies(use->master), near,
                                        ABILITY_MOST_NEAR);
    float damage = 0;
    for (int i = 0; i < count; i++) {
        Unit *unit = use->target = &field->units.items[near[i]];
        if (unit->alive == raises || (!raises && (unit->team == team) != on_friends) ||
            !targets_fit(use, unit) || !targets_reach(use, unit))
            continue;
        bool hidden = middle ? middle != use->user &&
                                   cover_hides_body(field->physics, &middle->body, &unit->body)
                             : cover_hides_place(field->physics, &unit->body, center);
        if (!hidden) damage += touch(use);
    }
    return damage;
}

// `shot`: this is the first target, of an ability that follows a shot's landing.
static float aim(AbilityUse *use, const Unit *from, bool shot, bool first) {
    const EffectRule *rule = effect_rule(use->effect->effect);
    float radius = ability_radius(use->def, use->effect);
    bool spreads = radius > 0 && (rule->spreads || use->effect->effect == EFFECT_RAISE);
    use->at_spot = shot && (spreads || rule->placed);
    if (!use->target && !use->at_spot) return 0;
    if (!use_renews(use)) announce(use, from, first);
    return spreads ? spread(use, radius) : touch(use);
}

// Returns how many were picked before the chain.
static int pick_all(const AbilityUse *use, Picked *picked) {
    const AbilityDef *def = use->def;
    *picked = (Picked){{use->target}, 1};
    if (!use->target || def->target == AT_SELF) return 1;
    while (picked->count < def->targets && !ability_answers(def)) {
        Unit *next = targets_find(use, def->range, picked);
        if (!next) break;
        picked->items[picked->count++] = next;
    }
    int chosen = picked->count;
    while (def->chain && picked->count < chosen + def->chain->count) {
        Unit *next = targets_follow(use, picked);
        if (!next) break;
        picked->items[picked->count++] = next;
    }
    return chosen;
}

void use_apply(AbilityUse use) {
    const AbilityDef *def = use.def;
    Picked picked;
    int chosen = pick_all(&use, &picked);
    bool shot =
        def->trigger == TRIGGER_SHOT_LANDS && (def->target == AT_SELF || ability_answers(def));
    bool first = true;
    use_state(&use)->uses++;
    use.field->powers.echo = use.cause.echo + 1;
    for (use.step = 0; use.step < ability_effect_count(def); use.step++) {
        use.effect = ability_effect(def, use.step);
        use.previous = NULL;
        use.strength = 1;
        bool on_self = use.effect->on == ON_SELF;
        float damage = 0;
        for (int i = 0; i < (on_self ? 1 : picked.count); i++) {
            use.target = on_self ? use.user : picked.items[i];
            if (i >= chosen) use.strength *= def->chain->fade;
            damage += aim(&use, i >= chosen ? picked.items[i - 1] : NULL,
                          shot && i == 0 && !on_self, first && !on_self);
        }
        first &= on_self;
        use.damage += damage;
    }
    use.field->powers.echo = 0;
}
