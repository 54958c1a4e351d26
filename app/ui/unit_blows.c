#include "app/ui/unit_blows.h"

#include "sim/battle.h"

enum { ENOUGH_BLOWS = 12, LONGEST_TRIAL_TICKS = 20 * TICKS_PER_SECOND };

static const float MAN_KG = WEAPON_USUAL_MASS, BLAST_KG = 10, ARM_M = 0.6f;
static const float MOST_LOAD = 0.25f; // share of its wielder's mass that a weapon may have
static const float RUN_UP_M = 12, STEP_UP_M = 1, SHOT_RANGE_SHARE = 0.4f, FARTHEST_M = 30;

// The first unit stands in for the one on trial.
static const char TRIAL[] =
    "{map: {size: [80, 40], ground: {cell: 4}}, teams: [{units: [{unit: {}, at: [-5, 0]}]},"
    " {units: [{unit: {health: 10000}, at: [0, 0], order: idle}]}]}";

// Of a mass that stops dead in a man within one tick.
static float damage_of(const BattleDef *trial, float mass, float speed, float multiplier) {
    return reduced_mass(mass, MAN_KG) * speed / TICK_SECONDS * trial->rules.def->damage_per_newton *
           multiplier;
}

static float heft_of(const UnitDef *unit, const WeaponDef *weapon) {
    float heft = unit->scale * unit->scale * maxf(unit->scale, 1), build = unit->mass / MAN_KG;
    if (!weapon->mount) heft = clampf(heft, build / 2, build * 2);
    return minf(heft, MOST_LOAD * unit->mass / weapon->mass);
}

// The mean damage of the weapon's hits on the dummy, or 0.
static float try_out(BattleDef *trial, UnitDef unit, const WeaponDef *weapon, float distance) {
    unit.abilities.count = 0;
    PlacementDef *block = trial->teams.items[0].units.items;
    block->unit.def = &unit;
    block->at.x = -minf(distance, FARTHEST_M);
    Battle *battle = battle_create(trial, (BattleOptions){0});
    const Events *events = &battle_field(battle)->events;
    int blows = 0;
    float damage = 0;
    for (int tick = 0; tick < LONGEST_TRIAL_TICKS && blows < ENOUGH_BLOWS; tick++) {
        battle_tick(battle);
        for (int i = 0; i < events->count; i++) {
            const Event *hit = &events->items[i];
            if (hit->type != EVENT_HIT || hit->other != 0 ||
                strncmp(hit->name, weapon->info.id, sizeof hit->name - 1) != 0)
                continue;
            blows++;
            damage += hit->figures.damage;
        }
    }
    battle_destroy(battle);
    block->unit.def = NULL;
    return damage / (float)maxi(blows, 1);
}

static Attack melee_attack(BattleDef *trial, const UnitDef *unit, const WeaponDef *weapon) {
    float reach = (weapon_def_span(weapon) + ARM_M) * unit->scale;
    float gap = unit->tactic == TACTIC_CHARGE ? RUN_UP_M : unit->speed > 0 ? STEP_UP_M : 0;
    return (Attack){.damage = try_out(trial, *unit, weapon, reach + gap), .range = reach};
}

static Attack ranged_attack(BattleDef *trial, const UnitDef *unit, const WeaponDef *weapon) {
    const ShotDef *shot = weapon->shot;
    Attack attack = {.shots = shot->count, .range = shot->range * minf(unit->scale, 1)};
    if (shot->blast)
        attack.blast = damage_of(trial, BLAST_KG, shot->blast->speed, shot->blast->multiplier);
    // A ball that explodes is aimed at the feet.
    if (shot->blast && shot->radius > 0) return attack;
    if (shot->radius > 0)
        attack.damage = try_out(trial, *unit, weapon, SHOT_RANGE_SHARE * attack.range);
    if (attack.damage == 0)
        attack.damage = damage_of(trial, shot->mass * heft_of(unit, weapon),
                                  shot->speed * minf(sqrtf(unit->scale), 1), weapon->multiplier);
    return attack;
}

// The first that the unit uses of its own accord, and that does damage.
static Attack power_attack(const BattleDef *trial, const UnitDef *unit) {
    for (int slot = 0; slot < unit->abilities.count; slot++) {
        const AbilityDef *ability = &unit->abilities.items[slot];
        for (int i = 0; ability->trigger == TRIGGER_READY && i < ability_effect_count(ability);
             i++) {
            const EffectDef *effect = ability_effect(ability, i);
            float amount = effect_amount(effect, 0), radius = ability_radius(ability, effect);
            float range = ability->target == AT_SELF ? radius : ability->range;
            if (effect->effect == EFFECT_DAMAGE && effect->on == ON_TARGET && range > 0)
                return (Attack){.damage = amount, .shots = 1, .range = range};
            if (effect->effect == EFFECT_EXPLODE)
                return (Attack){.blast = damage_of(trial, BLAST_KG, effect->speed, amount),
                                .range = range};
        }
    }
    return (Attack){0};
}

static Attack attack_of(BattleDef *trial, const UnitDef *unit) {
    const WeaponDef *arms[] = {unit->weapon.def, unit->offhand.def};
    for (int i = 0; i < COUNT_OF(arms); i++) {
        if (arms[i] && arms[i]->shot) return ranged_attack(trial, unit, arms[i]);
        if (arms[i] && weapon_def_strikes(arms[i])) return melee_attack(trial, unit, arms[i]);
    }
    return power_attack(trial, unit);
}

Attack unit_blows_measure(const Catalog *catalog, const UnitDef *unit) {
    Arena arena = {0};
    Errors errors = {0}; // only if the data is broken, which has been reported
    BattleDef *trial = battle_def_parse(catalog, "a trial", TRIAL, &arena, &errors);
    Attack attack = trial ? attack_of(trial, unit) : (Attack){0};
    errors_free(&errors);
    arena_free(&arena);
    return attack;
}
