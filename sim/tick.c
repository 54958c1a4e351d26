// The stages of a tick. A parallel one changes only its own unit and appends to its own outbox, so
// the number of threads changes nothing.
#include "sim/battle_state.h"

#include "system/clock.h"
#include "units/act.h"
#include "units/harm.h"
#include "units/prefetch.h"
#include "units/unit_grid.h"
#include "weapons/cover.h"

#include <string.h>

enum { UNITS_PER_TASK = 32 };

// How many bodies the blasts and burns of one tick may catch, or look for in vain.
enum { LEAST_REACH = 131072, REACH_A_UNIT = 16 };

typedef void UnitStep(Battle *battle, Unit *unit, Outbox *outbox);

typedef struct Round {
    Battle *battle;
    UnitStep *step;
} Round;

static void step_units(void *context, int begin, int end) {
    const Round *round = context;
    Battle *battle = round->battle;
    for (int id = begin; id < end; id++)
        if (!battle->field.units.items[id].removed)
            round->step(battle, &battle->field.units.items[id],
                        &battle->outboxes.items[begin / UNITS_PER_TASK]);
}

// A hand, a muzzle or a cup may be through a wall, and then the shot starts on this side of it.
static void launch(Battlefield *field, Shot shot) {
    shot.position = cover_reach(field->physics, &field->units.items[shot.shooter].body,
                                shot.position, shot.weapon->shot->radius * shot.scale);
    if (projectiles_launch(field->projectiles, field->physics, &shot)) return;
    field->units.items[shot.shooter].weapons[shot.side].away -= shot.weapon->shot->returns;
    field->curbed[CURB_SHOTS]++;
}

static void empty_outbox(Outbox *outbox, Battlefield *field) {
    for (int i = 0; i < outbox->events.count; i++)
        array_push(&field->events, outbox->events.items[i]);
    for (int i = 0; i < outbox->hits.count; i++)
        array_push(&field->hits, outbox->hits.items[i]);
    for (int i = 0; i < outbox->shots.count; i++)
        launch(field, outbox->shots.items[i]);
    for (int i = 0; i < outbox->regrips.count; i++)
        unit_regrip(&field->units.items[outbox->regrips.items[i]], field->physics);
    for (int i = 0; i < outbox->jolted.count; i++)
        harm_collect_impacts(field, &field->units.items[outbox->jolted.items[i]]);
    outbox->events.count = outbox->hits.count = outbox->shots.count = 0;
    outbox->regrips.count = outbox->jolted.count = 0;
}

// Runs a step on the pool for every unit that is still in the battle.
static void for_each_unit(Battle *battle, UnitStep *step) {
    int count = battle->field.units.count;
    while (battle->outboxes.count * UNITS_PER_TASK < count)
        array_push(&battle->outboxes, (Outbox){0});
    while (battle->vitals.count < count)
        array_push(&battle->vitals, (Vitals){0});
    pool_run(battle->pool, count, UNITS_PER_TASK, step_units, &(Round){battle, step});
    for (int i = 0; i < battle->outboxes.count; i++)
        empty_outbox(&battle->outboxes.items[i], &battle->field);
}

static void run_commands(Battle *battle) {
    Battlefield *field = &battle->field;
    field->events.count = field->hits.count = field->blasts.count = 0;
    script_play(&battle->script, battle->def, &battle->spawner, field);
    census_enrol(&battle->census, field, ARRIVAL_SPAWNED);
    truces_proclaim(&battle->truces, battle->def, field);
    int piled = physics_thin_piles(field->physics);
    if (piled > field->curbed[CURB_PILED]) field->curbed[CURB_PILED] = piled;
    field->room = BATTLE_MAX_UNITS - field->units.count;
    field->reach = LEAST_REACH + REACH_A_UNIT * field->units.count;
}

static void recover(Battle *battle, Unit *unit, Outbox *outbox) {
    const Unit *ahead = unit_ahead(&battle->field, unit, 3);
    UNIT_PREFETCH(ahead, id, alive);
    if (!unit->alive) return;
    UNIT_PREFETCH(ahead, condition, modifiers);
    condition_update(unit, &battle->field, &outbox->events);
}

static void decide(Battle *battle, Unit *unit, Outbox *outbox) {
    (void)outbox;
    if (!unit->alive) return;
    const Unit *ahead = unit_ahead(&battle->field, unit, 2);
    UNIT_PREFETCH(ahead, id, body.footing);
    UNIT_PREFETCH(ahead, mind, intent);
    unit->intent = unit->possessed ? unit->control : mind_decide(unit, &battle->field);
    if (unit->modifiers.helpless || unit->modifiers.frozen) unit->intent = (Intent){0};
}

static void run_decisions(Battle *battle) {
    Battlefield *field = &battle->field;
    unit_grid_fill(field->grid, field->units.items, field->units.count, field->physics,
                   battle->pool);
    spawner_update_routes(&battle->spawner, field);
    for_each_unit(battle, recover);
    for_each_unit(battle, decide);
    ability_act(field);
}

static void act(Battle *battle, Unit *unit, Outbox *outbox) {
    if (unit->alive)
        unit_act(unit, &battle->field, &outbox->shots, &outbox->events);
    else
        ragdoll_drive(&unit->body, battle->field.physics, &(Drive){0});
}

static void look_ahead(Battle *battle, Unit *unit, Outbox *outbox) {
    (void)outbox;
    Battlefield *field = &battle->field;
    if (!unit->alive) return;
    const Unit *later = unit_ahead(field, unit, 2), *next = unit_ahead(field, unit, 1);
    UNIT_PREFETCH(later, id, alive);
    for (int side = 0; side < 2; side++) {
        UNIT_PREFETCH(later, weapons[side].def, weapons[side].scale);
        if (next->weapons[side].def)
            physics_prefetch_body(field->physics, next->weapons[side].bodies[0]);
    }
    for (Weapon *weapon = unit->weapons; weapon < unit->weapons + 2; weapon++)
        if (weapon->def && weapon->phase != PHASE_DROPPED)
            weapon_look_ahead(weapon, &unit->body, field->physics, &field->weapon_rules);
}

static void prepare(Battle *battle, Unit *unit, Outbox *outbox) {
    if (unit->alive && unit_prepare(unit, &battle->field)) array_push(&outbox->regrips, unit->id);
}

static void run_forces(Battle *battle) {
    for_each_unit(battle, prepare);
    for_each_unit(battle, act);
    for_each_unit(battle, look_ahead);
}

static void run_physics(Battle *battle) {
    physics_step(battle->field.physics);
}

static void sense(Battle *battle, Unit *unit, Outbox *outbox) {
    Battlefield *field = &battle->field;
    Vitals *vitals = &battle->vitals.items[unit->id];
    if (!unit->alive && physics_asleep(field->physics, unit->body.group)) return;
    const Unit *next = unit_ahead(field, unit, 1);
    physics_prefetch(field->physics, next->body.group);
    UNIT_PREFETCH(unit_ahead(field, unit, 2), id, body.group);
    ragdoll_sense(&unit->body, field->physics);
    UNIT_PREFETCH(next, body.parts, body.build);
    UNIT_PREFETCH(next, body.acting, body.acting);
    for (int side = 0; side < 2; side++)
        UNIT_PREFETCH(next, weapons[side].def, weapons[side].phase);
    sanity_measure(vitals, field, unit);
    if (!unit->alive || vitals->faulted) return;
    for (Weapon *weapon = unit->weapons; weapon < unit->weapons + 2; weapon++)
        if (weapon->def && weapon->phase != PHASE_DROPPED)
            weapon_collect_hits(weapon, &unit->body, field->physics, &field->weapon_rules,
                                &outbox->hits);
}

static void run_hits(Battle *battle) {
    Battlefield *field = &battle->field;
    for_each_unit(battle, sense);
    projectiles_update(field->projectiles, field->physics, battle->pool, &field->weapon_rules,
                       &field->hits, &field->blasts);
}

static void set_off(Battlefield *field, const Blast *blast) {
    if (field->reach <= 0) {
        field->curbed[CURB_BLASTS]++;
        return;
    }
    field->reach -= 1 + blast_apply(blast, field->physics, &field->weapon_rules, &field->hits);
    Event event = {.type = EVENT_BLAST,
                   .tick = field->tick,
                   .unit = blast->attacker,
                   .other = NO_OWNER,
                   .point = blast->center,
                   .size = blast->def.radius};
    if (blast->attacker == NO_OWNER && !strcmp(blast->weapon, EVENT_SMITE_NAME))
        memcpy(event.name, EVENT_SMITE_NAME, sizeof EVENT_SMITE_NAME);
    array_push(&field->events, event);
}

static void feel_impacts(Battle *battle, Unit *unit, Outbox *outbox) {
    if (unit->alive && harm_has_impacts(&battle->field, unit))
        array_push(&outbox->jolted, unit->id);
}

static void run_damage(Battle *battle) {
    Battlefield *field = &battle->field;
    scenery_strike(&battle->scenery, field);
    for (int i = 0; i < field->blasts.count; i++)
        set_off(field, &field->blasts.items[i]);
    for_each_unit(battle, feel_impacts);
    for (int i = 0; i < field->hits.count; i++) {
        Hit hit = field->hits.items[field_turn(field, i, field->hits.count)];
        harm_apply(field, &hit);
        if (hit.target == TARGET_DEFLECTOR && field->units.items[hit.victim].alive)
            weapon_deflected(&field->units.items[hit.victim].weapons[SIDE_RIGHT], field->physics,
                             &hit);
    }
    ability_notice_landings(field);
    scenery_suffer(field);
    harm_settle(field);
}

static void run_sanity(Battle *battle) {
    Battlefield *field = &battle->field;
    Result after_the_end = {0};
    sanity_enforce(battle->vitals.items, field->units.count, field,
                   battle->result.reason == REASON_NONE ? &battle->result : &after_the_end);
    world_update(field->world, field->physics);
}

static void run_victory(Battle *battle) {
    truces_review(&battle->truces, battle->def, &battle->field);
    spawner_place_summons(&battle->spawner, &battle->field);
    if (battle->result.reason == REASON_NONE) {
        memcpy(battle->result.curbed, battle->field.curbed, sizeof battle->result.curbed);
        victory_judge(&battle->victory, battle->def, &battle->field,
                      script_outlook(&battle->script, battle->def, &battle->field),
                      &battle->result);
    }
    battle->field.over = battle->result.reason != REASON_NONE;
    battle->field.winner = battle->result.winner;
    census_update(&battle->census, &battle->field);
}

static const struct {
    const char *name;
    void (*run)(Battle *battle);
} stages[STAGE_COUNT] = {
    [STAGE_COMMANDS] = {"commands", run_commands},
    [STAGE_DECISIONS] = {"decisions", run_decisions},
    [STAGE_FORCES] = {"forces", run_forces},
    [STAGE_PHYSICS] = {"physics", run_physics},
    [STAGE_HITS] = {"hits", run_hits},
    [STAGE_DAMAGE] = {"damage", run_damage},
    [STAGE_SANITY] = {"sanity", run_sanity},
    [STAGE_VICTORY] = {"victory", run_victory},
};

void battle_tick(Battle *battle) {
    battle->field.tick++;
    battle->field.backward = rng_below(&battle->turns, 2);
    double start = clock_seconds();
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        stages[stage].run(battle);
        double end = clock_seconds();
        battle->stage_seconds[stage] = end - start;
        start = end;
    }
}

const char *stage_name(Stage stage) {
    return stages[stage].name;
}
