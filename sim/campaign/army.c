#include "sim/campaign/army.h"

#include "base/save.h"
#include "sim/army_file.h"

#include <string.h>

enum { MOST_FAULTS = 20 };

// -1 or 1 for the player's side of x = 0, if two teams each keep to one; else 0.
static float own_side(const BattleDef *battle) {
    bool left = battle_def_sides(battle) == 2, right = left;
    for (int team = 0; team < battle_def_sides(battle); team++)
        for (int i = 0; i < battle->teams.items[team].units.count; i++) {
            const PlacementDef *block = &battle->teams.items[team].units.items[i];
            Spot *spots = NEW(Spot, block->count);
            placement_spots(battle, team, block, spots);
            for (int k = 0; k < block->count; k++)
                *((spots[k].at.x < 0) == (team == CAMPAIGN_PLAYER) ? &right : &left) = false;
            free(spots);
        }
    return left ? -1.0f : right ? 1.0f : 0.0f;
}

Deployment level_ground(const LevelDef *level) {
    const MapDef *map = level->start.map.def;
    if (map->zones.count) return map->zones.items[CAMPAIGN_PLAYER];
    return army_half(map, own_side(&level->start));
}

bool level_strays(const LevelDef *level, const BattleDef *battle, const PlacementDef *block,
                  Vec2 *at) {
    return army_strays(battle, CAMPAIGN_PLAYER, block, level_ground(level), at);
}

bool level_offers(const LevelDef *level, const Catalog *catalog, const UnitDef *unit) {
    return catalog_find(catalog, &unit_schema, unit->info.id) == unit &&
           level_allows(level, unit) && (level->roster.count || unit->role != UNIT_EXTRA);
}

// An army that is being checked.
typedef struct Check {
    const LevelDef *level;
    const BattleDef *battle;
    const Catalog *catalog;
    Arena *arena;
    Errors *errors;
} Check;

static const char *why_not_offered(const Check *check, const UnitDef *unit) {
    const LevelDef *level = check->level;
    if (catalog_find(check->catalog, &unit_schema, unit->info.id) != unit)
        return "a player can only name a unit by its id, and not define one";
    if (!level->roster.count) return "it has no card";
    const char *ids = "the level offers";
    for (int i = 0; i < level->roster.count; i++)
        ids = arena_printf(check->arena, "%s%s %s", ids, i ? "," : "",
                           level->roster.items[i].def->info.id);
    return ids;
}

static bool check_block(const Check *check, const PlacementDef *block, const Node *node) {
    const UnitDef *unit = block->unit.def;
    Critic critic = army_file_critic(node, check->arena, check->errors);
    if (!level_offers(check->level, check->catalog, unit))
        return critic_refuse(critic, NULL, "unit", "this '%s' cannot be hired; %s", unit->info.id,
                             why_not_offered(check, unit));
    if (!placement_check(check->battle, CAMPAIGN_PLAYER, block, critic)) return false;
    Vec2 at;
    return !level_strays(check->level, check->battle, block, &at) ||
           army_refuse_stray(critic, level_ground(check->level), at);
}

static bool check_army(Check *check, const Node *list) {
    const LevelDef *level = check->level;
    int64_t heads = battle_def_heads(&level->start);
    for (int i = 0; i < level->army.count; i++)
        heads += placement_heads(&level->army.items[i]);
    if (heads > BATTLE_MAX_UNITS) {
        errors_add(check->errors, "%s: takes the battle past the limit of %d units", list->path,
                   BATTLE_MAX_UNITS);
        return false;
    }
    check->battle = level_solved(level, check->arena);
    int faults = level_cost(level) > level->start.budget;
    if (faults)
        errors_add(check->errors, "%s: the army costs %d, which is over the budget of %d",
                   list->path, level_cost(level), level->start.budget);
    const PlacementDef *block = level->army.items;
    for (const Node *node = list->first; node && faults < MOST_FAULTS; node = node->next)
        faults += !check_block(check, block++, node);
    return !faults;
}

const LevelDef *level_with_army_file(const LevelDef *level, const Catalog *catalog,
                                     const char *path, Arena *arena, Errors *errors) {
    const Node *list = army_file_list(node_load(path, arena, errors), errors);
    const ArmyDef *army = list ? army_file_build(catalog, list, arena, errors) : NULL;
    if (!army) return NULL;
    LevelDef *copy = ARENA_NEW(arena, LevelDef, 1);
    *copy = *level;
    copy->army.items = army->units.items;
    copy->army.count = army->units.count;
    return check_army(&(Check){copy, NULL, catalog, arena, errors}, list) ? copy : NULL;
}

void army_read(const Catalog *catalog, const char *path, Blocks *blocks, Arena *arena,
               Errors *errors) {
    const Node *list = army_file_list(node_load(path, arena, errors), errors);
    for (const Node *node = list ? list->first : NULL; node; node = node->next) {
        const PlacementDef *block =
            library_build(catalog_library(catalog), &placement_schema, node, arena, errors);
        if (block) array_push(blocks, *block);
    }
}

bool army_save(const Catalog *catalog, const Blocks *blocks, const char *path, Errors *errors) {
    ArmyDef army = {{blocks->items, blocks->count}};
    return save_file(&army_schema, &army, (SaveOptions){.known = catalog_library(catalog)}, path,
                     errors);
}
