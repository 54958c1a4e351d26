// When abilities fire, and on whom.
#include "units/ability_effects.h"
#include "units/unit_grid.h"

#define FIRST_SEARCH 4.0f     // m
#define PATIENT_SEARCH 25.0f  // m
#define PATIENT_NEAR 0.7f     // of the range
#define FIRST_USE_SPREAD 0.5f // s, so that a rank does not act as one

enum {
    LOOK_TICKS = 10, // between searches for a target
    BURN_TICKS = 30,
    TAKE_OFF_TICKS = 18,
    MOST_HIDDEN = 24, // that one search looks for in vain, which bounds its cost beside a wall
};

void ability_start(Unit *unit) {
    Abilities *abilities = &unit->abilities;
    *abilities = (Abilities){.patient = NO_OWNER};
    for (int i = 0; i < unit->def->abilities.count; i++) {
        abilities->items[i].due = NO_OWNER;
        if (unit->def->abilities.items[i].trigger == TRIGGER_READY)
            abilities->items[i].rest = rng_range(&unit->rng, 0, FIRST_USE_SPREAD);
    }
}

// Takes a tick off a timer, and returns whether it was running.
static bool run_down(float *seconds) {
    if (*seconds <= 0) return false;
    *seconds = maxf(0, *seconds - TICK_SECONDS);
    return true;
}

void ability_affect(Unit *unit) {
    if (grab_current(unit).phase != GRAB_NONE) unit->modifiers.lean = grab_lean(unit);
}

bool ability_winding_up(const Unit *unit) {
    for (int i = 0; i < unit->def->abilities.count; i++)
        if (unit->abilities.items[i].wind_up > 0) return true;
    return false;
}

bool ability_leaping(const Unit *unit) {
    for (int i = 0; i < unit->def->abilities.count; i++)
        if (unit->abilities.items[i].leaping) return true;
    return false;
}

static void fire(Unit *unit, Trigger trigger, int other) {
    for (int i = 0; i < unit->def->abilities.count; i++)
        if (unit->def->abilities.items[i].trigger == trigger && unit->abilities.items[i].rest <= 0)
            unit->abilities.items[i].due = other;
}

void ability_notice_hit(Unit *attacker, Unit *victim, const Hit *hit) {
    // Fire and blasts are left out so that an ability never triggers itself.
    if (hit->source == SOURCE_BURN || hit->source == SOURCE_BLAST || attacker->team == victim->team)
        return;
    attacker->abilities.carried = hit->damage_def != NULL;
    fire(attacker, TRIGGER_HIT, victim->id);
    fire(victim, TRIGGER_HURT, attacker->id);
}

bool ability_pending(const Unit *unit) {
    const Abilities *abilities = &unit->abilities;
    for (int i = 0; i < unit->def->abilities.count && !unit->removed; i++) {
        const AbilityDef *def = &unit->def->abilities.items[i];
        const AbilityState *state = &abilities->items[i];
        if (state->due != NO_OWNER || (state->wind_up > 0 && (!unit->alive || def->fatal)) ||
            (def->trigger == TRIGGER_DEATH && !unit->alive && !abilities->mourned))
            return true;
    }
    return false;
}

static float level_distance(const Unit *a, const Unit *b) {
    return v3_length(v3_flat(v3_sub(a->body.center, b->body.center)));
}

// Takes the nearest out of a list of units.
static Unit *take_nearest(Battlefield *field, const Unit *user, int *units, int *count) {
    int best = 0;
    float nearest = INFINITY;
    for (int i = 0; i < *count; i++) {
        float distance = level_distance(user, &field->units.items[units[i]]);
        if (distance >= nearest) continue;
        best = i;
        nearest = distance;
    }
    Unit *unit = &field->units.items[units[best]];
    units[best] = units[--*count];
    return unit;
}

// The nearest unit on the ability's side, from `inner` to `outer` metres away, that it has a use
// for and can reach.
static Unit *nearest_target(Battlefield *field, const Unit *user, int slot, float inner,
                            float outer) {
    const AbilityDef *def = &user->def->abilities.items[slot];
    unsigned own = 1u << user->team;
    int near[ABILITY_MOST_NEAR], count = 0;
    int listed = unit_grid_near(field->grid, user->body.center, outer,
                                def->target == AT_FRIEND ? own : ~own, near, ABILITY_MOST_NEAR);
    for (int i = 0; i < listed; i++) {
        const Unit *other = &field->units.items[near[i]];
        if (other != user && other->alive && level_distance(user, other) >= inner &&
            (def->target == AT_SELF || effect_useful(field, user, slot, other)))
            near[count++] = near[i];
    }
    for (int tried = 0; count > 0 && tried < MOST_HIDDEN; tried++) {
        Unit *other = take_nearest(field, user, near, &count);
        if (effect_reaches(field, user, slot, other)) return other;
    }
    return NULL;
}

// In a crowd the target is close by, so the search starts small and widens.
static Unit *find_target(Battlefield *field, const Unit *user, int slot, float range) {
    Unit *found = NULL;
    float radius = 0;
    while (!found && radius < range) {
        float inner = radius;
        radius = minf(maxf(2 * radius, FIRST_SEARCH), range);
        found = nearest_target(field, user, slot, inner, radius);
    }
    bool too_near =
        found && level_distance(user, found) < user->def->abilities.items[slot].min_range;
    return too_near ? NULL : found;
}

static Unit *choose_target(Battlefield *field, Unit *user, int slot) {
    const AbilityDef *def = &user->def->abilities.items[slot];
    Unit *target = user;
    if (def->target == AT_ENEMY && (def->trigger == TRIGGER_HIT || def->trigger == TRIGGER_HURT)) {
        target = &field->units.items[user->abilities.items[slot].due];
        if (target->removed || !effect_reaches(field, user, slot, target) ||
            (def->range > 0 && v3_distance(user->body.center, target->body.center) > def->range))
            return NULL;
    } else if (def->range > 0) {
        Unit *found = find_target(field, user, slot, def->range);
        if (!found) return NULL;
        if (def->target != AT_SELF) return found;
    }
    return def->radius > 0 || effect_useful(field, user, slot, target) ? target : NULL;
}

static void try_ability(Battlefield *field, Unit *user, int slot) {
    const AbilityDef *def = &user->def->abilities.items[slot];
    Unit *target = choose_target(field, user, slot);
    user->abilities.items[slot].due = NO_OWNER;
    if (!target) return;
    user->abilities.items[slot].rest = def->cooldown;
    wind_up_begin(field, user, slot, target);
}

static void find_patient(Battlefield *field, Unit *user, int slot) {
    const AbilityDef *def = &user->def->abilities.items[slot];
    const Unit *patient = find_target(field, user, slot, maxf(def->range, PATIENT_SEARCH));
    user->abilities.patient = patient ? patient->id : NO_OWNER;
    user->abilities.patient_distance = PATIENT_NEAR * def->range;
}

static bool touches_down(const Battlefield *field, const Unit *unit) {
    for (int i = 0; i < unit->body.skeleton->parts.count; i++)
        if (physics_body(field->physics, unit->body.parts[i])->ground_normal.z > 0) return true;
    return false;
}

static void land(const Battlefield *field, Unit *user, AbilityState *leap) {
    if (field->tick - leap->leap_tick < TAKE_OFF_TICKS || !touches_down(field, user)) return;
    leap->leaping = false;
    // The rest of the body has still to come down.
    user->condition.jostled_tick = field->tick + TAKE_OFF_TICKS;
    if (user->alive) fire(user, TRIGGER_LANDING, user->id);
}

// A grab waits for a blow, so as not to snatch away its mark. But one that reaches less far than
// the weapon would seldom get a turn, so it goes ahead, and ends any wind-up.
static bool holds_up_grab(const Unit *user, const AbilityDef *def, Side side) {
    const Weapon *weapon = &user->weapons[side];
    return weapon_attacking(weapon) && weapon_reach(weapon, &user->body).best <= def->range;
}

// One gesture at a time, and none while it is getting up; but nothing keeps a flier from the air.
static bool is_free(const Unit *user, const AbilityDef *def) {
    if (effect_rule(def->effect)->grabs &&
        (holds_up_grab(user, def, SIDE_RIGHT) || holds_up_grab(user, def, SIDE_LEFT)))
        return false;
    return effect_rule(def->effect)->sustained ||
           (!ability_winding_up(user) && grab_current(user).phase == GRAB_NONE &&
            user->body.stance != STANCE_RISING && user->body.stance != STANCE_DOWN);
}

static void use_abilities(Battlefield *field, Unit *user) {
    Abilities *abilities = &user->abilities;
    if (!user->alive && !abilities->mourned) {
        abilities->mourned = true;
        fire(user, TRIGGER_DEATH, user->id);
    }
    for (int i = 0; i < user->def->abilities.count; i++)
        if (abilities->items[i].leaping) land(field, user, &abilities->items[i]);
    for (int i = 0; i < user->def->abilities.count; i++)
        if (abilities->items[i].wind_up > 0) wind_up_update(field, user, i);
    bool looks = user->alive && unit_due(field, user, LOOK_TICKS) && !user->condition.down &&
                 !user->modifiers.frozen && !user->modifiers.fleeing;
    for (int i = 0; i < user->def->abilities.count; i++) {
        const AbilityDef *def = &user->def->abilities.items[i];
        bool resting = run_down(&abilities->items[i].rest);
        bool ready = looks && def->trigger == TRIGGER_READY &&
                     ((user->mind.order.kind != ORDER_IDLE && !field->over) ||
                      effect_rule(def->effect)->sustained);
        if (ready && def->target == AT_FRIEND && effect_rule(def->effect)->tends)
            find_patient(field, user, i);
        if (abilities->items[i].due != NO_OWNER || (ready && !resting && is_free(user, def)))
            try_ability(field, user, i);
    }
}

static void deal_status_damage(Battlefield *field, Unit *unit) {
    status_run_down(&unit->statuses, true);
    if (!unit->alive || !unit_due(field, unit, BURN_TICKS)) return;
    const Statuses statuses = unit->statuses; // which a hit may add to
    for (const Status *status = statuses.items; status < statuses.items + statuses.count; status++)
        if (status_weapon(status->kind))
            harm_apply(field, &(Hit){.source = SOURCE_BURN,
                                     .attacker = status->source,
                                     .victim = unit->id,
                                     .part = unit->body.skeleton->torso,
                                     .weapon = status_weapon(status->kind),
                                     .point = unit->body.center,
                                     .direction = V3_UP,
                                     .multiplier = status->damage * BURN_TICKS * TICK_SECONDS,
                                     .quality = 1});
}

void ability_act(Battlefield *field) {
    for (int i = 0; i < field->units.count; i++) {
        Unit *unit = &field->units.items[field_turn(field, i, field->units.count)];
        for (int slot = 0; slot < unit->def->abilities.count; slot++)
            if (unit->abilities.items[slot].grab.phase != GRAB_NONE) grab_update(field, unit, slot);
        if (unit->removed) continue;
        if (unit->statuses.count > 0) deal_status_damage(field, unit);
        if (unit->def->abilities.count > 0) use_abilities(field, unit);
    }
}
