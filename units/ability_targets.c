// Conditions, and the choice of targets.
#include "units/ability_effects.h"
#include "units/unit_grid.h"
#include "weapons/cover.h"

#define FIRST_SEARCH 4.0f // m

enum { MOST_HIDDEN = 24 }; // that one search looks for in vain, which bounds its cost beside a wall

AbilityUse use_begin(Battlefield *field, Unit *user, int slot, Cause cause) {
    const AbilityState *state = &user->abilities.slots.items[slot];
    return (AbilityUse){.field = field,
                        .user = user,
                        .master = &field->units.items[state->master],
                        .slot = slot,
                        .def = state->def,
                        .cause = cause,
                        .effect = ability_effect(state->def, 0),
                        .strength = 1,
                        .damage = cause.damage};
}

static bool is_any(const Unit *unit, Tags tags) {
    for (int i = 0; i < unit->statuses.count; i++)
        if (unit->statuses.items[i].seconds > 0 &&
            tags_meet(unit->statuses.items[i].def->tags, tags))
            return true;
    return tags_meet(unit->def->tags, tags);
}

static bool is_tagged(const Unit *unit, Tags wanted, Tags unwanted) {
    return (wanted.count == 0 || is_any(unit, wanted)) && !is_any(unit, unwanted);
}

// A bound that is not given is NAN, and no comparison with that holds.
bool targets_user_fits(const AbilityUse *use) {
    const ConditionsDef *wants = use->def->conditions;
    if (!wants) return true;
    float health = condition_health(use->user, use->field->rules);
    return !(health >= wants->health_below) && !(health <= wants->health_above) &&
           is_tagged(use->user, wants->is, wants->is_not);
}

bool targets_fit(const AbilityUse *use, const Unit *unit) {
    const ConditionsDef *wants = use->def->conditions;
    return !wants || (!(condition_health(unit, use->field->rules) >= wants->target_health_below) &&
                      !(unit->body.mass >= wants->target_mass_below) &&
                      is_tagged(unit, wants->target_is, wants->target_is_not));
}

static bool keeps_off(Tags immune, const AbilityUse *use) {
    if (immune.count == 0) return false;
    const StatusDef *status = effect_status(use);
    return tags_have(immune, effect_name(use->effect->effect)) ||
           (status && tags_meet(immune, status->tags));
}

bool targets_resist(const AbilityUse *use) {
    const Statuses *statuses = &use->target->statuses;
    for (int i = 0; i < statuses->count; i++)
        if (statuses->items[i].seconds > 0 && keeps_off(statuses->items[i].def->immune, use))
            return true;
    return keeps_off(use->target->def->immune, use);
}

bool targets_useful(const AbilityUse *use, Unit *target) {
    AbilityUse first = *use;
    first.step = 0;
    first.effect = ability_effect(use->def, 0);
    first.target = first.effect->on == ON_SELF ? use->user : target;
    const EffectRule *rule = effect_rule(first.effect->effect);
    if (!first.target && !rule->placed) return false;
    // Round a corpse it is for the living.
    if (use->def->target == AT_CORPSE && rule->spreads && first.target == target) return true;
    return (rule->placed || !targets_resist(&first)) && (!rule->useful || rule->useful(&first));
}

// A snowball that is lobbed over a wall freezes, but it cannot bring its thrower's hands along.
bool targets_reach(const AbilityUse *use, const Unit *target) {
    bool carried = use->cause.carried && !effect_rule(use->effect->effect)->in_person &&
                   (ability_answers(use->def) || use->at_spot);
    return target == use->user || carried ||
           !cover_hides_body(use->field->physics, &use->user->body, &target->body);
}

static float level_distance(Vec3 a, Vec3 b) {
    return v3_length(v3_flat(v3_sub(a, b)));
}

// The grid has only the living, and the dead are listed once in a tick in which any is wanted.
int targets_corpses(Battlefield *field, Vec3 center, float radius, int *units) {
    Powers *powers = &field->powers;
    if (!powers->corpses_listed) powers->corpses.count = 0;
    for (int id = 0; !powers->corpses_listed && id < field->units.count; id++) {
        const Unit *unit = &field->units.items[id];
        if (!unit->alive && !unit->removed)
            array_push(&powers->corpses, (Corpse){id, unit->body.center});
    }
    powers->corpses_listed = true;
    int count = 0;
    for (int i = 0; i < powers->corpses.count && count < ABILITY_MOST_NEAR; i++)
        if (level_distance(powers->corpses.items[i].center, center) <= radius)
            units[count++] = powers->corpses.items[i].unit;
    return count;
}

typedef struct Search {
    const AbilityUse *use;
    const Unit *from; // the user, or the last link of a chain
    AbilityTarget side;
    Choice pick;
    const Picked *picked;
} Search;

static bool is_candidate(const Search *search, Unit *unit) {
    const AbilityUse *use = search->use;
    bool friendly = unit->team == use->master->team;
    if (unit == use->user || unit->alive == (search->side == AT_CORPSE)) return false;
    if (unit->alive && friendly != (search->side == AT_FRIEND)) return false;
    for (int i = 0; search->picked && i < search->picked->count; i++)
        if (search->picked->items[i] == unit) return false;
    return targets_fit(use, unit) && (search->side == AT_SELF || targets_useful(use, unit));
}

static bool follows_aim(const AbilityUse *use) {
    return use->bidden && use->user->intent.aiming;
}

// The lowest is the best.
static float score(const Search *search, const Unit *unit) {
    if (follows_aim(search->use) && search->from == search->use->user)
        return v3_distance(search->from->intent.aim, unit->body.center);
    switch (search->pick) {
    case CHOOSE_NEAREST:
        return level_distance(search->from->body.center, unit->body.center);
    case CHOOSE_FARTHEST:
        return -level_distance(search->from->body.center, unit->body.center);
    case CHOOSE_WEAKEST:
        return unit->def->health * condition_health(unit, search->use->field->rules);
    case CHOOSE_STRONGEST:
        return -unit->def->health * condition_health(unit, search->use->field->rules);
    default:
        return rng_range(&search->use->user->rng, 0, 1);
    }
}

static bool is_in_sight(const Search *search, const Unit *unit) {
    if (search->from == search->use->user) return targets_reach(search->use, unit);
    return !cover_hides_body(search->use->field->physics, &search->from->body, &unit->body);
}

// The best from `inner` to `outer` metres away that the ability has a use for, and can reach.
static Unit *best_between(const Search *search, float inner, float outer) {
    Battlefield *field = search->use->field;
    const Unit *master = search->use->master;
    Vec3 center = search->from->body.center;
    unsigned teams = search->side == AT_FRIEND ? 1u << master->team : unit_enemies(master);
    int near[ABILITY_MOST_NEAR], count = 0;
    float scores[ABILITY_MOST_NEAR];
    int listed = search->side == AT_CORPSE
                     ? targets_corpses(field, center, outer, near)
                     : unit_grid_near(field->grid, center, outer, teams, near, ABILITY_MOST_NEAR);
    for (int i = 0; i < listed; i++) {
        Unit *other = &field->units.items[near[i]];
        if (level_distance(center, other->body.center) < inner || !is_candidate(search, other))
            continue;
        scores[count] = score(search, other);
        near[count++] = near[i];
    }
    for (int tried = 0; count > 0 && tried < MOST_HIDDEN; tried++) {
        int best = 0;
        for (int i = 1; i < count; i++)
            if (scores[i] < scores[best]) best = i;
        Unit *other = &field->units.items[near[best]];
        if (is_in_sight(search, other)) return other;
        near[best] = near[--count];
        scores[best] = scores[count];
    }
    return NULL;
}

// In a crowd the nearest is close by, so the search starts small and widens.
static Unit *nearest_within(const Search *search, float range) {
    Unit *found = NULL;
    float radius = 0;
    while (!found && radius < range) {
        float inner = radius;
        radius = minf(maxf(2 * radius, FIRST_SEARCH), range);
        found = best_between(search, inner, radius);
    }
    return found;
}

Unit *targets_find(const AbilityUse *use, float range, const Picked *picked) {
    const AbilityDef *def = use->def;
    Search search = {use, use->user, def->target, def->pick, picked};
    if (def->pick != CHOOSE_NEAREST || follows_aim(use))
        return best_between(&search, def->min_range, range);
    Unit *found = nearest_within(&search, range);
    bool too_near =
        found && level_distance(use->user->body.center, found->body.center) < def->min_range;
    return too_near ? NULL : found;
}

Unit *targets_follow(const AbilityUse *use, const Picked *picked) {
    const Unit *last = picked->items[picked->count - 1];
    AbilityTarget side = use->def->target;
    if (side == AT_OTHER) side = last->team == use->master->team ? AT_FRIEND : AT_ENEMY;
    return nearest_within(&(Search){use, last, side, CHOOSE_NEAREST, picked},
                          use->def->chain->range);
}

// Whether the other unit of a trigger will do for a target.
static bool may_answer(const AbilityUse *use, const Unit *other) {
    const AbilityDef *def = use->def;
    return !other->removed && targets_reach(use, other) && targets_fit(use, other) &&
           (def->target == AT_OTHER || other->team != use->master->team) &&
           (def->range == 0 || ability_mourns(def) ||
            v3_distance(use->user->body.center, other->body.center) <= def->range);
}

bool targets_choose(AbilityUse *use) {
    const AbilityDef *def = use->def;
    Unit *other = use->cause.other == NO_OWNER ? NULL : &use->field->units.items[use->cause.other];
    bool spreads = ability_radius(def, use->effect) > 0;
    if (ability_mourns(def) && other &&
        level_distance(use->user->body.center, other->body.center) > def->range)
        return false;
    if (ability_answers(def)) {
        use->target = other && may_answer(use, other) ? other : NULL;
        if (!use->target && def->trigger != TRIGGER_SHOT_LANDS) return false;
    } else if (def->target != AT_SELF) {
        use->target = targets_find(use, def->range, NULL);
        return use->target;
    } else {
        use->target = use->user;
        if (other && !spreads && !targets_fit(use, other)) return false;
        if (def->range > 0 && !use->bidden && !ability_mourns(def) &&
            !targets_find(use, def->range, NULL))
            return false;
    }
    // With nobody struck, a later effect may still have something to do where the shot landed.
    return spreads || targets_useful(use, use->target) || (!use->target && def->effects.count > 1);
}
