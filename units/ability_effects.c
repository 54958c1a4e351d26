#include "units/ability_effects.h"
#include "units/unit_grid.h"
#include "weapons/cover.h"

#define KNOCK_BACK_LIFT 0.6f  // of the level speed
#define KNOCK_BACK_STUN 0.08f // s for each m/s
#define LEAP_SHORT 0.8f       // m before its target that a leaper means to land
#define RENEWAL 0.5f          // s before a lasting effect ends that it is worth renewing

bool effect_can_heal(const Unit *unit, const RulesDef *rules) {
    const Condition *condition = &unit->condition;
    if (rules->harm == HARM_TALLY) return condition->damage_taken > 0;
    if (rules->harm == HARM_HEALTH) return condition->health < unit->def->health;
    return condition->bleeding > 0 || condition->factors[FACTOR_PAIN] > 0;
}

static bool heal_useful(const Battlefield *field, const Unit *user, int slot, const Unit *target) {
    (void)user, (void)slot;
    return target->alive && effect_can_heal(target, field->rules);
}

static void heal(const AbilityUse *use) {
    const RulesDef *rules = use->field->rules;
    Unit *unit = use->target;
    Condition *condition = &unit->condition;
    float amount = use->def->amount;
    status_end(&unit->statuses, STATUS_BURNING);
    if (rules->harm == HARM_WOUNDS)
        wounds_bandage(unit, &rules->wounds, amount);
    else if (rules->harm == HARM_HEALTH)
        condition->health = minf(condition->health + amount, unit->def->health);
    else
        condition->damage_taken = maxf(0, condition->damage_taken - amount);
}

static bool always_helps(const AbilityDef *def) {
    (void)def;
    return true;
}

static Status *give_status(const AbilityUse *use, float seconds) {
    return status_add(&use->target->statuses, effect_rule(use->def->effect)->status, seconds,
                      use->user->id);
}

static void aura_check(const AbilityDef *def, Review *review) {
    if (def->haste == 1 && def->guard == 0)
        review_error(review, &def->effect, "aura needs a `haste` or a `guard`");
}

static bool aura_helps(const AbilityDef *def) {
    return def->haste >= 1 && def->guard >= 0;
}

static void inspire(const AbilityUse *use) {
    Status *status = give_status(use, use->def->duration);
    status->pace = use->def->haste;
    status->guard = use->def->guard;
}

static bool leap_useful(const Battlefield *field, const Unit *user, int slot, const Unit *target) {
    (void)slot;
    return user->body.stance == STANCE_UP && !ability_leaping(user) &&
           user->mind.order.kind == ORDER_ATTACK &&
           world_walkable(field->world, target->body.center, target->body.center);
}

static void leap(const AbilityUse *use) {
    Unit *user = use->user;
    if (!leap_useful(use->field, user, use->slot, use->target)) return;
    Vec3 offset = v3_sub(use->target->body.center, user->body.center);
    float apex = maxf(0, offset.z) + use->def->height;
    float rise = sqrtf(2 * GRAVITY * apex);
    float seconds = (rise + sqrtf(2 * GRAVITY * (apex - offset.z))) / GRAVITY;
    Vec3 level = v3_mad(v3_flat(offset), v3_unit_or(v3_flat(offset), V3_ZERO), -LEAP_SHORT);
    ragdoll_leap(&user->body, use->field->physics,
                 v3_mad(v3_scale(level, 1 / seconds), V3_UP, rise));
    user->abilities.items[use->slot].leaping = true;
    user->abilities.items[use->slot].leap_tick = use->field->tick;
}

static void hover(const AbilityUse *use) {
    give_status(use, use->def->duration)->height = use->def->height;
}

static bool throw_useful(const Battlefield *field, const Unit *user, int slot, const Unit *target) {
    (void)field, (void)slot;
    return grab_possible(user, target);
}

static void grab(const AbilityUse *use) {
    if (grab_possible(use->user, use->target)) grab_start(use->user, use->slot, use->target);
}

static bool summon_useful(const Battlefield *field, const Unit *user, int slot,
                          const Unit *target) {
    (void)field, (void)target;
    return user->abilities.items[slot].summoned < user->def->abilities.items[slot].limit;
}

static void summon(const AbilityUse *use) {
    summon_beside(use->field, use->user, use->slot, use->target);
}

static void explode_check(const AbilityDef *def, Review *review) {
    if (def->radius <= 0) review_error(review, &def->effect, "explode needs a `radius`");
}

static void explode(const AbilityUse *use) {
    const AbilityDef *def = use->def;
    array_push(&use->field->blasts, (Blast){.def = {def->radius, def->speed, def->amount},
                                            .center = use->target->body.center,
                                            .attacker = use->user->id,
                                            .weapon = effect_name(def->effect)});
}

static bool burn_useful(const Battlefield *field, const Unit *user, int slot, const Unit *target) {
    (void)field, (void)user, (void)slot;
    return status_left(&target->statuses, STATUS_BURNING) < RENEWAL;
}

static void burn(const AbilityUse *use) {
    give_status(use, use->def->duration)->damage = use->def->amount;
}

static bool freeze_useful(const Battlefield *field, const Unit *user, int slot,
                          const Unit *target) {
    (void)field, (void)user, (void)slot;
    return target->alive && status_left(&target->statuses, STATUS_FROZEN) < RENEWAL;
}

static void freeze(const AbilityUse *use) {
    give_status(use, use->def->duration * launch_lightness(use->target->body.mass));
}

static void knock_back(const AbilityUse *use) {
    const Unit *user = use->user;
    Unit *unit = use->target;
    if (unit->carrier != NO_OWNER || status_has(&unit->statuses, STATUS_HELD)) return;
    Vec3 away = v3_unit_or(v3_flat(v3_sub(unit->body.center, user->body.center)),
                           v3_from_yaw(user->body.facing));
    float speed = use->def->speed *
                  minf(1, launch_lightness(unit->body.mass) / launch_lightness(user->body.mass));
    if (speed < LEAST_LAUNCH_SPEED) return;
    Vec3 direction = v3_unit_or(v3_mad(away, V3_UP, KNOCK_BACK_LIFT), V3_UP);
    launch_unit(use->field, unit, v3_scale(direction, speed), KNOCK_BACK_STUN * speed, user->id);
}

// The names stand apart from the rules because a field table takes its choices as an array.
const char *const effect_names[EFFECT_COUNT + 1] = {
    [EFFECT_HEAL] = "heal",       [EFFECT_AURA] = "aura",
    [EFFECT_LEAP] = "leap",       [EFFECT_HOVER] = "hover",
    [EFFECT_THROW] = "throw",     [EFFECT_SUMMON] = "summon",
    [EFFECT_EXPLODE] = "explode", [EFFECT_BURN] = "burn",
    [EFFECT_FREEZE] = "freeze",   [EFFECT_KNOCK_BACK] = "knock_back",
};

static const EffectRule rules[EFFECT_COUNT] = {
    [EFFECT_HEAL] = {heal, heal_useful, .helps = always_helps, .spreads = true, .tends = true},
    [EFFECT_AURA] = {inspire, .check = aura_check, .helps = aura_helps, .spreads = true,
                     .status = STATUS_INSPIRED},
    [EFFECT_LEAP] = {leap, leap_useful, .in_person = true, .bodily = true},
    [EFFECT_HOVER] = {hover, .helps = always_helps, .spreads = true, .sustained = true,
                      .status = STATUS_HOVERING},
    [EFFECT_THROW] = {grab, throw_useful, .in_person = true, .bodily = true, .grabs = true},
    [EFFECT_SUMMON] = {summon, summon_useful, summon_check, .in_person = true},
    [EFFECT_EXPLODE] = {explode, .check = explode_check},
    [EFFECT_BURN] = {burn, burn_useful, .spreads = true, .status = STATUS_BURNING},
    [EFFECT_FREEZE] = {freeze, freeze_useful, .spreads = true, .status = STATUS_FROZEN},
    [EFFECT_KNOCK_BACK] = {knock_back, .spreads = true},
};

const char *effect_name(Effect effect) {
    return effect_names[effect];
}

const EffectRule *effect_rule(Effect effect) {
    return &rules[effect];
}

bool effect_renews(const AbilityDef *def, const Unit *target) {
    return rules[def->effect].sustained && status_has(&target->statuses, rules[def->effect].status);
}

bool effect_useful(const Battlefield *field, const Unit *user, int slot, const Unit *target) {
    const EffectRule *rule = &rules[user->def->abilities.items[slot].effect];
    return !rule->useful || rule->useful(field, user, slot, target);
}

// A snowball that is lobbed over a wall freezes, but it cannot bring its thrower's hands along.
static bool is_carried(const Unit *user, const AbilityDef *def) {
    return def->trigger == TRIGGER_HIT && def->target == AT_ENEMY && user->abilities.carried &&
           !rules[def->effect].in_person;
}

bool effect_reaches(const Battlefield *field, const Unit *user, int slot, const Unit *target) {
    return target == user || is_carried(user, &user->def->abilities.items[slot]) ||
           !cover_hides_body(field->physics, &user->body, &target->body);
}

// Applies an effect to each unit within the radius of the target.
static void spread(const EffectRule *rule, AbilityUse use) {
    Battlefield *field = use.field;
    const AbilityDef *def = use.def;
    const Unit *middle = use.target;
    bool on_friends =
        def->target == AT_SELF ? rule->helps && rule->helps(def) : def->target == AT_FRIEND;
    unsigned own = 1u << use.user->team;
    int near[ABILITY_MOST_NEAR];
    int count = unit_grid_near(field->grid, middle->body.center, def->radius,
                               on_friends ? own : ~own, near, ABILITY_MOST_NEAR);
    for (int i = 0; i < count; i++) {
        use.target = &field->units.items[near[i]];
        if (!use.target->alive || !effect_reaches(field, use.user, use.slot, use.target)) continue;
        if (middle == use.user ||
            !cover_hides_body(field->physics, &middle->body, &use.target->body))
            rule->apply(&use);
    }
}

void effect_apply(Battlefield *field, Unit *user, int slot, Unit *target) {
    const AbilityDef *def = &user->def->abilities.items[slot];
    const EffectRule *rule = &rules[def->effect];
    if (!effect_renews(def, target)) {
        Event *event = harm_event(field, user, EVENT_ABILITY, effect_name(def->effect), target->id);
        event->point = target->body.center;
        event->direction = v3_unit_or(v3_sub(target->body.center, user->body.center), V3_UP);
        event->size = def->radius;
    }
    AbilityUse use = {field, user, slot, def, target};
    if (rule->spreads && def->radius > 0)
        spread(rule, use);
    else if (!rule->spreads || target->alive)
        rule->apply(&use);
}
