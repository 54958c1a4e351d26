#include "sim/battle_state.h"

#include "base/hash.h"
#include "units/line_of_fire.h"
#include "units/unit_grid.h"

static Fighter describe_fighter(void *context, int id) {
    Unit *unit = &((Battlefield *)context)->units.items[id];
    return (Fighter){.alive = unit->alive,
                     .mass = unit->body.mass,
                     .crew = unit->carrier == NO_OWNER ? id : unit->carrier,
                     .lot = unit->lot,
                     .weapons = unit->weapons};
}

static void undo_create(void *battle) {
    battle_destroy(battle);
}

Battle *battle_create(const BattleDef *def, BattleOptions options) {
    Battle *battle = NEW(Battle, 1);
    ON_FAILURE(undo_create, battle);
    battle->def = def;
    battle->pool = pool_create(maxi(options.threads, 1));
    battle->turns = rng_make((uint64_t)def->seed, UINT64_MAX);
    battle->victory = victory_start();
    battle->result = (Result){.winner = -1, .team_count = def->teams.count};

    Battlefield *field = &battle->field;
    field->rules = def->rules.def;
    field->weapon_rules = (WeaponRules){.friendly_fire = field->rules->friendly_fire,
                                        .blade_physics = field->rules->blade_physics,
                                        .fighter = describe_fighter,
                                        .quarry = line_of_fire_quarry,
                                        .context = field};
    field->winner = -1;
    field->map = def->map.def;
    field->physics = physics_create(&(PhysicsDef){.terrain = field->map->terrain,
                                                  .pool = battle->pool,
                                                  .solver = def->solver,
                                                  .seamless = options.seamless,
                                                  .most_lanes = options.most_lanes});
    field->world = world_create(field->map, def->things.items, def->things.count, field->physics);
    field->projectiles = projectiles_create();
    field->grid = unit_grid_create();
    spawner_place_armies(&battle->spawner, def, field);
    census_enrol(&battle->census, field, ARRIVAL_PLACED);
    battle->truces = truces_start(def);
    script_start(&battle->script, def, field);
    victory_count(field, &battle->result);
    return battle;
}

static void undo_clone(void *copy) {
    battle_destroy(*(Battle **)copy);
}

Battle *battle_clone(const Battle *battle, BattleOptions options) {
    Battle *copy = NULL;
    ON_FAILURE(undo_clone, &copy);
    state_copy(&battle_state, battle, &copy);
    copy->pool = pool_create(maxi(options.threads, 1));
    Battlefield *field = &copy->field;
    field->weapon_rules.context = field;
    field->weapon_rules.teams = field->teams.items;
    field->grid = unit_grid_create();
    physics_attach(field->physics, copy->pool);
    return copy;
}

void battle_destroy(Battle *battle) {
    state_destroy(&battle_state, battle);
}

size_t battle_bytes(const Battle *battle) {
    return state_size(&battle_state, battle);
}

bool battle_command(Battle *battle, const CueDef *cue, Errors *errors) {
    return script_accept(&battle->script, battle->def, &battle->field, cue, errors);
}

bool battle_try(Battle *battle, CueDef cue) {
    Errors errors = {0};
    bool accepted = battle_command(battle, &cue, &errors);
    errors_free(&errors);
    return accepted;
}

BattleDef battle_logged(const Battle *battle, Arena *arena) {
    BattleDef def = *battle->def;
    def.script.count += battle->script.log.count;
    def.script.items = ARENA_NEW(arena, CueDef, def.script.count);
    for (int i = 0; i < def.script.count; i++)
        def.script.items[i] = *script_cue(&battle->script, battle->def, i);
    return def;
}

const CueDef *battle_commands(const Battle *battle, int *count) {
    *count = battle->script.log.count;
    return battle->script.log.items;
}

const BattleDef *battle_def(const Battle *battle) {
    return battle->def;
}

const Result *battle_result(const Battle *battle) {
    return &battle->result;
}

const Census *battle_census(const Battle *battle) {
    return &battle->census;
}

const Script *battle_script(const Battle *battle) {
    return &battle->script;
}

const Battlefield *battle_field(const Battle *battle) {
    return &battle->field;
}

Battlefield *battle_tamper(Battle *battle) {
    return &battle->field;
}

uint64_t battle_hash(const Battle *battle) {
    uint64_t hash = state_hash(HASH_START, &battle_state, battle);
    const Result *result = &battle->result;
    hash = script_hash_armed(hash, &battle->script, battle->def);
    // Past the verdict they change no result, and the fight must have the hash of its saved file.
    if (result->reason == REASON_NONE)
        hash = script_hash_awaited(hash, &battle->script, battle->def);
    // In its own tick the verdict follows from the rest. Leaving it out there gives a battle that
    // is stopped by its time limit the hash of one that goes on.
    if (result->ticks == battle->field.tick) return hash;
    return hash_number(hash_number(hash, result->reason), (uint64_t)result->winner);
}

const double *battle_stage_seconds(const Battle *battle) {
    return battle->stage_seconds;
}

Pool *battle_pool(const Battle *battle) {
    return battle->pool;
}
