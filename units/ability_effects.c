#include "units/ability_effects.h"
#include "units/census.h"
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

bool effect_useful(const Battlefield *field, const Unit *user, int slot, const Unit *target) {
    const AbilityDef *def = &user->def->abilities.items[slot];
    switch (def->effect) {
    case EFFECT_HEAL:
        return target->alive && effect_can_heal(target, field->rules);
    case EFFECT_LEAP:
        return user->body.stance == STANCE_UP && !user->abilities.leaping &&
               user->mind.order.kind == ORDER_ATTACK &&
               world_walkable(field->world, target->body.center, target->body.center);
    case EFFECT_THROW:
        return grab_possible(user, target);
    case EFFECT_SUMMON:
        return user->abilities.summoned[slot] < def->limit;
    case EFFECT_BURN:
        return target->abilities.burning < RENEWAL;
    case EFFECT_FREEZE:
        return target->alive && target->abilities.frozen < RENEWAL;
    default:
        return true;
    }
}

// A snowball that is lobbed over a wall freezes, but it cannot bring its thrower's hands along.
static bool is_carried(const Unit *user, const AbilityDef *def) {
    return def->trigger == TRIGGER_HIT && def->target == AT_ENEMY && user->abilities.carried &&
           def->effect != EFFECT_LEAP && def->effect != EFFECT_THROW &&
           def->effect != EFFECT_SUMMON;
}

bool effect_reaches(const Battlefield *field, const Unit *user, int slot, const Unit *target) {
    return target == user || is_carried(user, &user->def->abilities.items[slot]) ||
           !cover_hides_body(field->physics, &user->body, &target->body);
}

static void heal(Unit *unit, const RulesDef *rules, float amount) {
    Condition *condition = &unit->condition;
    unit->abilities.burning = 0;
    if (rules->harm == HARM_WOUNDS)
        wounds_bandage(unit, &rules->wounds, amount);
    else if (rules->harm == HARM_HEALTH)
        condition->health = minf(condition->health + amount, unit->def->health);
    else
        condition->damage_taken = maxf(0, condition->damage_taken - amount);
}

static void leap(Battlefield *field, Unit *user, const Unit *target, float height) {
    Vec3 offset = v3_sub(target->body.center, user->body.center);
    float apex = maxf(0, offset.z) + height;
    float rise = sqrtf(2 * GRAVITY * apex);
    float seconds = (rise + sqrtf(2 * GRAVITY * (apex - offset.z))) / GRAVITY;
    Vec3 level = v3_mad(v3_flat(offset), v3_unit_or(v3_flat(offset), V3_ZERO), -LEAP_SHORT);
    ragdoll_leap(&user->body, field->physics, v3_mad(v3_scale(level, 1 / seconds), V3_UP, rise));
    user->abilities.leaping = true;
    user->abilities.leap_tick = field->tick;
}

static void knock_back(Battlefield *field, const Unit *user, Unit *unit, Vec3 from, float speed) {
    if (unit->carrier != NO_OWNER || unit->abilities.held) return;
    Vec3 away =
        v3_unit_or(v3_flat(v3_sub(unit->body.center, from)), v3_from_yaw(user->body.facing));
    speed *= minf(1, launch_lightness(unit->body.mass) / launch_lightness(user->body.mass));
    if (speed < LEAST_LAUNCH_SPEED) return;
    Vec3 direction = v3_unit_or(v3_mad(away, V3_UP, KNOCK_BACK_LIFT), V3_UP);
    launch_unit(field, unit, v3_scale(direction, speed), KNOCK_BACK_STUN * speed, user->id);
}

// The effects that are done to each unit in the radius.
static void touch(Battlefield *field, const Unit *user, const AbilityDef *def, Unit *unit) {
    Abilities *state = &unit->abilities;
    switch (def->effect) {
    case EFFECT_HEAL:
        heal(unit, field->rules, def->amount);
        break;
    case EFFECT_AURA:
        state->inspired = def->duration;
        state->haste = def->haste;
        state->guard = def->guard;
        break;
    case EFFECT_HOVER:
        state->hovering = def->duration;
        state->hover_height = def->height;
        break;
    case EFFECT_BURN:
        state->burning = def->duration;
        state->burn_rate = def->amount;
        state->burned_by = user->id;
        state->frozen = 0;
        break;
    case EFFECT_FREEZE:
        state->frozen = def->duration * launch_lightness(unit->body.mass);
        state->burning = 0;
        break;
    default:
        knock_back(field, user, unit, user->body.center, def->speed);
    }
}

static void spread(Battlefield *field, const Unit *user, int slot, Unit *target) {
    const AbilityDef *def = &user->def->abilities.items[slot];
    bool helps = def->effect == EFFECT_HEAL || def->effect == EFFECT_HOVER ||
                 (def->effect == EFFECT_AURA && def->haste >= 1 && def->guard >= 0);
    bool on_friends = def->target == AT_SELF ? helps : def->target == AT_FRIEND;
    if (def->radius <= 0) {
        if (target->alive) touch(field, user, def, target);
        return;
    }
    unsigned own = 1u << user->team;
    int near[ABILITY_MOST_NEAR];
    int count = census_near(field->census, target->body.center, def->radius,
                            on_friends ? own : ~own, near, ABILITY_MOST_NEAR);
    for (int i = 0; i < count; i++) {
        Unit *unit = &field->units.items[near[i]];
        if (!unit->alive || !effect_reaches(field, user, slot, unit)) continue;
        if (target == user || !cover_hides_body(field->physics, &target->body, &unit->body))
            touch(field, user, def, unit);
    }
}

void effect_apply(Battlefield *field, Unit *user, int slot, Unit *target) {
    const AbilityDef *def = &user->def->abilities.items[slot];
    // Staying aloft is no news.
    if (def->effect != EFFECT_HOVER || target->abilities.hovering <= 0) {
        Event *event = harm_event(field, user, EVENT_ABILITY, effect_name(def->effect), target->id);
        event->point = target->body.center;
        event->direction = v3_unit_or(v3_sub(target->body.center, user->body.center), V3_UP);
        event->size = def->radius;
    }
    switch (def->effect) {
    case EFFECT_LEAP:
        if (effect_useful(field, user, slot, target)) leap(field, user, target, def->height);
        break;
    case EFFECT_THROW:
        if (grab_possible(user, target)) grab_start(user, def, target);
        break;
    case EFFECT_SUMMON:
        summon_beside(field, user, slot, target);
        break;
    case EFFECT_EXPLODE:
        array_push(&field->blasts, (Blast){.def = {def->radius, def->speed, def->amount},
                                           .center = target->body.center,
                                           .attacker = user->id,
                                           .weapon = effect_name(def->effect)});
        break;
    default:
        spread(field, user, slot, target);
    }
}
