// Campaigns: battles in which the player buys the first team's army, and the progress through them.
#pragma once

#include "sim/battle_def.h"
#include "sim/campaign/prizes.h"

enum { CAMPAIGN_PLAYER = 0 }; // the team
enum { CAMPAIGN_MOST_LEVELS = 200, CAMPAIGN_MOST_STARS = 3 };

// The most that a win may cost for three stars, for two and for one.
typedef struct StarPrices {
    int par, halfway, budget;
} StarPrices;

typedef struct LevelDef {
    const char *id; // names it in the saved progress
    REF(BattleDef) battle;
    int budget, par;
    LIST(UnitRef) roster; // empty allows every unit
    const char *hint;
    LIST(PlacementDef) solution;
    UnlocksDef unlocks;
    bool draft;        // it is unfinished, and has no `army`
    const char *proof; // the level maker's mark of the fight that was won, or ""

    // Derived: the battle as the player finds it, with the level's budget, and the army that wins.
    BattleDef start;
    LIST(PlacementDef) army;
    Prizes prizes; // `unlocks`, in one list
} LevelDef;

typedef struct CampaignDef {
    DefInfo info;
    const char *name, *about;
    LIST(LevelDef) levels;
} CampaignDef;

// A campaign as it is played: without its drafts, which may leave it no level.
extern const Schema campaign_schema;

// The same files while they are being written: a level may have no solution, and then no `army`.
// It keeps the drafts that have an enemy and a budget.
extern const Schema campaign_draft_schema;

// The same for an editor: every level is kept, and no more is asked of it than that it can be read.
extern const Schema campaign_editing_schema;

// Reads every campaign of the catalog's folders into `arena`; the list ends with NULL. What is
// broken is reported and left out, and one that has only drafts is left out too.
const CampaignDef **campaign_load_all(const Catalog *catalog, Arena *arena, Errors *errors);

// Whether a team other than the first has units, or will have.
bool level_has_enemy(const BattleDef *battle);

// Whether a script or an objective names one of the first team's units, which must then stay.
bool level_names_an_ally(const BattleDef *battle);

// A battle that names none of those, with its first team empty and the others' numbers kept true.
BattleDef level_without_army(const BattleDef *battle, Arena *arena);

// Whether the player may buy a unit.
bool level_allows(const LevelDef *level, const UnitDef *unit);

// What its `army` costs: the stored solution, unless that has been replaced.
int level_cost(const LevelDef *level);

// That, or its `par` if that is more.
int level_par(const LevelDef *level);

// The level's battle with the stored solution deployed. It lasts as long as `arena` and the level.
BattleDef *level_solved(const LevelDef *level, Arena *arena);

// Its `start` as the placing screen is to lay it out. A block with no `facing` would have nobody
// to face there, and is turned as it is against the solution.
BattleDef *level_staged(const LevelDef *level, Arena *arena);

// Three stars for a win at par or under, two up to halfway from par to the budget, else one.
StarPrices level_prices(const LevelDef *level);
int level_stars(const LevelDef *level, int spent);
int stars_for(StarPrices prices, int spent);

// The cheapest win of one level.
typedef struct LevelRecord {
    const char *campaign, *level; // ids
    int spent;
} LevelRecord;

// Zero is a fresh start. It keeps the records of campaigns that are not loaded, too.
typedef struct Progress {
    ARRAY(LevelRecord) wins;
    Arena arena;
} Progress;

// Reads a file into fresh progress. A file that is not there is no error.
bool progress_load(Progress *progress, const char *path, Errors *errors);
bool progress_save(const Progress *progress, const char *path, Errors *errors);

extern const Schema progress_schema; // of its file
void progress_free(Progress *progress);

// Notes a win.
void progress_record(Progress *progress, const CampaignDef *campaign, int level, int spent);

// A level's cheapest win, or NULL.
const LevelRecord *progress_best(const Progress *progress, const CampaignDef *campaign, int level);

// The stars of a level's best win; 0 before the first.
int progress_stars(const Progress *progress, const CampaignDef *campaign, int level);

// Whether a level may be played. A player who is stuck may leave one unwon and go on.
bool progress_is_open(const Progress *progress, const CampaignDef *campaign, int level);
