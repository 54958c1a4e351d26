// The skill check: whether a blade that touched its victim was turned, and how squarely it landed.
#include "units/harm_stages.h"

#define MOST_SKILL 5.0f
#define PARRY_BONUS 1.5f
#define REFLEX_READY 0.12f     // s that a parry or dodge takes to be of full use
#define REFLEX_STALE 0.45f     // s after which the attacker starts to see round it
#define REFLEX_FADE 1.0f       // lost each second from then on
#define REFLEX_HELD 0.5f       // what is left of one that is simply held
#define BEHIND_COSINE (-0.17f) // 100° or more from the way that the victim faces
#define LIGHT_LOAD 10.0f       // kg for each point of strength that hamper no dodge

float skill_block(float shield, float check) {
    return MOST_SKILL * (1 - maths_expf(-(shield + check) / 2));
}

static float roll(Unit *unit, float skill, const SkillRules *rules) {
    float rolled = clampf(skill + rules->spread * rng_bell(&unit->rng), 0, MOST_SKILL);
    return rolled * condition_capacity(&unit->condition);
}

static float reflex(float held) {
    float fading = maxf(REFLEX_HELD, 1 - REFLEX_FADE * (held - REFLEX_STALE));
    return minf(minf(held / REFLEX_READY, fading), 1);
}

static float dodge_term(const Unit *unit) {
    float mobility = 1;
    for (int i = 0; i < unit->def->armor.count; i++)
        if (unit->condition.durability[i] > 0)
            mobility = minf(mobility, unit->def->armor.items[i].def->mobility);
    float light = LIGHT_LOAD * unit->def->traits.strength;
    return mobility * light / maxf(light, condition_load(unit));
}

static float shield_term(const Unit *unit) {
    float cover = 0;
    for (int side = 0; side < 2; side++)
        if (harm_holds(&unit->weapons[side])) cover = maxf(cover, unit->weapons[side].def->cover);
    return cover;
}

static bool defenceless(const Unit *victim, const Unit *attacker) {
    Vec3 toward = v3_unit_or(v3_flat(v3_sub(attacker->body.center, victim->body.center)), V3_ZERO);
    return victim->condition.down || victim->body.stance == STANCE_RISING ||
           victim->modifiers.frozen ||
           v3_dot(toward, v3_from_yaw(victim->body.facing)) < BEHIND_COSINE;
}

// Sets the defence, and returns the event for a blow that it turns.
static EventType defend(Blow *blow) {
    Unit *victim = blow->victim;
    const SkillRules *rules = &blow->field->rules->skill;
    HitFigures *figures = &blow->figures;
    if (defenceless(victim, blow->attacker)) return EVENT_BLOCK;
    if (victim->guard.kind == GUARD_DODGE) {
        figures->reflex = reflex(victim->guard.seconds);
        figures->defence =
            roll(victim, victim->def->traits.dodge, rules) * dodge_term(victim) * figures->reflex;
        return EVENT_MISS;
    }
    figures->defence =
        skill_block(shield_term(victim), roll(victim, victim->def->traits.block, rules));
    if (victim->guard.kind == GUARD_NONE) return EVENT_BLOCK;
    figures->reflex = reflex(victim->guard.seconds);
    figures->defence *= PARRY_BONUS * figures->reflex;
    return EVENT_BLOCK;
}

EventType skill_check(Blow *blow) {
    const SkillRules *rules = &blow->field->rules->skill;
    Unit *attacker = blow->attacker;
    HitFigures *figures = &blow->figures;
    bool blade = blow->hit->source == SOURCE_BLADE;
    figures->groups |= FIGURES_SKILL;
    figures->roll =
        roll(attacker, blade ? attacker->def->traits.melee : attacker->def->traits.aim, rules);
    figures->weapon_term = blow->damage_def->accuracy;
    figures->precision = blow->hit->precision;
    figures->attack = figures->accuracy = figures->roll * figures->weapon_term * figures->precision;
    // Only shields and deflectors stop a shot; its roll decides criticals alone.
    if (!blade) return EVENT_HIT;

    EventType move = defend(blow);
    figures->attack -= figures->defence;
    figures->directness = clampf(figures->attack, 0, 1);
    if (figures->attack >= 0) return EVENT_HIT;
    condition_unbalance(&attacker->condition, -figures->attack * rules->fumble,
                        attacker->body.mass);
    return move;
}
