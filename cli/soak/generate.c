// Makes up battles: any units, maps, rules and sizes, with overlaps.
#include "cli/soak/maker.h"

enum { BATTLE_ATTEMPTS = 50, MAP_ATTEMPTS = 20, ATTEMPTS_A_FIELD = 5 };

// One that makes the same changed gesture on several occasions.
static Node *odd_character(Maker *maker) {
    static const char *const occasions[] = {"flinch", "clutch", "work"};
    static const char *const moves[] = {"guard", "overhead", "forehand", "thrust", "nock"};
    const GestureDef *gesture = maker_any(maker, &gesture_schema);
    Node *character = maker_node(maker, NODE_MAP), *own_moves = maker_node(maker, NODE_MAP);
    node_printf(maker->arena, character, "extends", "%s", "plain");
    for (int i = 0; i < gesture->limbs.count; i++)
        if (gesture->limbs.items[i].limb == LIMB_PART) return character;
    const char *id = maker_carry_mutant(maker, &gesture_schema, &gesture->info);
    for (int i = 0; i < COUNT_OF(occasions); i++)
        node_printf(maker->arena, character, occasions[i], "%s", id);
    for (int i = 0; i < COUNT_OF(moves); i++)
        node_printf(maker->arena, own_moves, moves[i], "%s", id);
    node_put(maker->arena, character, "moves", own_moves);
    return character;
}

static const char *any_unit(Maker *maker) {
    const UnitDef *def = maker_any(maker, &unit_schema);
    if (!maker->mutate || maker_one_in(maker, 2)) return def->info.id;
    Node *mutant = case_mutate(maker->catalog, &unit_schema, &def->info, &maker->rng, maker->arena);
    if (def->weapon.def && maker_one_in(maker, 2))
        node_printf(maker->arena, mutant, "weapon", "%s",
                    maker_carry_mutant(maker, &weapon_schema, &def->weapon.def->info));
    if (def->weapon.def && !def->weapon.def->mount && maker_one_in(maker, 4)) {
        const WeaponDef *other = maker_any(maker, &weapon_schema);
        if (!other->mount)
            node_printf(maker->arena, mutant, other->kind == WEAPON_SHIELD ? "offhand" : "weapon",
                        "%s", maker_carry_mutant(maker, &weapon_schema, &other->info));
    }
    if (maker_one_in(maker, 8))
        node_printf(maker->arena, mutant, "skeleton", "%s",
                    maker_carry_mutant(maker, &skeleton_schema, &def->skeleton.def->info));
    if (maker_one_in(maker, 4))
        node_printf(maker->arena, mutant, "gait", "%s",
                    maker_carry_mutant(maker, &gait_schema, maker_any(maker, &gait_schema)));
    if (maker_one_in(maker, 4)) node_put(maker->arena, mutant, "character", odd_character(maker));
    if (maker_one_in(maker, 3)) node_put(maker->arena, mutant, "abilities", maker_abilities(maker));
    if (def->armor.count && maker_one_in(maker, 3)) {
        Node *armor = maker_node(maker, NODE_LIST);
        const char *id = maker_carry_mutant(maker, &armor_schema, &def->armor.items[0].def->info);
        node_append(maker->arena, armor, node_make(maker->arena, NODE_SCALAR, id, NULL));
        node_put(maker->arena, mutant, "armor", armor);
    }
    return maker_carry(maker, &unit_schema, &def->info, mutant);
}

Node *maker_block(Maker *maker) {
    Node *block = maker_node(maker, NODE_MAP);
    node_printf(maker->arena, block, "unit", "%s", any_unit(maker));
    if (!maker->placed || !maker_one_in(maker, 8))
        maker->last_place = maker_place(maker, FIELD_RADIUS);
    maker_put_numbers(maker, block, "at", maker->last_place.raw, 2);
    int count = 1 + rng_below(&maker->rng, maker->largest_block);
    maker->placed += count;
    if (count > 1) node_printf(maker->arena, block, "count", "%d", count);
    if (count > 1 && maker_one_in(maker, 8))
        node_printf(maker->arena, block, "columns", "%d", 1 + rng_below(&maker->rng, count));
    if (maker_one_in(maker, 4))
        node_printf(maker->arena, block, "facing", "%d", rng_below(&maker->rng, 360));
    if (maker_one_in(maker, 8))
        node_printf(maker->arena, block, "spacing", "%.2f", rng_range(&maker->rng, 0, 1));
    if (maker_one_in(maker, 10))
        node_printf(maker->arena, block, "height", "%.1f", rng_range(&maker->rng, 0, 15));
    maker_put_order(maker, block, 6);
    if (!maker->live && maker_one_in(maker, 4))
        node_printf(maker->arena, block, "group", "g%d", maker->groups++);
    return block;
}

static Node *any_objective(Maker *maker) {
    Node *objective = maker_node(maker, NODE_MAP);
    maker_draw(maker, &objective_schema, "kind", objective);
    node_printf(maker->arena, objective, "seconds", "%d", 1 + rng_below(&maker->rng, 20));
    node_printf(maker->arena, objective, "unit", "%d", rng_below(&maker->rng, maker->placed));
    maker_put_place(maker, objective, "at", FIELD_RADIUS);
    maker_draw_some(maker, &objective_schema, 2, objective);
    return objective;
}

static Node *any_teams(Maker *maker) {
    Node *teams = maker_node(maker, NODE_LIST);
    maker->teams = maker_one_in(maker, 5) ? 1 + rng_below(&maker->rng, MAX_TEAMS) : 2;
    bool neutrals = maker->teams < MAX_TEAMS && maker_one_in(maker, 6);
    maker->teams += neutrals;
    for (int count = maker->teams; count; count--) {
        Node *team = maker_node(maker, NODE_MAP), *units = maker_node(maker, NODE_LIST);
        for (int blocks = 1 + rng_below(&maker->rng, 3); blocks; blocks--)
            node_append(maker->arena, units, maker_block(maker));
        node_put(maker->arena, team, "units", units);
        if (maker_one_in(maker, 10))
            node_printf(maker->arena, team, "hours_marched", "%d", rng_below(&maker->rng, 100));
        if (maker_one_in(maker, 12))
            node_put(maker->arena, team, "objective", any_objective(maker));
        if (neutrals && count == 1)
            node_printf(maker->arena, team, "neutral",
                        maker_one_in(maker, 2) ? "hostile" : "peaceful");
        node_append(maker->arena, teams, team);
    }
    return teams;
}

static Node *any_battle(Maker *maker) {
    Node *battle = maker_node(maker, NODE_MAP);
    maker->carried = maker_node(maker, NODE_MAP);
    maker->placed = maker->groups = maker->cues = 0;
    maker->live = false;
    maker->seconds = (float)(8 + rng_below(&maker->rng, 18));
    const DefInfo *rules = maker_any(maker, &rules_schema);
    node_printf(maker->arena, battle, "map", "%s",
                maker->odd_map
                    ? maker_carry(maker, &map_schema, &maker->base_map->info, maker->odd_map)
                    : maker->map->info.id);
    node_printf(maker->arena, battle, "rules", "%s",
                maker->mutate && maker_one_in(maker, 4)
                    ? maker_carry_mutant(maker, &rules_schema, rules)
                    : rules->id);
    node_printf(maker->arena, battle, "seed", "%d", rng_below(&maker->rng, 1000000));
    node_printf(maker->arena, battle, "time_limit", "%g", maker->seconds);
    node_put(maker->arena, battle, "teams", any_teams(maker));
    node_put(maker->arena, battle, "things", maker_things(maker));
    node_put(maker->arena, battle, "script", maker_script(maker));
    if (maker->carried->count) node_put(maker->arena, battle, "definitions", maker->carried);
    return battle;
}

Node *case_generate(const Catalog *catalog, int seed, int index, bool mutate, Arena *arena) {
    Maker maker = {
        .catalog = catalog, .rng = rng_make((uint64_t)seed, (uint64_t)index), .arena = arena};
    maker.mutate = !maker_one_in(&maker, 4) && mutate;
    maker.largest_block = maker_one_in(&maker, 40) ? 120 : maker_one_in(&maker, 5) ? 12 : 3;
    bool changes_map = maker_one_in(&maker, 2) && maker.mutate;
    // The map stays for many attempts, or those with little ground would seldom be drawn.
    for (int attempt = 0; attempt < MAP_ATTEMPTS * BATTLE_ATTEMPTS; attempt++) {
        if (attempt % BATTLE_ATTEMPTS == 0) maker.base_map = maker_any(&maker, &map_schema);
        if (attempt % ATTEMPTS_A_FIELD == 0) maker_choose_field(&maker, changes_map);
        Node *battle = any_battle(&maker);
        if (case_loads(catalog, &battle_schema, battle)) return battle;
        if (attempt % 5 == 4) maker.largest_block = (maker.largest_block + 1) / 2;
    }
    return NULL;
}
