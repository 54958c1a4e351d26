#include "app/levelmaker/sheet.h"

#include "app/levelmaker/lists.h"
#include "sim/balance/fingerprint.h"

enum { BUDGET_STEP = 50, EMPTY_BUDGET = 1000, MOST_BUDGET = 1000000000 };

static const double BUDGET_SLACK = 1.25; // over the army that the level was made with
static const float SPARE_SECONDS = 30;   // of the time limit, after an objective's

Sheet sheet_of_level(const Catalog *catalog, const LevelDef *level) {
    Sheet sheet = {catalog, *level, level->start};
    sheet.battle.budget = level->battle.def->budget;
    sheet.level.budget = level->start.budget;
    if (level->army.count) {
        sheet.level.solution.items = level->army.items;
        sheet.level.solution.count = level->army.count;
    }
    return sheet;
}

static int first_budget(const BattleDef *battle) {
    double cost = 0;
    for (int team = 0; team < battle_def_sides(battle) && cost == 0; team++)
        for (int i = 0; i < battle->teams.items[team].units.count; i++) {
            const PlacementDef *block = &battle->teams.items[team].units.items[i];
            cost += (double)block->count * block->unit.def->cost;
        }
    double budget = ceil(cost * BUDGET_SLACK / BUDGET_STEP) * BUDGET_STEP;
    return cost > 0 ? (int)fmin(budget, MOST_BUDGET) : EMPTY_BUDGET;
}

Sheet sheet_of_battle(const Catalog *catalog, const BattleDef *battle, Arena *arena) {
    Sheet sheet = {catalog, {.id = "", .budget = first_budget(battle), .draft = true}, *battle};
    sheet.battle.budget = 0;
    sheet_rearrange(&sheet, battle, level_names_an_ally(battle), arena);
    return sheet;
}

LevelDef sheet_level(const Sheet *sheet) {
    LevelDef level = sheet->level;
    level.battle.def = &sheet->battle;
    level.start = sheet->battle;
    level.start.budget = level.budget;
    level.army.items = level.solution.items;
    level.army.count = level.solution.count;
    return level;
}

int sheet_cost(const Sheet *sheet) {
    LevelDef level = sheet_level(sheet);
    return level_cost(&level);
}

bool sheet_has_allies(const Sheet *sheet) {
    return sheet->battle.teams.items[CAMPAIGN_PLAYER].units.count > 0;
}

static BattleDef *with_solution(const Sheet *sheet, Arena *arena) {
    LevelDef level = sheet_level(sheet);
    BattleDef *battle = level_solved(&level, arena);
    battle->budget = sheet->battle.budget;
    return battle;
}

void sheet_take_army(Sheet *sheet, const Layout *layout, Arena *arena) {
    const Placeds *placed = &layout->plan.placed;
    PlacementDef *blocks =
        ARENA_NEW(arena, PlacementDef, layout_totals(layout, CAMPAIGN_PLAYER).units);
    int count = 0;
    for (const Placed *one = placed->items; one < placed->items + placed->count; one++)
        if (one->unit && one->team == CAMPAIGN_PLAYER && !one->fixed)
            blocks[count++] = placed_block(one);
    sheet->level.solution.items = blocks;
    sheet->level.solution.count = count;
}

// A layout renumbers the script and the objectives, and keeps the enemy facing as it did.
static int dismiss_first_team(Sheet *sheet, Arena *arena) {
    BattleDef before = sheet->battle;
    Layout *layout = layout_create(sheet->catalog, &before, &(Arena){0});
    sheet_take_army(sheet, layout, arena);
    if (layout_clear_team(layout, CAMPAIGN_PLAYER)) sheet->battle = *layout_battle(layout, arena);
    int lost = layout_lost_cues(layout);
    layout_destroy(layout);
    return lost;
}

int sheet_set_allies(Sheet *sheet, bool allies, Arena *arena) {
    sheet->battle = *with_solution(sheet, arena);
    sheet->level.solution.count = 0;
    return allies ? 0 : dismiss_first_team(sheet, arena);
}

const BattleDef *sheet_arrangement(const Sheet *sheet, Arena *arena) {
    Sheet shown = *sheet;
    if (sheet_has_allies(sheet)) shown.level.solution.count = 0;
    shown.battle.budget = 0; // which would hold the enemy to it too
    return with_solution(&shown, arena);
}

void sheet_rearrange(Sheet *sheet, const BattleDef *battle, bool allies, Arena *arena) {
    int own_budget = sheet->battle.budget;
    if (battle->budget) sheet->level.budget = battle->budget;
    sheet->battle = *battle;
    sheet->battle.budget = own_budget;
    if (!allies) dismiss_first_team(sheet, arena);
}

// `link` is a REF.
static void rebind(const Sheet *sheet, const Catalog *earlier, const Schema *kind, void *link) {
    const DefInfo *def = *(const DefInfo **)link;
    const void *successor = catalog_find(sheet->catalog, kind, def->id);
    if (successor && catalog_find(earlier, kind, def->id) == def) *(const void **)link = successor;
}

void sheet_rebind(Sheet *sheet, const Catalog *earlier, Arena *arena) {
    if (earlier == sheet->catalog) return;
    LevelDef *level = &sheet->level;
    list_own(&level->solution, arena);
    for (int i = 0; i < level->solution.count; i++)
        rebind(sheet, earlier, &unit_schema, &level->solution.items[i].unit);
#define REBIND_ALL(list, kind)                                                                     \
    list_own(list, arena);                                                                         \
    for (int i = 0; i < (list)->count; i++)                                                        \
    rebind(sheet, earlier, kind, &(list)->items[i])
    REBIND_ALL(&level->roster, &unit_schema);
    REBIND_ALL(&level->unlocks.units, &unit_schema);
    REBIND_ALL(&level->unlocks.weapons, &weapon_schema);
    REBIND_ALL(&level->unlocks.armor, &armor_schema);
#undef REBIND_ALL
}

void sheet_offer(Sheet *sheet, const UnitDef *unit, bool offered, Arena *arena) {
    for (int i = sheet->level.roster.count - 1; i >= 0; i--)
        if (!strcmp(sheet->level.roster.items[i].def->info.id, unit->info.id))
            list_remove(&sheet->level.roster, i, arena);
    if (offered)
        list_insert(&sheet->level.roster, sheet->level.roster.count, arena, (UnitRef){unit});
}

// Has the cues call each team by its entry in `names`.
static void rename_in_cues(BattleDef *battle, const char *const *names, Arena *arena) {
    list_own(&battle->script, arena);
    for (CueDef *cue = battle->script.items; cue < battle->script.items + battle->script.count;
         cue++) {
        const char **texts[] = {&cue->team, &cue->when.team};
        for (int i = 0; i < COUNT_OF(texts); i++) {
            int team = name_given(*texts[i]) ? cue_team(battle, *texts[i]) : -1;
            if (team >= 0) *texts[i] = names[team];
        }
    }
}

void sheet_put_team(Sheet *sheet, int index, TeamDef team, Arena *arena) {
    BattleDef *battle = &sheet->battle;
    const char *names[MAX_TEAMS];
    for (int i = 0; i < battle->teams.count; i++)
        names[i] = i == index ? team.name : battle->teams.items[i].name;
    if (strcmp(team.name, battle->teams.items[index].name) != 0)
        rename_in_cues(battle, names, arena);
    list_own(&battle->teams, arena);
    battle->teams.items[index] = team;
    const ObjectiveDef *objective = &team.objective;
    bool timed = objective->kind == OBJECTIVE_SURVIVE || objective->kind == OBJECTIVE_HOLD;
    if (timed && objective->seconds > battle->time_limit)
        battle->time_limit = minf(objective->seconds + SPARE_SECONDS, BATTLE_MAX_SECONDS);
}

// The number of the dearest unit of another side, or -1.
static int likely_quarry(const BattleDef *battle, int hunter) {
    int quarry = -1, cost = -1;
    for (int team = 0, number = 0; team < battle_def_sides(battle); team++)
        for (int i = 0; i < battle->teams.items[team].units.count; i++) {
            const PlacementDef *block = &battle->teams.items[team].units.items[i];
            if (team != hunter && block->unit.def->cost > cost) {
                cost = block->unit.def->cost;
                quarry = number;
            }
            number += block->count;
        }
    return quarry;
}

bool sheet_set_objective(Sheet *sheet, int team, ObjectiveKind kind, Arena *arena) {
    TeamDef changed = sheet->battle.teams.items[team];
    // What the last kind used would be warned of.
    library_defaults(NULL, &objective_schema, &changed.objective, arena);
    changed.objective.kind = kind;
    if (kind == OBJECTIVE_KILL_UNIT) changed.objective.unit = likely_quarry(&sheet->battle, team);
    if (changed.objective.unit < 0) return false;
    sheet_put_team(sheet, team, changed, arena);
    return true;
}

const PlacementDef *sheet_block_of(const Sheet *sheet, int unit, int *team) {
    const BattleDef *battle = &sheet->battle;
    for (*team = 0; *team < battle->teams.count; ++*team)
        for (int i = 0; i < battle->teams.items[*team].units.count; i++) {
            const PlacementDef *block = &battle->teams.items[*team].units.items[i];
            if ((unit -= block->count) < 0) return block;
        }
    return NULL;
}

// A message that waits for a condition may put the verdict off, so only its text is left out.
static void strike_messages(BattleDef *battle) {
    int kept = 0;
    for (int i = 0; i < battle->script.count; i++) {
        CueDef cue = battle->script.items[i];
        if (*cue.message && !cue.has_when && !name_given(cue.name)) continue;
        cue.message = "";
        battle->script.items[kept++] = cue;
    }
    battle->script.count = kept;
}

uint64_t sheet_fingerprint(const Sheet *sheet) {
    Arena arena = {0};
    BattleDef *battle = with_solution(sheet, &arena);
    const char *numbers[MAX_TEAMS];
    for (int team = 0; team < battle->teams.count; team++)
        numbers[team] = arena_printf(&arena, "%d", team);
    rename_in_cues(battle, numbers, &arena);
    for (int team = 0; team < battle->teams.count; team++)
        battle->teams.items[team].name = "";
    strike_messages(battle);
    battle->budget = 0;
    uint64_t print = fingerprint_of(&battle_schema, battle).fight;
    arena_free(&arena);
    return print;
}
