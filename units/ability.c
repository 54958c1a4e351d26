// Which abilities a unit has, and when it uses them.
#include "units/ability_effects.h"

#define PATIENT_SEARCH 25.0f  // m
#define PATIENT_NEAR 0.7f     // of the range
#define FIRST_USE_SPREAD 0.5f // s, so that a rank does not act as one

enum {
    LOOK_TICKS = 10, // between searches for a target
    TAKE_OFF_TICKS = 18,
    // How many units effects may touch in one tick. The abilities that are left wait for the next.
    LEAST_BUDGET = 4096,
    BUDGET_A_UNIT = 4,
    MOST_SLOTS = 128, // past which statuses bring no more
};

static const Cause NO_CAUSE = {.other = NO_OWNER};

// One that waits as long as its status lasts must still find the status there.
static float first_rest(const AbilityDef *def, float lasts) {
    enum { LAST_TICKS = 3 };
    return def->after > lasts ? def->after : minf(def->after, lasts - LAST_TICKS * TICK_SECONDS);
}

// Adds a slot for each ability that the unit has never had. `source` says where they come from, and
// `lasts` for how many seconds.
static void take_up(Battlefield *field, Unit *unit, const AbilityDef *defs, int count,
                    AbilityState source, float lasts, bool afresh) {
    for (int i = 0; i < count; i++) {
        const AbilityDef *def = &defs[i];
        int slot = 0, known = unit->abilities.slots.count;
        while (slot < known && unit->abilities.slots.items[slot].def != def)
            slot++;
        if (slot == known && known >= MOST_SLOTS && source.status) {
            field->curbed[CURB_ABILITIES]++;
            continue;
        }
        source.def = def;
        if (slot == known) array_push(&unit->abilities.slots, source);
        AbilityState *state = &unit->abilities.slots.items[slot];
        state->form = source.form;
        state->master = source.master;
        if (slot == known && def->trigger == TRIGGER_READY)
            state->rest = rng_range(&unit->rng, 0, FIRST_USE_SPREAD);
        if (afresh) state->rest = maxf(state->rest, first_rest(def, lasts));
        if (ability_mourns(def)) field->powers.earshot = maxf(field->powers.earshot, def->range);
    }
}

void ability_start(Battlefield *field, Unit *unit) {
    const UnitDef *def = unit->def;
    AbilityState source = {.form = def, .master = unit->id};
    unit->abilities.patient = NO_OWNER;
    unit->abilities.patient_distance = 0;
    take_up(field, unit, def->abilities.items, def->abilities.count, source, INFINITY, true);
    for (int side = 0; side < 2; side++) {
        source.weapon = unit->weapons[side].def;
        if (source.weapon)
            take_up(field, unit, source.weapon->abilities.items, source.weapon->abilities.count,
                    source, INFINITY, true);
    }
}

void ability_take_on(Battlefield *field, Unit *unit, const StatusDef *status, float seconds,
                     int giver) {
    AbilityState source = {.status = status,
                           .master = status->serves == SERVES_GIVER ? giver : unit->id};
    take_up(field, unit, status->abilities.items, status->abilities.count, source, seconds,
            !status_find(&unit->statuses, status));
}

bool ability_is_held(const Unit *unit, const AbilityState *state) {
    if (state->status) return status_find(&unit->statuses, state->status);
    bool armed = !state->weapon;
    for (const Weapon *weapon = unit->weapons; !armed && weapon < unit->weapons + 2; weapon++)
        armed = weapon->def == state->weapon && harm_holds(weapon);
    return armed && state->form == unit->def;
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
    for (int i = 0; i < unit->abilities.slots.count; i++)
        if (unit->abilities.slots.items[i].wind_up > 0) return true;
    return false;
}

bool ability_leaping(const Unit *unit) {
    for (int i = 0; i < unit->abilities.slots.count; i++)
        if (unit->abilities.slots.items[i].leaping) return true;
    return false;
}

bool ability_pending(const Unit *unit) {
    if (unit->removed) return false;
    for (int i = 0; i < unit->abilities.slots.count; i++) {
        const AbilityState *state = &unit->abilities.slots.items[i];
        if (state->wind_up > 0 && (!unit->alive || state->def->fatal)) return true;
    }
    return unit->abilities.dues.count > 0;
}

static void try_ability(Battlefield *field, Unit *user, int slot, Cause cause, bool bidden) {
    AbilityUse use = use_begin(field, user, slot, cause);
    use.bidden = bidden;
    AbilityState *state = use_state(&use);
    const AbilityDef *def = use.def;
    if (state->rest > 0 || (def->uses > 0 && state->uses >= def->uses)) return;
    if (!targets_user_fits(&use) || !targets_choose(&use)) {
        if (def->trigger == TRIGGER_TIME) state->rest = LOOK_TICKS * TICK_SECONDS;
        return;
    }
    bool lucky = bidden || !def->conditions || def->conditions->chance == 1 ||
                 rng_range(&user->rng, 0, 1) < def->conditions->chance;
    if (lucky || def->trigger == TRIGGER_READY || def->trigger == TRIGGER_TIME)
        state->rest = ability_cooldown(def);
    if (lucky) wind_up_begin(&use);
}

// What these set off in turn waits for the next tick.
static void answer_triggers(Battlefield *field, Unit *user) {
    Abilities *abilities = &user->abilities;
    int count = abilities->dues.count, done = 0;
    for (; done < count && field->powers.budget > 0; done++) {
        Due due = abilities->dues.items[done];
        try_ability(field, user, due.slot, due.cause, false);
    }
    abilities->dues.count -= done;
    for (int i = 0; i < abilities->dues.count; i++)
        abilities->dues.items[i] = abilities->dues.items[done + i];
}

static void find_patient(Battlefield *field, Unit *user, int slot) {
    AbilityUse use = use_begin(field, user, slot, NO_CAUSE);
    const Unit *patient = targets_find(&use, maxf(use.def->range, PATIENT_SEARCH), NULL);
    user->abilities.patient = patient ? patient->id : NO_OWNER;
    user->abilities.patient_distance = PATIENT_NEAR * use.def->range;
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
    if (user->alive) ability_fire(user, TRIGGER_LANDING, NO_CAUSE, NULL);
}

// A grab waits for a blow, so as not to snatch away its mark. But one that reaches less far than
// the weapon would seldom get a turn, so it goes ahead, and ends any wind-up.
static bool holds_up_grab(const Unit *user, const AbilityDef *def, Side side) {
    const Weapon *weapon = &user->weapons[side];
    return weapon_attacking(weapon) && weapon_reach(weapon, &user->body).best <= def->range;
}

// One gesture at a time, and none while it is getting up; but nothing keeps a flier from the air.
static bool is_free(const Unit *user, const AbilityDef *def) {
    if (ability_rule(def)->grabs &&
        (holds_up_grab(user, def, SIDE_RIGHT) || holds_up_grab(user, def, SIDE_LEFT)))
        return false;
    return ability_rule(def)->sustained ||
           (!ability_winding_up(user) && grab_current(user).phase == GRAB_NONE &&
            user->body.stance != STANCE_RISING && user->body.stance != STANCE_DOWN);
}

// `looks`: this is a tick in which it is fit to look for targets.
static void use_unprompted(Battlefield *field, Unit *user, int slot, bool looks) {
    AbilityState *state = &user->abilities.slots.items[slot];
    const AbilityDef *def = state->def;
    bool resting = run_down(&state->rest);
    bool ready =
        looks && def->trigger == TRIGGER_READY &&
        ((user->mind.order.kind != ORDER_IDLE && !field->over) || ability_rule(def)->sustained);
    bool timed = def->trigger == TRIGGER_TIME && !field->over;
    if (!user->alive || !(ready || timed) || !ability_is_held(user, state)) return;
    if (ready && def->target == AT_FRIEND && ability_rule(def)->tends)
        find_patient(field, user, slot);
    if (!resting && field->powers.budget > 0 && (timed || is_free(user, def)))
        try_ability(field, user, slot, NO_CAUSE, false);
}

int ability_manual_slots(const Unit *unit, int slots[MANUAL_POWERS]) {
    int count = 0;
    for (int i = 0; i < unit->abilities.slots.count && count < MANUAL_POWERS; i++) {
        const AbilityState *state = &unit->abilities.slots.items[i];
        if (state->def->trigger == TRIGGER_READY && !ability_rule(state->def)->sustained &&
            ability_cooldown(state->def) >= SHORTEST_GESTURE_COOLDOWN && !state->status &&
            ability_is_held(unit, state))
            slots[count++] = i;
    }
    return count;
}

// Returns whether the slot is one of those that wait to be asked for.
static bool use_if_bidden(Battlefield *field, Unit *user, int slot, bool able) {
    int slots[MANUAL_POWERS], count = ability_manual_slots(user, slots), place = 0;
    while (place < count && slots[place] != slot)
        place++;
    if (place == count) return false;
    AbilityState *state = &user->abilities.slots.items[slot];
    if (!run_down(&state->rest) && able && user->intent.power == place + 1 &&
        field->powers.budget > 0 && is_free(user, state->def))
        try_ability(field, user, slot, NO_CAUSE, true);
    return true;
}

// A use may add slots, so they are counted and found anew each time.
static void use_abilities(Battlefield *field, Unit *user) {
    Abilities *abilities = &user->abilities;
    for (int i = 0; i < abilities->slots.count; i++)
        if (abilities->slots.items[i].leaping) land(field, user, &abilities->slots.items[i]);
    for (int i = 0; i < abilities->slots.count; i++)
        if (abilities->slots.items[i].wind_up > 0) wind_up_update(field, user, i);
    bool able =
        user->alive && !user->condition.down && !user->modifiers.frozen && !user->modifiers.fleeing;
    bool looks = able && unit_due(field, user, LOOK_TICKS);
    bool manual = user->possessed && user->control.manual;
    if (abilities->dues.count > 0) answer_triggers(field, user);
    for (int i = 0; i < abilities->slots.count; i++)
        if (!manual || !use_if_bidden(field, user, i, able)) use_unprompted(field, user, i, looks);
}

void ability_act(Battlefield *field) {
    Powers *powers = &field->powers;
    powers->budget = LEAST_BUDGET + BUDGET_A_UNIT * field->units.count;
    powers->corpses_listed = powers->sides_changed = false;
    ability_spread_news(field);
    for (int i = 0; i < field->units.count; i++) {
        Unit *unit = &field->units.items[field_turn(field, i, field->units.count)];
        for (int slot = 0; slot < unit->abilities.slots.count; slot++)
            if (unit->abilities.slots.items[slot].grab.phase != GRAB_NONE)
                grab_update(field, unit, slot);
        if (unit->statuses.count > 0 && !unit->removed) status_upkeep(field, unit);
        if (unit->abilities.slots.count > 0 && !unit->removed) use_abilities(field, unit);
    }
    if (powers->sides_changed) change_forget_sides(field);
}
