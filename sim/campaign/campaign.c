#include "sim/campaign/campaign.h"

#include "base/library.h"
#include "sim/campaign/army.h"

#include <string.h>

static const Field level_fields[] = {
    {FIELD(LevelDef, id, NAME), .required = true, .help = "Names it in the saved progress"},
    {FIELD(LevelDef, battle, REF), .required = true, .schema = &battle_schema,
     .help = "The map and the enemy, and the level's name. The player has the first team"},
    {FIELD(LevelDef, budget, INT), .max = 1e9,
     .help = "What the player may spend; 0 takes the battle's budget, or the solution's cost"},
    {FIELD(LevelDef, par, INT), .max = 1e9,
     .help = "What a win may cost for three stars, if that is more than the solution costs"},
    {FIELD(LevelDef, roster, REF), .schema = &unit_schema, .most = 256,
     .help = "The units that the player may buy; by default all"},
    {FIELD(LevelDef, hint, TEXT), .help = "Shown on request"},
    {FIELD(LevelDef, solution, BLOCK), .schema = &placement_schema, .most = BATTLE_MAX_UNITS,
     .help = "An army that wins, beside any allies in the battle's first team. If left out, that "
             "team's own army is the solution, and the player starts with none"},
    {FIELD(LevelDef, unlocks, BLOCK), .schema = &unlocks_schema,
     .help = "Up to 4 units and pieces of gear that are locked until it is won"},
    {FIELD(LevelDef, draft, BOOL),
     .help = "It is unfinished: the game leaves it out, it needs no enemy, and its solution is "
             "only an army to try"},
    {FIELD(LevelDef, proof, NAME),
     .help = "Written by the level maker, to tell whether the fight has changed since it was won"},
};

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

// Holds a solution to what a player could place.
static void check_solution(const LevelDef *level, Review *review) {
    const BattleDef *battle = level_solved(level, review_arena(review));
    const MapDef *map = battle->map.def;
    for (int i = 0; i < level->solution.count; i++) {
        const PlacementDef *block = &level->solution.items[i];
        Spot *spots = NEW(Spot, block->count);
        placement_spots(battle, CAMPAIGN_PLAYER, block, spots);
        for (int k = 0; k < block->count; k++) {
            Vec2 at = spots[k].at;
            if (map_in_zone(map, CAMPAIGN_PLAYER, at) && !isnan(map_ground(map, at.x, at.y)))
                continue;
            review_error(review, &block->at, "puts a unit at [%.4g, %.4g], off the player's ground",
                         (double)at.x, (double)at.y);
            break;
        }
        free(spots);
        Vec2 at;
        if (!map->zones.count && level_strays(level, battle, block, &at) &&
            !isnan(map_ground(map, at.x, at.y)))
            review_warning(review, &block->at,
                           "at puts a unit at [%.4g, %.4g], across the line that a player keeps to",
                           (double)at.x, (double)at.y);
    }
}

static void check_purchases(const LevelDef *level, Review *review) {
    for (int i = 0; i < level->army.count; i++) {
        const UnitDef *unit = level->army.items[i].unit.def;
        if (level_allows(level, unit)) continue;
        review_error(review, &level->roster, "leaves out '%s', which the solution uses",
                     unit->info.id);
        break;
    }
    if (level_cost(level) > level->start.budget)
        review_error(review, level->budget ? (const void *)&level->budget : &level->battle,
                     "the solution costs %d, which is over the budget of %d", level_cost(level),
                     level->start.budget);
    if (level->par > level->start.budget)
        review_error(review, &level->par, "is over the budget of %d", level->start.budget);
}

bool level_has_enemy(const BattleDef *battle) {
    for (int i = CAMPAIGN_PLAYER + 1; i < battle_def_sides(battle); i++)
        if (battle->teams.items[i].units.count || battle_def_spawns(battle, i)) return true;
    return false;
}

// Who reads a campaign.
typedef enum Reader { READER_GAME, READER_COMMAND, READER_EDITOR } Reader;

static const char *fault_of(const LevelDef *level, Reader reader) {
    const BattleDef *battle = level->battle.def;
    if (!level_has_enemy(battle)) return "has no enemy for the first team";
    if (level->army.count) return NULL;
    if (reader == READER_GAME)
        return battle->teams.items[CAMPAIGN_PLAYER].units.count
                   ? "names a unit of its first team, so it needs a `solution` of its own"
                   : "needs a `solution`, or an army in its first team; `fracas prove --search` "
                     "looks for one";
    return level->budget || battle->budget ? NULL
                                           : "has no solution, so the level needs a `budget`";
}

static void derive_start(LevelDef *level, Reader reader, Review *review) {
    const BattleDef *battle = level->battle.def;
    const TeamDef *player = &battle->teams.items[CAMPAIGN_PLAYER];
    // Whether the first team's units are the solution, and not allies.
    bool placed = !level->solution.count && player->units.count && !level_names_an_ally(battle);
    if (level->draft || (reader != READER_GAME && review_given(review, &level->solution)))
        placed = false;
    level->army.items = placed ? player->units.items : level->solution.items;
    level->army.count = placed ? player->units.count : level->draft ? 0 : level->solution.count;
    level->start = placed ? with_army(battle, NULL, 0, review_arena(review)) : *battle;
    if (level->budget) level->start.budget = level->budget;
    if (!level->start.budget) level->start.budget = level_par(level);
    if (!level->start.name || !*level->start.name) level->start.name = level->id;
}

static void check_level(LevelDef *level, Reader reader, Review *review) {
    level->prizes = prizes_list(&level->unlocks, review);
    derive_start(level, reader, review);
    if (level->draft || reader == READER_EDITOR) return;
    const char *fault = fault_of(level, reader);
    if (fault) {
        review_error(review, &level->battle, "%s", fault);
        return;
    }
    check_purchases(level, review);
    check_solution(level, review);
}

static void finish_level(void *def, Review *review) {
    check_level(def, READER_GAME, review);
}

static void finish_draft_level(void *def, Review *review) {
    check_level(def, READER_COMMAND, review);
}

static void finish_edited_level(void *def, Review *review) {
    check_level(def, READER_EDITOR, review);
}

#define LEVEL_SCHEMA                                                                               \
    SCHEMA(LevelDef, level_fields), .name = "level", .help = "A battle to be won on a budget."

static const Schema level_schema = {LEVEL_SCHEMA, .finish = finish_level};
static const Schema draft_level_schema = {LEVEL_SCHEMA, .finish = finish_draft_level};
static const Schema edited_level_schema = {LEVEL_SCHEMA, .finish = finish_edited_level};

#define CAMPAIGN_FIELDS(level)                                                                     \
    {FIELD(CampaignDef, name, TEXT), .help = "Its title; by default its id"},                      \
        {FIELD(CampaignDef, about, TEXT), .help = "A line for the level screen"},                  \
        {FIELD(CampaignDef, levels, BLOCK), .required = true, .schema = &(level),                  \
         .most = CAMPAIGN_MOST_LEVELS, .help = "In the order in which they open"},

static const Field campaign_fields[] = {CAMPAIGN_FIELDS(level_schema)};
static const Field draft_fields[] = {CAMPAIGN_FIELDS(draft_level_schema)};
static const Field editing_fields[] = {CAMPAIGN_FIELDS(edited_level_schema)};

static void check_campaign(void *def, Review *review) {
    CampaignDef *campaign = def;
    if (!*campaign->name) campaign->name = campaign->info.id;
    const LevelDef *levels = campaign->levels.items;
    for (int i = 0; i < campaign->levels.count; i++)
        for (int other = 0; other < i; other++)
            if (!strcmp(levels[i].id, levels[other].id))
                review_error(review, &levels[i].id, "two levels are called '%s'", levels[i].id);
    // One that is written in place is on no card, so there would be nothing to open.
    for (int i = 0; i < campaign->levels.count; i++)
        for (int k = 0; k < levels[i].prizes.count; k++)
            if (!strcmp(levels[i].prizes.items[k].def->path, campaign->info.path))
                review_error(review, &levels[i].unlocks, "can only name a %s by its id",
                             levels[i].prizes.items[k].kind->name);
}

static void leave_out_drafts(CampaignDef *campaign, Reader reader) {
    LevelDef *levels = campaign->levels.items;
    int kept = 0;
    for (int i = 0; i < campaign->levels.count; i++)
        if (!levels[i].draft || (reader == READER_COMMAND && !fault_of(&levels[i], reader)))
            levels[kept++] = levels[i];
    campaign->levels.count = kept;
}

static void finish_campaign(void *def, Review *review) {
    check_campaign(def, review);
    leave_out_drafts(def, READER_GAME);
}

static void finish_draft_campaign(void *def, Review *review) {
    CampaignDef *campaign = def;
    check_campaign(campaign, review);
    leave_out_drafts(campaign, READER_COMMAND);
    if (!campaign->levels.count)
        review_error(review, &campaign->levels, "has only drafts that lack an enemy or a budget");
}

#define CAMPAIGN_SCHEMA(fields)                                                                    \
    SCHEMA(CampaignDef, fields), .name = "campaign", .folder = "campaigns",                        \
                                 .help = "A series of levels."

const Schema campaign_schema = {CAMPAIGN_SCHEMA(campaign_fields), .finish = finish_campaign};
const Schema campaign_draft_schema = {CAMPAIGN_SCHEMA(draft_fields),
                                      .finish = finish_draft_campaign};
const Schema campaign_editing_schema = {CAMPAIGN_SCHEMA(editing_fields), .finish = check_campaign};

const CampaignDef **campaign_load_all(const Catalog *catalog, Arena *arena, Errors *errors) {
    const Library *library = catalog_library(catalog);
    const char **paths = library_paths(library, &campaign_schema, arena, errors);
    int count = 0;
    while (paths[count])
        count++;
    const CampaignDef **campaigns = ARENA_NEW(arena, const CampaignDef *, count + 1);
    for (int i = 0, loaded = 0; i < count; i++) {
        const CampaignDef *read = library_read(library, &campaign_schema, paths[i], arena, errors);
        if (read && read->levels.count) campaigns[loaded++] = read;
    }
    return campaigns;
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
