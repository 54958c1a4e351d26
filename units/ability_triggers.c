// What sets abilities off. A trigger only marks an ability as due, and it acts in ability_act, so
// that none runs inside another.
#include "units/ability_effects.h"
#include "units/unit_grid.h"

enum {
    MOST_DUES = 16, // of one unit at a time
    MOST_ECHO = 4,  // abilities in a row, each set off by the last one's damage
};

void ability_fire(Unit *unit, Trigger trigger, Cause cause, const WeaponDef *weapon) {
    Abilities *abilities = &unit->abilities;
    for (int slot = 0; slot < abilities->slots.count; slot++) {
        const AbilityState *state = &abilities->slots.items[slot];
        bool by_weapon = trigger == TRIGGER_HIT || trigger == TRIGGER_SHOT_LANDS;
        // A shot is its weapon's even when that has since been dropped.
        bool owned =
            by_weapon && state->weapon ? state->weapon == weapon : ability_is_held(unit, state);
        if (state->def->trigger == trigger && state->rest <= 0 && owned &&
            (abilities->dues.count < MOST_DUES || trigger == TRIGGER_DEATH))
            array_push(&abilities->dues, (Due){slot, cause});
    }
}

static Cause cause_of(const Battlefield *field, int other) {
    return (Cause){.other = other, .echo = field->powers.echo};
}

void ability_notice_hit(const Battlefield *field, Unit *attacker, Unit *victim, const Hit *hit,
                        float damage) {
    // What goes on hurting, and blasts, are left out so that an ability never triggers itself.
    if (hit->source == SOURCE_BURN || hit->source == SOURCE_BLAST ||
        attacker->team == victim->team || field->powers.echo >= MOST_ECHO)
        return;
    Cause cause = cause_of(field, attacker->id);
    cause.damage = damage;
    ability_fire(victim, TRIGGER_HURT, cause, NULL);
    if (hit->source == SOURCE_POWER) return;
    cause.other = victim->id;
    cause.carried = hit->damage_def != NULL;
    ability_fire(attacker, TRIGGER_HIT, cause, hit->weapon_def);
}

void ability_notice_block(Battlefield *field, const Hit *hit) {
    Unit *unit = &field->units.items[hit->victim];
    if (unit->alive && hit->attacker != NO_OWNER &&
        field->units.items[hit->attacker].team != unit->team)
        ability_fire(unit, TRIGGER_BLOCK, cause_of(field, hit->attacker), NULL);
}

void ability_notice_landings(Battlefield *field) {
    const Landings *landings = projectiles_landings(field->projectiles);
    for (int i = 0; i < landings->count; i++) {
        const Landing *landing = &landings->items[i];
        Cause cause = {.other = landing->blocked ? NO_OWNER : landing->victim,
                       .point = landing->point,
                       .carried = true};
        ability_fire(&field->units.items[landing->shooter], TRIGGER_SHOT_LANDS, cause,
                     landing->weapon);
    }
}

void ability_notice_death(Battlefield *field, Unit *unit, int killer) {
    ability_fire(unit, TRIGGER_DEATH, cause_of(field, killer), NULL);
    if (killer != NO_OWNER && field->units.items[killer].team != unit->team)
        ability_fire(&field->units.items[killer], TRIGGER_KILL, cause_of(field, unit->id), NULL);
    // Who is near is asked later: between two ticks, a copy of the battle has no grid.
    if (field->powers.earshot > 0) array_push(&field->powers.deaths, unit->id);
}

void ability_spread_news(Battlefield *field) {
    Powers *powers = &field->powers;
    for (int i = 0; i < powers->deaths.count; i++) {
        const Unit *dead = &field->units.items[powers->deaths.items[i]];
        int near[ABILITY_MOST_NEAR];
        int count = unit_grid_near(field->grid, dead->body.center, powers->earshot, ~0u, near,
                                   ABILITY_MOST_NEAR);
        for (int k = 0; k < count; k++) {
            Unit *witness = &field->units.items[near[k]];
            if (witness != dead)
                ability_fire(witness,
                             witness->team == dead->team ? TRIGGER_FRIEND_DEATH
                                                         : TRIGGER_ENEMY_DEATH,
                             cause_of(field, dead->id), NULL);
        }
    }
    powers->deaths.count = 0;
}
