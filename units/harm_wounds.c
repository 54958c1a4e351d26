// Wounds by part, and what they cost the body.
#include "units/harm_stages.h"

static float toughness(const Unit *unit, const WoundRules *rules, int part) {
    const float by_role[] = {
        [ROLE_PELVIS] = rules->torso, [ROLE_TORSO] = rules->torso,  [ROLE_HEAD] = rules->head,
        [ROLE_ARM] = rules->arm,      [ROLE_HAND] = rules->forearm, [ROLE_THIGH] = rules->thigh,
        [ROLE_SHIN] = rules->shin,    [ROLE_WHEEL] = rules->shin,   [ROLE_OTHER] = rules->torso};
    return by_role[unit->body.skeleton->parts.items[part].role] * unit->def->health /
           STANDARD_HEALTH;
}

static Side side_of(const PartDef *part) {
    return part->center.y > 0 ? SIDE_LEFT : SIDE_RIGHT;
}

void wounds_inflict(Blow *blow) {
    const WoundRules *rules = &blow->field->rules->wounds;
    Unit *victim = blow->victim;
    const SkeletonDef *skeleton = victim->body.skeleton;
    HitFigures *figures = &blow->figures;
    float *function = &victim->condition.function[blow->part];
    figures->groups |= FIGURES_WOUND;
    figures->toughness = toughness(victim, rules, blow->part);
    bool burn = hit_is_direct(blow->hit);
    bool fracture = !burn && figures->blunt > rules->fracture * figures->toughness;
    figures->fracture = fracture;
    figures->damage = figures->cut + figures->blunt * (fracture || burn ? 1 : rules->bruise);
    float left = *function - figures->damage / figures->toughness;
    figures->function = *function = maxf(0, left);
    // A blast meets the nearest part first, but does not stop at a ruined limb as a blow does.
    float *torso = &victim->condition.function[skeleton->torso];
    if (blow->hit->source == SOURCE_BLAST && left < 0)
        *torso =
            maxf(0, *torso + left * figures->toughness / toughness(victim, rules, skeleton->torso));
    // A limb can be cut no more than off.
    victim->condition.bleeding += minf(figures->cut, figures->toughness) * rules->bleeding *
                                  STANDARD_HEALTH / victim->def->health;
    if (*torso <= 0 || (*function <= 0 && blow->part == skeleton->head))
        victim->condition.doom = blow->hit->weapon;
    wounds_assess(victim);
}

void wounds_assess(Unit *unit) {
    const SkeletonDef *skeleton = unit->body.skeleton;
    Condition *condition = &unit->condition;
    float *lame = unit->modifiers.lame;
    float damage = 0;
    lame[SIDE_RIGHT] = lame[SIDE_LEFT] = 1 - condition->function[skeleton->pelvis];
    for (int i = 0; i < skeleton->parts.count; i++) {
        const PartDef *part = &skeleton->parts.items[i];
        float loss = 1 - condition->function[i];
        damage += loss;
        if (part->role == ROLE_THIGH || part->role == ROLE_SHIN || part->role == ROLE_WHEEL)
            lame[side_of(part)] = maxf(lame[side_of(part)], loss);
    }
    condition->factors[FACTOR_PAIN] = condition_pain(damage, unit->def->traits.will);
    condition->health =
        unit->def->health *
        minf(condition->function[skeleton->head], condition->function[skeleton->torso]) *
        (1 - damage / (float)skeleton->parts.count) *
        maxf(0, 1 - condition->factors[FACTOR_BLOOD_LOSS]);
}

void wounds_bandage(Unit *unit, const WoundRules *rules, float amount) {
    float *function = unit->condition.function;
    int count = unit->body.skeleton->parts.count;
    unit->condition.bleeding = 0;
    for (int mended = 0; mended < count && amount > 0; mended++) {
        int worst = 0;
        for (int i = 1; i < count; i++)
            if (function[i] < function[worst]) worst = i;
        float joules = toughness(unit, rules, worst);
        float needed = (1 - function[worst]) * joules;
        function[worst] = amount >= needed ? 1 : function[worst] + amount / joules;
        amount -= needed;
    }
    wounds_assess(unit);
}

void wounds_disarm(Battlefield *field, Unit *unit) {
    const SkeletonDef *skeleton = unit->body.skeleton;
    const float *function = unit->condition.function;
    for (Side side = SIDE_RIGHT; side <= SIDE_LEFT; side++) {
        int hand = skeleton->hands[side];
        if (hand < 0 || !harm_holds(&unit->weapons[side]) || unit->weapons[side].def->mount)
            continue;
        int arm = maxi(0, skeleton->parts.items[hand].parent_index);
        if (function[hand] <= 0 || function[arm] <= 0) harm_disarm(field, unit, side);
    }
}
