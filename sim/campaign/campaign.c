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

// Holds a solution to what a player could place.
static void check_solution(const LevelDef *level, Review *review) {
    const BattleDef *battle = level_solved(level, review_arena(review));
    const MapDef *map = battle->map.def;
    for (int i = 0, units = 0; i < level->solution.count; i++) {
        const PlacementDef *block = &level->solution.items[i];
        units += block->count;
        if (units > BATTLE_MAX_UNITS) {
            review_error(review, &block->count, "brings the solution to %d units; the limit is %d",
                         units, BATTLE_MAX_UNITS);
            return;
        }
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
    level->start = placed ? level_without_army(battle, review_arena(review)) : *battle;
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
    Defs all = library_read_all(catalog_library(catalog), &campaign_schema, arena, errors);
    const CampaignDef **campaigns = ARENA_NEW(arena, const CampaignDef *, all.count + 1);
    for (int i = 0, loaded = 0; i < all.count; i++) {
        const CampaignDef *read = (const CampaignDef *)all.items[i];
        if (read->levels.count) campaigns[loaded++] = read;
    }
    return campaigns;
}
