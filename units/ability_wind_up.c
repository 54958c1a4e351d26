// From the moment that a unit means to use an ability to its effect: the gesture's wind-up.
#include "units/ability_effects.h"

#define MOST_OF_COOLDOWN 0.35f // a longer wind-up is hurried, or its user could do nothing else
#define SHORTEST_COOLDOWN 0.5f // s: what goes off more often is a steady state, with no gesture
#define RANGE_SLACK 1.5f       // times the range: a target that gets further away has escaped

static const GestureDef *gesture_of(const Unit *user, const AbilityDef *def) {
    return def->gesture.def ? def->gesture.def
                            : user->def->character.def->powers.of[def->effect].def;
}

static bool is_able(const Unit *user) {
    return user->alive && !user->modifiers.frozen && !user->modifiers.helpless &&
           (user->body.stance == STANCE_UP || user->body.stance == STANCE_RIDING);
}

static void go_off(Battlefield *field, Unit *user, int slot, Unit *target) {
    const AbilityDef *def = &user->def->abilities.items[slot];
    effect_apply(field, user, slot, target);
    if (def->fatal && field->rules->harm != HARM_TALLY && field->rules->damage_scale > 0)
        unit_kill(field, user, effect_name(def->effect), NO_OWNER);
}

void wind_up_throw(Unit *user, const AbilityDef *def) {
    const GestureDef *gesture = gesture_of(user, def);
    if (gesture)
        animator_power(user, gesture, 0, gesture->release * user->body.build.tempo / def->duration);
}

void wind_up_begin(Battlefield *field, Unit *user, int slot, Unit *target) {
    const AbilityDef *def = &user->def->abilities.items[slot];
    const EffectRule *rule = effect_rule(def->effect);
    const GestureDef *gesture = gesture_of(user, def);
    // Staying aloft takes no effort, and a grab has its reach for a wind-up.
    bool plain = rule->grabs || def->cooldown < SHORTEST_COOLDOWN || effect_renews(def, target) ||
                 (rule->sustained && !target->body.footing.supported);
    if (!gesture || plain || !is_able(user) || ability_winding_up(user)) {
        go_off(field, user, slot, target);
        return;
    }
    user->abilities.subject = target->id;
    float seconds = gesture->release * user->body.build.tempo;
    // The blow or the leap that set these off was their wind-up.
    if (def->trigger == TRIGGER_HIT || def->trigger == TRIGGER_LANDING || seconds == 0) {
        if (user->animator.occasion < OCCASION_ATTACK)
            animator_power(user, gesture, gesture->release, 1);
        go_off(field, user, slot, target);
        return;
    }
    AbilityState *state = &user->abilities.items[slot];
    state->wind_up = minf(seconds, MOST_OF_COOLDOWN * def->cooldown);
    animator_power(user, gesture, 0, seconds / state->wind_up);
}

static bool still_in_reach(const Battlefield *field, const Unit *user, int slot,
                           const Unit *target) {
    float range = user->def->abilities.items[slot].range;
    if (target == user) return true;
    return !target->removed && effect_reaches(field, user, slot, target) &&
           (range == 0 || v3_length(v3_flat(v3_sub(target->body.center, user->body.center))) <=
                              RANGE_SLACK * range);
}

void wind_up_update(Battlefield *field, Unit *user, int slot) {
    AbilityState *state = &user->abilities.items[slot];
    const AbilityDef *def = &user->def->abilities.items[slot];
    Unit *target = &field->units.items[user->abilities.subject];
    state->wind_up -= TICK_SECONDS;
    if (state->wind_up > 0 && is_able(user)) return;
    // A lit fuse and a reflex go off whatever has become of the user. The rest can be broken off.
    bool stopped = !is_able(user) && !def->fatal && def->trigger == TRIGGER_READY;
    state->wind_up = 0;
    bool wasted = def->trigger == TRIGGER_READY && !def->fatal && def->radius == 0 &&
                  (!target->alive || !effect_useful(field, user, slot, target));
    if (stopped || wasted || !still_in_reach(field, user, slot, target))
        state->rest = 0;
    else
        go_off(field, user, slot, target);
}
