#include "units/harm_stages.h"

#define STAGGER_FROM 0.5f         // of incapacitation
#define JOULES_PER_KG 10.0f       // for 100% imbalance
#define MOST_IMBALANCE 1.4f       // so that the hardest blow keeps a unit down for about a second
#define LOST_FOOTING 0.3f         // imbalance
#define LEAST_VIGOR 0.55f         // just short of collapse
#define TIRING_PER_METER 0.0034f  // exhaustion, with no load
#define TIRING_PER_SWING 0.007f   // exhaustion
#define TIRING_PER_KG 0.003f      // more for each kg of the weapon, at a man's size
#define ATTRITION 0.2f            // of its share that worn-out armour, or exhaustion, costs a unit
#define REST_PER_ENDURANCE 0.002f // exhaustion shed each second
#define FRESH_HOURS 12.0f
#define SPENT_HOURS 48.0f
#define FATAL_BLOOD_LOSS 1.2f
#define LIMP_SLOWING 0.35f // of pace, for each useless leg
#define STOOP 0.6f         // forward lean at 100% of pain and exhaustion
#define REEL 0.7f          // sideways lean at 100% of imbalance and blood loss
#define REEL_RATE 3.0f     // rad/s

float condition_incapacitation(const Condition *condition) {
    float sum = 0;
    for (int i = 0; i < FACTOR_COUNT; i++)
        sum += condition->factors[i];
    return sum;
}

float condition_capacity(const Condition *condition) {
    return clampf((1 - condition_incapacitation(condition)) / (1 - STAGGER_FROM), 0, 1);
}

void condition_unbalance(Condition *condition, float joules, float mass) {
    float *imbalance = &condition->factors[FACTOR_IMBALANCE];
    *imbalance = minf(*imbalance + joules / (JOULES_PER_KG * mass), MOST_IMBALANCE);
}

float condition_pain(float damage, float will) {
    return damage / (damage + 0.5f * will) * maths_expf(-0.2f * will);
}

float condition_fatigue(float hours) {
    float share = maxf(0, hours - FRESH_HOURS) / (SPENT_HOURS - FRESH_HOURS);
    return share * sqrtf(share);
}

void condition_start(Unit *unit, const RulesDef *rules, float hours_marched) {
    const UnitDef *def = unit->def;
    Condition *condition = &unit->condition;
    *condition =
        (Condition){.health = def->health, .morale = def->traits.morale, .last_attacker = NO_OWNER};
    for (int i = 0; i < SKELETON_MAX_PARTS; i++)
        condition->function[i] = 1;
    for (int i = 0; i < def->armor.count; i++) {
        condition->durability[i] = def->armor.items[i].def->durability;
        condition->covers[i] = armor_parts(def->armor.items[i].def, def->skeleton.def);
    }
    if (rules->harm == HARM_WOUNDS)
        condition->factors[FACTOR_FATIGUE] = condition_fatigue(hours_marched);
    unit->modifiers = (Modifiers){.pace = 1, .vigor = 1, .frenzy = 1};
}

float condition_health(const Unit *unit, const RulesDef *rules) {
    if (rules->harm == HARM_TALLY)
        return STANDARD_HEALTH / (STANDARD_HEALTH + unit->condition.damage_taken);
    return unit->condition.health / unit->def->health;
}

void condition_weaken(Unit *unit, const RulesDef *rules, float share) {
    Condition *condition = &unit->condition;
    if (rules->harm == HARM_TALLY) {
        condition->damage_taken = STANDARD_HEALTH / share - STANDARD_HEALTH;
        return;
    }
    condition->health = share * unit->def->health;
    condition->damage_taken = unit->def->health - condition->health;
    if (rules->harm != HARM_WOUNDS) return;
    condition->function[unit->body.skeleton->torso] = share;
    wounds_assess(unit);
}

static float worst_wear(const Unit *unit) {
    float wear = 0;
    for (int i = 0; i < unit->def->armor.count; i++)
        wear = maxf(wear,
                    1 - unit->condition.durability[i] / unit->def->armor.items[i].def->durability);
    return wear;
}

float condition_share(const Unit *unit, const RulesDef *rules) {
    float share = condition_health(unit, rules);
    if (rules->harm == HARM_TALLY) return share;
    // Two knights can wear each other down for a minute before either bleeds: that is no stalemate.
    return share *
           (1 - ATTRITION * (worst_wear(unit) + unit->condition.factors[FACTOR_EXHAUSTION]));
}

float condition_load(const Unit *unit) {
    float load = 0;
    for (int i = 0; i < unit->def->armor.count; i++)
        if (unit->condition.durability[i] > 0) load += unit->def->armor.items[i].def->mass;
    for (int side = 0; side < 2; side++)
        if (harm_holds(&unit->weapons[side])) load += unit->weapons[side].mass;
    return load;
}

static void tire(Unit *unit) {
    Condition *condition = &unit->condition;
    float change = -REST_PER_ENDURANCE * unit->def->traits.endurance * TICK_SECONDS;
    if (unit->body.stance == STANCE_UP) {
        float meters = v3_length(v3_flat(unit->body.velocity)) * TICK_SECONDS;
        change += TIRING_PER_METER * meters * (1 + condition_load(unit) / unit->body.mass);
    }
    const Weapon *weapon = &unit->weapons[SIDE_RIGHT];
    if (weapon->def && weapon->attacks > condition->attacks)
        change += TIRING_PER_SWING + TIRING_PER_KG * weapon->mass / weapon->heft;
    condition->attacks = weapon->attacks;
    float *exhaustion = &condition->factors[FACTOR_EXHAUSTION];
    *exhaustion = maxf(0, *exhaustion + change);
}

// Left to recover at its leisure, a routed unit outruns its tired pursuers for half a minute.
static void take_heart(Unit *unit, const MoraleRules *rules) {
    Condition *condition = &unit->condition;
    condition->morale =
        minf(condition->morale + rules->recovery * TICK_SECONDS, unit->def->traits.morale);
    condition->fled = condition->panicking ? condition->fled + TICK_SECONDS : 0;
    if (condition->fled >= rules->flight) {
        condition->morale = maxf(condition->morale, 0);
        status_add(&unit->statuses, STATUS_STEELED, rules->flight, NO_OWNER);
    }
    condition->factors[FACTOR_FEAR] = maxf(0, -condition->morale) / 100;
    condition->panicking = !status_has(&unit->statuses, STATUS_STEELED) &&
                           condition->morale < (condition->panicking ? 0 : -rules->panic);
    unit->modifiers.fleeing = condition->panicking;
}

// Pain and exhaustion bend it forward; imbalance and blood loss make it reel from side to side.
static Vec3 posture(const Unit *unit, int tick) {
    const float *factors = unit->condition.factors;
    float stoop = STOOP * (factors[FACTOR_PAIN] + factors[FACTOR_EXHAUSTION]);
    float reel = REEL * (factors[FACTOR_IMBALANCE] + factors[FACTOR_BLOOD_LOSS]) *
                 maths_sin(REEL_RATE * (float)tick * TICK_SECONDS + (float)unit->id);
    Vec3 ahead = v3_from_yaw(unit->body.facing);
    return v3_limit(v3_mad(v3_scale(ahead, stoop), v3_cross(V3_UP, ahead), reel), 1);
}

static void suffer(Unit *unit, const Battlefield *field) {
    Condition *condition = &unit->condition;
    Modifiers *modifiers = &unit->modifiers;
    tire(unit);
    take_heart(unit, &field->rules->morale);
    condition->factors[FACTOR_BLOOD_LOSS] += condition->bleeding * TICK_SECONDS;
    if (condition->damage_taken > 0) wounds_assess(unit);
    modifiers->pace -= LIMP_SLOWING * (modifiers->lame[SIDE_RIGHT] + modifiers->lame[SIDE_LEFT]);
    modifiers->lean = posture(unit, field->tick);
    modifiers->helpless = modifiers->lame[SIDE_RIGHT] >= 1 && modifiers->lame[SIDE_LEFT] >= 1;

    bool collapsed = modifiers->helpless || condition_incapacitation(condition) >= 1;
    condition->collapse_time = collapsed ? condition->collapse_time + TICK_SECONDS : 0;
    if (condition->factors[FACTOR_BLOOD_LOSS] >= FATAL_BLOOD_LOSS)
        condition->doom = "bled_out";
    else if (condition->collapse_time >= field->rules->wounds.down_limit)
        condition->doom = "incapacitated";
}

static void note_fall(Unit *unit, const Battlefield *field, Events *events) {
    Condition *condition = &unit->condition;
    bool down = unit->modifiers.helpless || unit->body.stance == STANCE_DOWN;
    if (down && !condition->down) {
        array_push(events, unit_event(field, unit, EVENT_KNOCKDOWN, ""));
        if (!unit->modifiers.helpless && field->rules->harm != HARM_TALLY)
            condition->factors[FACTOR_IMBALANCE] += LOST_FOOTING;
    }
    condition->down = down;
}

void condition_update(Unit *unit, const Battlefield *field, Events *events) {
    Condition *condition = &unit->condition;
    Modifiers *modifiers = &unit->modifiers;
    if (!unit->alive) return;
    *modifiers = (Modifiers){.pace = 1, .frenzy = 1};
    condition->velocity = unit->body.velocity;
    status_run_down(&unit->statuses, false);
    if (field->rules->harm == HARM_WOUNDS) suffer(unit, field);

    float capacity = condition_capacity(condition);
    modifiers->pace *= capacity;
    modifiers->vigor = lerpf(LEAST_VIGOR, 1, capacity);
    modifiers->helpless |= capacity <= 0;
    status_affect(&unit->statuses, modifiers);
    unit->hidden = status_hides(&unit->statuses);
    ability_affect(unit);
    note_fall(unit, field, events);

    float shed = field->rules->poise * unit->def->traits.agility * TICK_SECONDS;
    condition->factors[FACTOR_IMBALANCE] = maxf(0, condition->factors[FACTOR_IMBALANCE] - shed);
}
