// From the moment that a unit means to use an ability to its effects: the gesture's wind-up.
#include "units/ability_effects.h"

#define MOST_OF_COOLDOWN 0.35f // a longer wind-up is hurried, or its user could do nothing else
#define RANGE_SLACK 1.5f       // times the range: a target that gets further away has escaped

static const GestureDef *gesture_of(const Unit *user, const AbilityDef *def) {
    // A status may come to a body that its gesture was not made for.
    if (def->gesture.def && !gesture_misfit(def->gesture.def, user->body.skeleton))
        return def->gesture.def;
    Effect effect = ability_effect(def, 0)->effect, manner = effect_rule(effect)->manner;
    if (effect_hurts(ability_effect(def, 0)) && manner) manner = EFFECT_BURN;
    return user->def->character.def->powers.of[manner ? manner : effect].def;
}

static bool is_able(const Unit *user) {
    return user->alive && !user->modifiers.frozen && !user->modifiers.helpless &&
           (user->body.stance == STANCE_UP || user->body.stance == STANCE_RIDING);
}

static void go_off(const AbilityUse *use) {
    const RulesDef *rules = use->field->rules;
    use_apply(*use);
    if (use->def->fatal && rules->harm != HARM_TALLY && rules->damage_scale > 0)
        unit_kill(use->field, use->user, effect_name(use->effect->effect), NO_OWNER);
}

void wind_up_throw(Unit *user, const AbilityDef *def, float seconds) {
    const GestureDef *gesture = def->gesture.def && ability_rule(def)->grabs
                                    ? gesture_of(user, def)
                                    : user->def->character.def->powers.of[EFFECT_THROW].def;
    if (gesture)
        animator_power(user, gesture, 0, gesture->release * user->body.build.tempo / seconds);
}

// Staying aloft takes no effort, a grab has its reach for a wind-up, a shot is far away, and the
// clock needs no help.
static bool is_plain(const AbilityUse *use) {
    const AbilityDef *def = use->def;
    const EffectRule *rule = ability_rule(def);
    if (def->trigger == TRIGGER_SHOT_LANDS || (def->trigger == TRIGGER_TIME && !def->gesture.def))
        return true;
    return rule->grabs || ability_cooldown(def) < SHORTEST_GESTURE_COOLDOWN || use_renews(use) ||
           (rule->sustained && !use->target->body.footing.supported);
}

void wind_up_begin(const AbilityUse *use) {
    Unit *user = use->user;
    const AbilityDef *def = use->def;
    const GestureDef *gesture = gesture_of(user, def);
    if (!gesture || is_plain(use) || !is_able(user) || ability_winding_up(user)) {
        go_off(use);
        return;
    }
    user->abilities.subject = use->target->id;
    float seconds = gesture->release * user->body.build.tempo;
    // The blow or the leap that set these off was their wind-up.
    if (def->trigger == TRIGGER_HIT || def->trigger == TRIGGER_LANDING ||
        def->trigger == TRIGGER_BLOCK || def->trigger == TRIGGER_KILL || seconds == 0) {
        if (user->animator.occasion < OCCASION_ATTACK)
            animator_power(user, gesture, gesture->release, 1);
        go_off(use);
        return;
    }
    AbilityState *state = use_state(use);
    state->wind_up = minf(seconds, MOST_OF_COOLDOWN * ability_cooldown(def));
    state->cause = use->cause;
    animator_power(user, gesture, 0, seconds / state->wind_up);
}

static bool still_in_reach(const AbilityUse *use) {
    const Unit *user = use->user, *target = use->target;
    float range = use->def->range;
    if (target == user) return true;
    return !target->removed && targets_reach(use, target) &&
           (range == 0 || v3_length(v3_flat(v3_sub(target->body.center, user->body.center))) <=
                              RANGE_SLACK * range);
}

// Whether its target has died, risen or changed sides meanwhile, or has no more need of it.
static bool is_wasted(const AbilityUse *use) {
    const AbilityDef *def = use->def;
    const Unit *target = use->target;
    if (def->target == AT_ENEMY && target->team == use->master->team) return true;
    return def->trigger == TRIGGER_READY && !def->fatal && ability_radius(def, use->effect) == 0 &&
           (target->alive == (def->target == AT_CORPSE) || !targets_useful(use, use->target));
}

void wind_up_update(Battlefield *field, Unit *user, int slot) {
    AbilityState *state = &user->abilities.slots.items[slot];
    const AbilityDef *def = state->def;
    state->wind_up -= TICK_SECONDS;
    if (state->wind_up > 0 && is_able(user)) return;
    // A lit fuse and a reflex go off whatever has become of the user. The rest can be broken off.
    bool stopped = !is_able(user) && !def->fatal && def->trigger == TRIGGER_READY;
    state->wind_up = 0;
    AbilityUse use = use_begin(field, user, slot, state->cause);
    use.target = &field->units.items[user->abilities.subject];
    if (stopped || is_wasted(&use) || !still_in_reach(&use))
        state->rest = 0;
    else
        go_off(&use);
}
