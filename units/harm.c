#include "units/harm_stages.h"
#include "units/unit_grid.h"

#include <stdio.h>

#define SHIELD_SHARE 0.3f        // of a blocked blow's energy that unbalances the bearer
#define MUSCLE_PER_STRENGTH 5.0f // kg
#define LEAST_MORALE (-60.0f)    // fear alone staggers a unit, but leaves it able to run

// More than can stand there: a list that was cut short would favour one side of the map.
enum { MOST_WITNESSES = 1024 };

static const DamageDef blunt_damage = {.penetration = 0.1f, .accuracy = 1};

Event *harm_event(Battlefield *field, const Unit *unit, EventType type, const char *name,
                  int other) {
    Event event = unit_event(field, unit, type, name);
    event.other = other;
    array_push(&field->events, event);
    return &field->events.items[field->events.count - 1];
}

void harm_disarm(Battlefield *field, Unit *unit, Side side) {
    harm_event(field, unit, EVENT_DISARM, unit->weapons[side].def->info.id, NO_OWNER);
    weapon_drop(&unit->weapons[side], &unit->body, field->physics);
}

static Event *report(Battlefield *field, const Hit *hit, EventType type) {
    bool scenery = hit->target == TARGET_SCENERY;
    Event event = {.type = type,
                   .tick = field->tick,
                   .unit = scenery ? hit->attacker : hit->victim,
                   .other = scenery ? NO_OWNER : hit->attacker,
                   .point = hit->point,
                   .direction = hit->direction,
                   .size = hit->speed};
    snprintf(event.name, sizeof event.name, "%s", hit->weapon);
    array_push(&field->events, event);
    return &field->events.items[field->events.count - 1];
}

static void report_blow(const Blow *blow, EventType type) {
    Event *event = report(blow->field, blow->hit, type);
    snprintf(event->part, sizeof event->part, "%s",
             blow->victim->body.skeleton->parts.items[blow->part].name);
    event->figures = blow->figures;
}

void harm_muscle(HitFigures *figures, float strength, float mass, float balance, float length) {
    figures->groups |= FIGURES_ENERGY | FIGURES_MUSCLE;
    figures->muscle = MUSCLE_PER_STRENGTH * strength;
    figures->striking_mass = 0.1f * figures->muscle + mass * (1 + balance * length);
    figures->joules = 2 * figures->muscle * figures->striking_mass;
}

static void measure_contact(Blow *blow) {
    const Hit *hit = blow->hit;
    const RulesDef *rules = blow->field->rules;
    blow->figures =
        (HitFigures){.groups = FIGURES_CONTACT | FIGURES_IMPULSE,
                     .speed = hit->speed,
                     .mass = reduced_mass(hit->mass, blow->victim->body.mass),
                     .impulse = hit->impulse,
                     .contact_time = hit->seconds,
                     .force = hit->impulse > 0 ? hit->impulse / hit->seconds : 0,
                     .gain = 1,
                     .multiplier = hit->multiplier,
                     .quality = hit->quality,
                     .scale = rules->damage_scale * status_exposure(&blow->victim->statuses),
                     .push = hit->impulse,
                     .directness = 1};
    if (blow->attacker && hit->source != SOURCE_BURN)
        blow->figures.scale *= status_might(&blow->attacker->statuses);
    // Nobody runs out of health in a tally, so there it slows the count.
    if (rules->harm == HARM_TALLY)
        blow->figures.scale *= STANDARD_HEALTH / blow->victim->def->health;
    // Only a boulder brings a bite to a collision; harm_impacts.c has weighed the others.
    if (hit->source == SOURCE_COLLISION && hit->damage_def)
        blow->figures.quality *= 1 - rules->collisions.boulder_threshold /
                                         maxf(hit->speed, rules->collisions.boulder_threshold);
}

// Returns the strength of the blow, before quality and directness.
static float measure_strength(Blow *blow) {
    const Hit *hit = blow->hit;
    const RulesDef *rules = blow->field->rules;
    HitFigures *figures = &blow->figures;
    if (hit_is_direct(hit)) return hit->multiplier;
    if (rules->strength == STRENGTH_ENERGY && hit->source == SOURCE_BLADE) {
        harm_muscle(figures, blow->attacker->def->traits.strength, hit->mass,
                    blow->damage_def->balance, hit->length);
        return figures->joules;
    }
    if (rules->strength == STRENGTH_ENERGY && hit->source == SOURCE_PROJECTILE) {
        figures->groups |= FIGURES_ENERGY;
        figures->joules = 0.5f * figures->mass * hit->speed * hit->speed;
        return figures->joules;
    }
    figures->groups |= FIGURES_FORCE;
    figures->quality /= 1 - hit->spent;
    figures->damage_per_newton = rules->damage_per_newton;
    return figures->force * rules->damage_per_newton * hit->multiplier;
}

// A rule set that scales harm down scales this too.
static float kinetic_energy(const HitFigures *figures) {
    return 0.5f * figures->mass * figures->speed * figures->speed * minf(1, figures->scale);
}

// Blows on a fallen unit would keep it down for good, so they do not count.
static void unbalance(Unit *victim, float joules) {
    if (!victim->condition.down && victim->body.stance != STANCE_RISING)
        condition_unbalance(&victim->condition, joules, victim->body.mass);
}

static void protect(Blow *blow) {
    const RulesDef *rules = blow->field->rules;
    HitFigures *figures = &blow->figures;
    figures->damage = figures->imparted;
    if (hit_is_direct(blow->hit)) {
        figures->blunt = figures->damage;
        return;
    }
    if (rules->protection == PROTECTION_REDUCTION) protection_reduce(blow);
    if (rules->protection == PROTECTION_ARMOR || rules->harm == HARM_WOUNDS)
        protection_layers(blow, rules->protection != PROTECTION_ARMOR);
    else
        figures->imbalance =
            kinetic_energy(figures) * minf(1, figures->quality) * figures->directness;
}

static void hurt(Blow *blow) {
    HitFigures *figures = &blow->figures;
    Condition *condition = &blow->victim->condition;
    HarmRule rule = blow->field->rules->harm;
    float before = condition->health;
    if (rule == HARM_WOUNDS) wounds_inflict(blow);
    condition->damage_taken += figures->damage;
    if (rule == HARM_TALLY) {
        figures->groups |= FIGURES_TALLY;
        figures->tally = condition->damage_taken;
        return;
    }
    if (rule == HARM_HEALTH) {
        figures->groups |= FIGURES_HEALTH;
        figures->health = condition->health = maxf(0, before - figures->damage);
        if (condition->health <= 0) condition->doom = blow->hit->weapon;
    }
    unbalance(blow->victim, figures->imbalance);
    figures->groups |= FIGURES_IMBALANCE;
    figures->incapacitation = condition_incapacitation(condition);
}

// The stages from protection on, for a blow that has landed.
static void land(Blow *blow) {
    Unit *victim = blow->victim, *attacker = blow->attacker;
    protect(blow);
    hurt(blow);
    motion_move(blow);
    report_blow(blow, EVENT_HIT);
    if (attacker && attacker != victim) {
        victim->condition.last_attacker = attacker->id;
        if (attacker->team != victim->team) attacker->damage_dealt += blow->figures.damage;
        ability_notice_hit(blow->field, attacker, victim, blow->hit, blow->figures.damage);
    }
    if (victim->condition.doom)
        unit_kill(blow->field, victim, victim->condition.doom, victim->condition.last_attacker);
}

static void strike_part(Blow *blow) {
    HitFigures *figures = &blow->figures;
    HitSource source = blow->hit->source;
    float strength = measure_strength(blow);
    EventType outcome = EVENT_HIT;
    if (blow->field->rules->defence == DEFENCE_SKILL && blow->attacker &&
        (source == SOURCE_BLADE || source == SOURCE_PROJECTILE))
        outcome = skill_check(blow);
    figures->imparted = strength * figures->quality * figures->directness * figures->scale;
    if (outcome == EVENT_HIT) {
        land(blow);
    } else {
        motion_push(blow);
        report_blow(blow, outcome);
        if (outcome == EVENT_BLOCK) ability_notice_block(blow->field, blow->hit);
    }
}

// Without layered armour a shield stops everything, but blades still hack it to pieces in the end.
static void strike_plain_shield(Blow *blow) {
    float joules = kinetic_energy(&blow->figures);
    if (blow->field->rules->harm != HARM_TALLY) unbalance(blow->victim, SHIELD_SHARE * joules);
    if (blow->hit->source == SOURCE_BLADE) protection_shield(blow, joules);
    motion_push(blow);
}

// What beats a shield's resistance goes on into the arm.
static void strike_layered_shield(Blow *blow) {
    HitFigures *figures = &blow->figures;
    float strength = measure_strength(blow), joules = strength * figures->quality * figures->scale;
    DamageSplit shares = protection_shield(blow, joules);
    unbalance(blow->victim, shares.imbalance);
    if (shares.through <= 0) {
        motion_push(blow);
        return;
    }
    figures->scale *= shares.through / joules;
    figures->imparted = shares.through;
    land(blow);
}

// The part that takes a hit: for a shield or a weapon, the arm that holds it.
static int struck_part(const Unit *victim, const Hit *hit) {
    const SkeletonDef *skeleton = victim->body.skeleton;
    if (hit->target == TARGET_PART) return hit->part;
    const Weapon *left = &victim->weapons[SIDE_LEFT];
    bool by_left = left->def && left->bodies[0].bits == hit->body.bits;
    int hand = skeleton->hands[by_left ? SIDE_LEFT : SIDE_RIGHT];
    return hand >= 0 ? hand : skeleton->torso;
}

void harm_apply(Battlefield *field, const Hit *hit) {
    if (hit->target == TARGET_SCENERY) {
        if (hit->source != SOURCE_BLAST) report(field, hit, EVENT_SPARK);
        return;
    }
    if (hit->target == TARGET_DEFLECTOR) {
        report(field, hit, EVENT_DEFLECT);
        ability_notice_block(field, hit);
        return;
    }
    Unit *victim = &field->units.items[hit->victim];
    // A blow that began before its victim changed form has lost the part that it met.
    if (victim->removed || (hit->body.bits && hit->target == TARGET_PART &&
                            hit->body.bits != victim->body.parts[hit->part].bits))
        return;
    Blow blow = {.field = field,
                 .hit = hit,
                 .damage_def = hit->damage_def ? hit->damage_def : &blunt_damage,
                 .victim = victim,
                 .attacker = hit->attacker == NO_OWNER ? NULL : &field->units.items[hit->attacker],
                 .part = struck_part(victim, hit)};
    measure_contact(&blow);
    if (!victim->alive || blow.figures.quality <= 0) {
        motion_push(&blow);
    } else if (hit->target == TARGET_PART) {
        strike_part(&blow);
    } else if (hit->target == TARGET_SHIELD) {
        report(field, hit, EVENT_BLOCK);
        ability_notice_block(field, hit);
        if (field->rules->protection == PROTECTION_ARMOR)
            strike_layered_shield(&blow);
        else
            strike_plain_shield(&blow);
    } else {
        report(field, hit, EVENT_BLOCK);
        ability_notice_block(field, hit);
    }
}

float harm_directly(Battlefield *field, Unit *victim, HitSource source, int attacker,
                    const char *name, float amount) {
    float before = victim->condition.damage_taken;
    harm_apply(field, &(Hit){.source = source,
                             .attacker = attacker,
                             .victim = victim->id,
                             .part = victim->body.skeleton->torso,
                             .weapon = name,
                             .point = victim->body.center,
                             .direction = V3_UP,
                             .multiplier = amount,
                             .quality = 1});
    return victim->condition.damage_taken - before;
}

static void mourn(Battlefield *field, const Unit *dead) {
    const MoraleRules *rules = &field->rules->morale;
    int near[MOST_WITNESSES];
    int count =
        unit_grid_near(field->grid, dead->body.center, rules->radius, ~0u, near, MOST_WITNESSES);
    for (int i = 0; i < count; i++) {
        Unit *witness = &field->units.items[near[i]];
        float change = witness->team == dead->team ? -rules->grief : rules->cheer;
        witness->condition.morale = maxf(witness->condition.morale + change, LEAST_MORALE);
    }
}

void harm_settle(Battlefield *field) {
    bool wounds = field->rules->harm == HARM_WOUNDS;
    for (int i = 0; i < field->units.count; i++) {
        Unit *unit = &field->units.items[field_turn(field, i, field->units.count)];
        Condition *condition = &unit->condition;
        if (unit->alive && condition->doom)
            unit_kill(field, unit, condition->doom, condition->last_attacker);
        if (condition->flying) launch_settle(field, unit);
        if (wounds && unit->alive && condition->damage_taken > 0) wounds_disarm(field, unit);
        if (wounds && !unit->alive && !condition->mourned) {
            condition->mourned = true;
            mourn(field, unit);
        }
    }
}
