// The table of effects, and those that are short.
#include "units/ability_effects.h"

#define KNOCK_BACK_LIFT 0.6f  // of the level speed
#define KNOCK_BACK_STUN 0.08f // s for each m/s
#define LANDS_SHORT 0.8f      // m before its mark that a leaper, or one who is pulled, comes down
#define RENEWAL 0.5f          // s before a lasting effect ends that it is worth renewing

bool effect_can_heal(const Unit *unit, const RulesDef *rules) {
    const Condition *condition = &unit->condition;
    if (rules->harm == HARM_TALLY) return condition->damage_taken > 0;
    if (rules->harm == HARM_HEALTH) return condition->health < unit->def->health;
    return condition->bleeding > 0 || condition->factors[FACTOR_PAIN] > 0;
}

void effect_mend(Unit *unit, const RulesDef *rules, float amount) {
    Condition *condition = &unit->condition;
    if (rules->harm == HARM_WOUNDS)
        wounds_bandage(unit, &rules->wounds, amount);
    else if (rules->harm == HARM_HEALTH)
        condition->health = minf(condition->health + amount, unit->def->health);
    else
        condition->damage_taken = maxf(0, condition->damage_taken - amount);
}

static bool heal_useful(const AbilityUse *use) {
    return use->target->alive && effect_can_heal(use->target, use->field->rules);
}

static float heal(const AbilityUse *use) {
    status_end(&use->target->statuses, STATUS_BURNING);
    effect_mend(use->target, use->field->rules,
                use->strength * effect_amount(use->effect, use->damage));
    return 0;
}

static bool is_alive(const AbilityUse *use) {
    return use->target->alive;
}

static float damage(const AbilityUse *use) {
    return harm_directly(use->field, use->target, SOURCE_POWER, use->master->id,
                         effect_name(EFFECT_DAMAGE),
                         use->strength * effect_amount(use->effect, use->damage));
}

const StatusDef *effect_gives(const EffectDef *def) {
    return def->effect == EFFECT_STATUS ? def->status.def : effect_rule(def->effect)->status;
}

const StatusDef *effect_status(const AbilityUse *use) {
    bool spreads_itself = use->effect->effect == EFFECT_STATUS && !use->effect->status.def;
    return spreads_itself ? use_state(use)->status : effect_gives(use->effect);
}

Status *effect_give_status(const AbilityUse *use) {
    const StatusDef *def = effect_status(use);
    Unit *unit = use->target;
    float seconds = effect_seconds(use->effect, def);
    if (def->shorter_on_heavy) seconds *= launch_lightness(unit->body.mass);
    ability_take_on(use->field, unit, def, seconds, use->master->id);
    return status_give(&unit->statuses, def, seconds, use->master->id);
}

// What roots a rider holds its mount too.
static float give(const AbilityUse *use) {
    effect_give_status(use);
    if (use->target->carrier == NO_OWNER || !effect_status(use)->roots) return 0;
    AbilityUse below = *use;
    below.target = &use->field->units.items[use->target->carrier];
    effect_give_status(&below);
    return 0;
}

static bool give_useful(const AbilityUse *use) {
    const StatusDef *def = effect_status(use);
    const Status *status = status_find(&use->target->statuses, def);
    bool adds = def->stacking == STACK_UP || def->stacking == STACK_EXTEND;
    return use->target->alive && (!status || adds || status->seconds < RENEWAL);
}

// A blow renews a status. It is only not worth a cooldown of its own to do so.
static bool status_useful(const AbilityUse *use) {
    return use->def->trigger == TRIGGER_READY ? give_useful(use) : use->target->alive;
}

static float inspire(const AbilityUse *use) {
    Status *status = effect_give_status(use);
    status->pace = use->effect->haste;
    status->guard = use->effect->guard;
    return 0;
}

static float hover(const AbilityUse *use) {
    effect_give_status(use)->height = use->effect->height;
    return 0;
}

static bool burn_useful(const AbilityUse *use) {
    return status_left(&use->target->statuses, STATUS_BURNING) < RENEWAL;
}

static float burn(const AbilityUse *use) {
    effect_give_status(use)->damage = use->strength * effect_amount(use->effect, 0);
    return 0;
}

static bool cure_useful(const AbilityUse *use) {
    return use->target->alive && status_curable(&use->target->statuses, use->effect->cures);
}

static float cure(const AbilityUse *use) {
    status_cure(&use->target->statuses, use->effect->cures);
    return 0;
}

static bool can_drop(const Weapon *weapon) {
    return harm_holds(weapon) && !weapon->def->natural && !weapon->def->mount;
}

static bool disarm_useful(const AbilityUse *use) {
    return can_drop(&use->target->weapons[SIDE_RIGHT]) ||
           can_drop(&use->target->weapons[SIDE_LEFT]);
}

static float disarm(const AbilityUse *use) {
    Side side = can_drop(&use->target->weapons[SIDE_RIGHT]) ? SIDE_RIGHT : SIDE_LEFT;
    if (can_drop(&use->target->weapons[side])) harm_disarm(use->field, use->target, side);
    return 0;
}

static bool leap_useful(const AbilityUse *use) {
    const Unit *user = use->user;
    Vec3 place = use->target->body.center;
    return user->body.stance == STANCE_UP && !ability_leaping(user) && !user->modifiers.rooted &&
           user->mind.order.kind == ORDER_ATTACK && world_walkable(use->field->world, place, place);
}

static float leap(const AbilityUse *use) {
    Unit *user = use->user;
    if (!leap_useful(use)) return 0;
    Vec3 offset = v3_sub(use->target->body.center, user->body.center);
    float apex = maxf(0, offset.z) + use->effect->height;
    float rise = sqrtf(2 * GRAVITY * apex);
    float seconds = (rise + sqrtf(2 * GRAVITY * (apex - offset.z))) / GRAVITY;
    Vec3 level = v3_mad(v3_flat(offset), v3_unit_or(v3_flat(offset), V3_ZERO), -LANDS_SHORT);
    ragdoll_leap(&user->body, use->field->physics,
                 v3_mad(v3_scale(level, 1 / seconds), V3_UP, rise));
    use_state(use)->leaping = true;
    use_state(use)->leap_tick = use->field->tick;
    return 0;
}

static bool throw_useful(const AbilityUse *use) {
    return grab_possible(use->user, use->target);
}

static float grab(const AbilityUse *use) {
    if (throw_useful(use)) grab_start(use);
    return 0;
}

static float explode(const AbilityUse *use) {
    const EffectDef *def = use->effect;
    array_push(&use->field->blasts,
               (Blast){.def = {ability_radius(use->def, def), def->speed,
                               use->strength * effect_amount(def, 0)},
                       .center = use->at_spot ? use->cause.point : use->target->body.center,
                       .attacker = use->master->id,
                       .weapon = effect_name(def->effect)});
    return 0;
}

// Launches the target along a level direction, at up to `most` m/s.
static void hurl(const AbilityUse *use, Vec3 level, float most) {
    Unit *unit = use->target;
    if (unit->carrier != NO_OWNER || status_has(&unit->statuses, STATUS_HELD)) return;
    float share = launch_lightness(unit->body.mass) / launch_lightness(use->user->body.mass);
    float speed = minf(use->effect->speed * minf(1, share), most);
    if (speed < LEAST_LAUNCH_SPEED) return;
    Vec3 direction = v3_unit_or(v3_mad(level, V3_UP, KNOCK_BACK_LIFT), V3_UP);
    launch_unit(use->field, unit, v3_scale(direction, speed), KNOCK_BACK_STUN * speed,
                use->master->id);
}

static float knock_back(const AbilityUse *use) {
    Vec3 away = v3_flat(v3_sub(use->target->body.center, use_origin(use)));
    hurl(use, v3_unit_or(away, v3_from_yaw(use->user->body.facing)), INFINITY);
    return 0;
}

// No faster than will bring it down just short of where it is pulled to.
static float pull(const AbilityUse *use) {
    Vec3 toward = v3_flat(v3_sub(use_origin(use), use->target->body.center));
    float distance = maxf(v3_length(toward) - 2 * LANDS_SHORT, 0);
    float carry = 2 * KNOCK_BACK_LIFT / (1 + KNOCK_BACK_LIFT * KNOCK_BACK_LIFT); // sin 2θ
    hurl(use, v3_unit_or(toward, V3_ZERO), sqrtf(distance * GRAVITY / carry));
    return 0;
}

// The names stand apart from the rules because a field table takes its choices as an array.
const char *const effect_names[EFFECT_COUNT + 1] = {
    [EFFECT_NONE] = "none",
    [EFFECT_HEAL] = "heal",
    [EFFECT_AURA] = "aura",
    [EFFECT_LEAP] = "leap",
    [EFFECT_HOVER] = "hover",
    [EFFECT_THROW] = "throw",
    [EFFECT_SUMMON] = "summon",
    [EFFECT_EXPLODE] = "explode",
    [EFFECT_BURN] = "burn",
    [EFFECT_FREEZE] = "freeze",
    [EFFECT_KNOCK_BACK] = "knock_back",
    [EFFECT_DAMAGE] = "damage",
    [EFFECT_STATUS] = "status",
    [EFFECT_CURE] = "cure",
    [EFFECT_PULL] = "pull",
    [EFFECT_TETHER] = "tether",
    [EFFECT_ROOT] = "root",
    [EFFECT_STUN] = "stun",
    [EFFECT_DISARM] = "disarm",
    [EFFECT_CONVERT] = "convert",
    [EFFECT_RAISE] = "raise",
    [EFFECT_TRANSFORM] = "transform",
};

#define GIVES(kind) .status = &status_kinds[kind]
#define HEXES .spreads = true, .hurts = true, .manner = EFFECT_BURN

static const EffectRule rules[EFFECT_COUNT] = {
    [EFFECT_NONE] = {.keys = ""},
    [EFFECT_HEAL] = {"radius amount share", heal, heal_useful, .helps = true, .spreads = true,
                     .tends = true},
    [EFFECT_AURA] = {"radius haste guard duration", inspire, .spreads = true,
                     GIVES(STATUS_INSPIRED)},
    [EFFECT_LEAP] = {"height", leap, leap_useful, .in_person = true, .bodily = true},
    [EFFECT_HOVER] = {"radius height duration", hover, .helps = true, .spreads = true,
                      .sustained = true, GIVES(STATUS_HOVERING)},
    [EFFECT_THROW] = {"duration speed", grab, throw_useful, .in_person = true, .bodily = true,
                      .grabs = true},
    [EFFECT_SUMMON] = {"unit twin count limit", summon_apply, summon_useful, .placed = true,
                       .in_person = true},
    [EFFECT_EXPLODE] = {"radius speed amount", explode, .placed = true},
    [EFFECT_BURN] = {"radius amount duration", burn, burn_useful, HEXES, GIVES(STATUS_BURNING)},
    [EFFECT_FREEZE] = {"radius duration", give, give_useful, .spreads = true, .hurts = true,
                       GIVES(STATUS_FROZEN)},
    [EFFECT_KNOCK_BACK] = {"radius speed", knock_back, .spreads = true, .hurts = true},
    [EFFECT_DAMAGE] = {"radius amount share", damage, is_alive, HEXES},
    [EFFECT_STATUS] = {"radius status duration", give, status_useful, EFFECT_AURA, .spreads = true},
    [EFFECT_CURE] = {"radius cures", cure, cure_useful, EFFECT_HEAL, .helps = true, .spreads = true,
                     .tends = true},
    [EFFECT_PULL] = {"radius speed", pull, is_alive, HEXES},
    [EFFECT_TETHER] = {"radius duration anchor length speed strength", rope_tie, rope_useful, HEXES,
                       GIVES(STATUS_TETHERED)},
    [EFFECT_ROOT] = {"radius duration", give, give_useful, HEXES, GIVES(STATUS_ROOTED)},
    [EFFECT_STUN] = {"radius duration", give, give_useful, HEXES, GIVES(STATUS_STUNNED)},
    [EFFECT_DISARM] = {"radius", disarm, disarm_useful, HEXES},
    [EFFECT_CONVERT] = {"radius duration", convert_apply, convert_useful, HEXES,
                        GIVES(STATUS_CONVERTED)},
    [EFFECT_RAISE] = {"radius duration health limit", raise_apply, raise_useful, EFFECT_SUMMON,
                      GIVES(STATUS_RAISED)},
    [EFFECT_TRANSFORM] = {"radius duration unit twin", transform_apply, transform_useful,
                          EFFECT_AURA, .spreads = true, GIVES(STATUS_TRANSFORMED)},
};

const char *effect_name(Effect effect) {
    return effect_names[effect];
}

const EffectRule *effect_rule(Effect effect) {
    return &rules[effect];
}

bool effect_helps(const AbilityUse *use) {
    const EffectDef *def = use->effect;
    if (def->effect == EFFECT_AURA) return def->haste >= 1 && def->guard >= 0;
    if (def->effect == EFFECT_STATUS) return status_def_helps(effect_status(use));
    return rules[def->effect].helps;
}

bool effect_hurts(const EffectDef *def) {
    const StatusDef *status = def->effect == EFFECT_STATUS ? def->status.def : NULL;
    if (!status) return rules[def->effect].hurts;
    return status->damage > 0 || status->stuns || status->freezes || status->roots ||
           status->frightens;
}
