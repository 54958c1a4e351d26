// A level's battle with one army or another, and its prices.
#include "sim/campaign/campaign.h"

#include <string.h>

static int count_units(const PlacementDef *blocks, int count) {
    int units = 0;
    for (int i = 0; i < count; i++)
        units += blocks[i].count;
    return units;
}

static int count_heads(const PlacementDef *blocks, int count) {
    int heads = 0;
    for (int i = 0; i < count; i++)
        heads += placement_heads(&blocks[i]);
    return heads;
}

// The numbers of the player's mounts and crews, which come right after all the placed units.
typedef struct Companions {
    int first, end;
} Companions;

static Companions player_companions(const BattleDef *battle) {
    const TeamDef *player = &battle->teams.items[CAMPAIGN_PLAYER];
    int placed = 0;
    for (int i = 0; i < battle->teams.count; i++)
        placed +=
            count_units(battle->teams.items[i].units.items, battle->teams.items[i].units.count);
    return (Companions){placed, placed + count_heads(player->units.items, player->units.count) -
                                    count_units(player->units.items, player->units.count)};
}

// `battle` with the player's team made of `blocks`. Units are numbered across teams, so scripts
// and objectives that name a later team's unit move with it.
static BattleDef with_army(const BattleDef *battle, PlacementDef *blocks, int count, Arena *arena) {
    const TeamDef *player = &battle->teams.items[CAMPAIGN_PLAYER];
    int before = count_units(player->units.items, player->units.count);
    int shift = count_units(blocks, count) - before;
    BattleDef copy = *battle;
    copy.teams.items = ARENA_NEW(arena, TeamDef, copy.teams.count);
    for (int i = 0; i < copy.teams.count; i++) {
        copy.teams.items[i] = battle->teams.items[i];
        ObjectiveDef *objective = &copy.teams.items[i].objective;
        if (objective->kind == OBJECTIVE_KILL_UNIT && objective->unit >= before)
            objective->unit += shift;
    }
    copy.teams.items[CAMPAIGN_PLAYER].units.items = blocks;
    copy.teams.items[CAMPAIGN_PLAYER].units.count = count;
    copy.script.items = ARENA_NEW(arena, CueDef, copy.script.count);
    int later = player_companions(battle).end;
    int later_shift =
        count_heads(blocks, count) - count_heads(player->units.items, player->units.count);
    for (int i = 0; i < copy.script.count; i++) {
        CueDef *cue = &copy.script.items[i];
        *cue = battle->script.items[i];
        if (cue->has_unit && cue->unit >= before)
            cue->unit += cue->unit >= later ? later_shift : shift;
        if (cue->when.has_unit && cue->when.unit >= before)
            cue->when.unit += cue->when.unit >= later ? later_shift : shift;
    }
    return copy;
}

bool level_names_an_ally(const BattleDef *battle) {
    const TeamDef *player = &battle->teams.items[CAMPAIGN_PLAYER];
    int units = count_units(player->units.items, player->units.count);
    bool named = false;
    for (int i = 0; i < battle->teams.count; i++) {
        const ObjectiveDef *objective = &battle->teams.items[i].objective;
        named |= objective->kind == OBJECTIVE_KILL_UNIT && objective->unit < units;
    }
    Companions companions = player_companions(battle);
    for (int i = 0; i < battle->script.count; i++) {
        const CueDef *cue = &battle->script.items[i];
        const int ids[] = {cue->has_unit ? cue->unit : -1,
                           cue->when.has_unit ? cue->when.unit : -1};
        for (int k = 0; k < COUNT_OF(ids); k++)
            named |= ids[k] >= 0 &&
                     (ids[k] < units || (ids[k] >= companions.first && ids[k] < companions.end));
    }
    for (int i = 0; i < player->units.count; i++)
        named |= name_given(player->units.items[i].group);
    return named;
}

BattleDef level_without_army(const BattleDef *battle, Arena *arena) {
    return with_army(battle, NULL, 0, arena);
}

bool level_has_enemy(const BattleDef *battle) {
    for (int i = CAMPAIGN_PLAYER + 1; i < battle_def_sides(battle); i++)
        if (battle->teams.items[i].units.count || battle_def_spawns(battle, i)) return true;
    return false;
}

bool level_allows(const LevelDef *level, const UnitDef *unit) {
    for (int i = 0; i < level->roster.count; i++)
        if (!strcmp(level->roster.items[i].def->info.id, unit->info.id)) return true;
    return level->roster.count == 0;
}

int level_cost(const LevelDef *level) {
    int64_t cost = 0;
    for (int i = 0; i < level->army.count; i++)
        cost += (int64_t)level->army.items[i].count * level->army.items[i].unit.def->cost;
    return cost < INT32_MAX ? (int)cost : INT32_MAX;
}

int level_par(const LevelDef *level) {
    return maxi(level->par, level_cost(level));
}

BattleDef *level_solved(const LevelDef *level, Arena *arena) {
    const TeamDef *player = &level->start.teams.items[CAMPAIGN_PLAYER];
    int allies = player->units.count, count = allies + level->army.count;
    PlacementDef *blocks = ARENA_NEW(arena, PlacementDef, count);
    for (int i = 0; i < count; i++)
        blocks[i] = i < allies ? player->units.items[i] : level->army.items[i - allies];
    BattleDef *battle = ARENA_NEW(arena, BattleDef, 1);
    *battle = with_army(&level->start, blocks, count, arena);
    return battle;
}

BattleDef *level_staged(const LevelDef *level, Arena *arena) {
    const BattleDef *solved = level_solved(level, arena);
    BattleDef *battle = ARENA_NEW(arena, BattleDef, 1);
    *battle = level->start;
    battle->teams.items = ARENA_NEW(arena, TeamDef, battle->teams.count);
    for (int index = 0; index < battle->teams.count; index++) {
        const TeamDef *given = &level->start.teams.items[index];
        TeamDef *team = &battle->teams.items[index];
        *team = *given;
        team->units.items = ARENA_NEW(arena, PlacementDef, given->units.count);
        for (int i = 0; i < given->units.count; i++) {
            PlacementDef *block = &team->units.items[i], one = *block = given->units.items[i];
            Spot spot;
            one.count = 1;
            placement_spots(solved, index, &one, &spot);
            block->facing = spot.facing;
        }
    }
    return battle;
}

StarPrices level_prices(const LevelDef *level) {
    int par = level_par(level), budget = level->start.budget;
    return (StarPrices){par, par + (budget - par) / 2, budget};
}

int stars_for(StarPrices prices, int spent) {
    return spent <= prices.par ? CAMPAIGN_MOST_STARS : spent <= prices.halfway ? 2 : 1;
}

int level_stars(const LevelDef *level, int spent) {
    return stars_for(level_prices(level), spent);
}
