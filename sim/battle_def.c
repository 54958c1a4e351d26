#include "sim/battle_def.h"

#include "base/files.h"
#include "base/plain.h"
#include "base/save.h"
#include "base/words.h"
#include "sim/script_load.h"

#include <limits.h>
#include <string.h>

static const char *const objective_kinds[] = {"kill_all", "survive", "kill_unit", "hold", NULL};

static const Field objective_fields[] = {
    {FIELD(ObjectiveDef, kind, ENUM), .choices = objective_kinds,
     .help = "How the team can win besides killing every enemy"},
    {FIELD(ObjectiveDef, seconds, FLOAT), .fallback = "30", .min = 1, RANGE_OF_TIME,
     .help = "How long to survive, or to hold the place with no enemy in it"},
    {FIELD(ObjectiveDef, unit, INT), .max = BATTLE_MAX_UNITS - 1,
     .help = "The number of the unit to kill"},
    {FIELD(ObjectiveDef, at, VEC2), RANGE_OF_PLACE, .help = "The centre of the place to hold"},
    {FIELD(ObjectiveDef, radius, FLOAT), .fallback = "5", .min = 0.5, .max = 1000, .unit = "m",
     .help = "The size of the place to hold"},
};

static void finish_objective(void *def, Review *review) {
    ObjectiveKind kind = ((const ObjectiveDef *)def)->kind;
    REVIEW_UNUSED(review,
                  {kind != OBJECTIVE_SURVIVE && kind != OBJECTIVE_HOLD, "seconds",
                   "unless the kind is survive or hold"},
                  {kind != OBJECTIVE_KILL_UNIT, "unit", "unless the kind is kill_unit"},
                  {kind != OBJECTIVE_HOLD, "at radius", "unless the kind is hold"});
}

const Schema objective_schema = {SCHEMA(ObjectiveDef, objective_fields), .name = "objective",
                                 .finish = finish_objective, .help = "What a team must do to win."};

static const char *const neutralities[] = {"no", "hostile", "peaceful", NULL};

static const Field team_fields[] = {
    {FIELD(TeamDef, name, TEXT), .help = "Its name in results; by default its colour"},
    {FIELD(TeamDef, units, BLOCK), .schema = &placement_schema, .most = BATTLE_MAX_UNITS,
     .help = "Its army. Units are numbered from 0 in file order, across teams"},
    {FIELD(TeamDef, objective, BLOCK), .schema = &objective_schema, .help = "What it must do"},
    {FIELD(TeamDef, hours_marched, FLOAT), .max = 100, .unit = "h",
     .help = "How tired it arrives, under rules with fatigue"},
    {FIELD(TeamDef, neutral, ENUM), .choices = neutralities,
     .help = "Makes it wildlife or bystanders, who count for no victory: hostile to all, or "
             "peaceful to each team until that one hurts it. Such teams come last"},
};

const Schema team_schema = {SCHEMA(TeamDef, team_fields), .name = "team",
                            .help = "One side of a battle."};

// How many units a battle has.
typedef struct Headcount {
    int placed; // that the file numbers itself
    int heads;  // with their mounts and crews, and all that the script spawns
} Headcount;

// Returns whether the battle is still within the limit.
static bool count_block(Headcount *count, const PlacementDef *block, int heads, Review *review) {
    count->heads += heads;
    if (count->heads > BATTLE_MAX_UNITS)
        review_error(review, &block->count,
                     "brings the battle to %d units, with mounts and crews; the limit is %d",
                     count->heads, BATTLE_MAX_UNITS);
    return count->heads <= BATTLE_MAX_UNITS;
}

static bool count_units(const BattleDef *def, Review *review, Headcount *count) {
    for (int t = 0; t < def->teams.count; t++)
        for (int i = 0; i < def->teams.items[t].units.count; i++) {
            const PlacementDef *block = &def->teams.items[t].units.items[i];
            count->placed += block->count;
            if (!count_block(count, block, placement_heads(block), review)) return false;
        }
    for (int i = 0; i < def->script.count; i++) {
        const CueDef *cue = &def->script.items[i];
        if (cue->has_spawn && !count_block(count, &cue->spawn, cue_heads(cue), review))
            return false;
    }
    return true;
}

// Finding a member's line is a search, so a huge file stops at this many faults of a kind.
enum { MOST_FAULTS = 20 };

// Names that differed only in their control characters are alike once those are replaced.
static void refuse_namesake(TeamDef *team, int index, Review *review) {
    if (!strchr(team->name, '?')) {
        review_error(review, &team->name, "two teams are called '%s'", team->name);
        return;
    }
    review_warning(review, &team->name, "two teams are called '%s', so this one gets a number",
                   team->name);
    team->name = arena_printf(review_arena(review), "%s %d",
                              words_excerpt(review_arena(review), team->name), index + 1);
}

static void finish_team(BattleDef *def, int index, int placed, Review *review) {
    static const char *const colors[MAX_TEAMS] = {"Red",    "Blue",   "Green", "Yellow",
                                                  "Purple", "Orange", "Teal",  "Pink"};
    TeamDef *team = &def->teams.items[index];
    Critic critic = {.review = review};
    int sides = battle_def_sides(def);
    if (!*team->name && team->neutral)
        team->name = index <= sides
                         ? "Neutral"
                         : arena_printf(review_arena(review), "Neutral %d", index - sides + 1);
    if (!*team->name) team->name = colors[index];
    if (team->neutral && (index < sides || sides == 0))
        review_error(review, &team->neutral,
                     "a neutral team comes after all the others, and needs one");
    if (team->neutral && team->objective.kind != OBJECTIVE_KILL_ALL)
        review_warning(review, &team->objective, "objective means nothing to a neutral team");
    for (int other = 0; other < index; other++)
        if (!strcmp(def->teams.items[other].name, team->name)) refuse_namesake(team, index, review);
    for (int i = 0, faults = 0; i < team->units.count && faults < MOST_FAULTS; i++)
        faults += !placement_check(def, index, &team->units.items[i], critic);
    const ObjectiveDef *objective = &team->objective;
    if (objective->kind == OBJECTIVE_KILL_UNIT && objective->unit >= placed)
        review_error(review, &objective->unit,
                     "there is no unit %d; the battle places %d, numbered from 0", objective->unit,
                     placed);
    bool timed = objective->kind == OBJECTIVE_SURVIVE || objective->kind == OBJECTIVE_HOLD;
    if (timed && objective->seconds > def->time_limit)
        review_warning(review, &objective->seconds,
                       "seconds: %g s end after the time_limit of %g s, so this is never met",
                       (double)objective->seconds, (double)def->time_limit);
    if (team->hours_marched > 0 && def->rules.def->harm != HARM_WOUNDS)
        review_warning(review, &team->hours_marched,
                       "hours_marched means nothing under rules without `harm: wounds`");
    if (objective->kind == OBJECTIVE_HOLD)
        placement_check_place(def->map.def, &objective->at, "at", critic);
}

static void check_script(const BattleDef *def, Review *review) {
    Critic critic = {.review = review};
    CueNames names = {0};
    ON_FAILURE(names_free, &names);
    names_list(&names, def);
    int numbers = battle_def_numbers(def);
    for (int i = 0, faults = 0; i < def->script.count && faults < MOST_FAULTS; i++)
        faults += !cue_check(&def->script.items[i], def, &names, numbers, critic);
    for (int i = 0, idle = 0; i < def->script.count && idle < MOST_FAULTS; i++)
        idle += cue_warn_if_idle(&def->script.items[i], def, &names, review);
    script_load_check_all(def, &names, critic);
    names_free(&names);
}

static void finish_battle(void *battle, Review *review) {
    BattleDef *def = battle;
    if (!*def->name) def->name = def->info.id;
    review_fresh_link(review, &def->rules, schema_field(&battle_schema, "rules")->fallback);
    Headcount count = {0};
    if (!count_units(def, review, &count)) return;
    for (int t = 0; t < def->teams.count; t++)
        finish_team(def, t, count.placed, review);
    Critic critic = {.review = review};
    check_script(def, review);
    const char *fault = battle_def_cover_fault(def, review_arena(review));
    if (fault) review_error(review, &def->things, "%s", fault);
    for (int i = 0, faults = 0; i < def->things.count && faults < MOST_FAULTS; i++)
        faults += !placement_check_place(def->map.def, &def->things.items[i].at, "at", critic);
}

static const Field battle_fields[] = {
    {FIELD(BattleDef, name, TEXT), .help = "Its title; by default its id"},
    {FIELD(BattleDef, about, TEXT), .help = "A line or two for the menu"},
    {FIELD(BattleDef, map, REF), .fallback = "flat", .schema = &map_schema,
     .help = "Where it is fought"},
    {FIELD(BattleDef, rules, REF), .fallback = "classic", .schema = &rules_schema,
     .help = "How blows turn into harm"},
    {FIELD(BattleDef, solver, ENUM), .fallback = "ode", .choices = solver_names,
     .help = "What steps the physics. `crowd` is for thousands of units; the same seed gives "
             "another battle on it"},
    {FIELD(BattleDef, seed, INT), .fallback = "1", .max = INT_MAX,
     .help = "Varies timing, aim and stance; the same seed gives the same battle"},
    {FIELD(BattleDef, time_limit, FLOAT), .fallback = "300", .min = 0.01, RANGE_OF_TIME,
     .help = "When it ends undecided"},
    {FIELD(BattleDef, budget, INT), .max = 1e9,
     .help = "What each team may spend in the game; 0 is no limit"},
    {FIELD(BattleDef, teams, BLOCK), .required = true, .schema = &team_schema, .most = MAX_TEAMS,
     .help = "The sides. With one, the battle runs to its time limit"},
    {FIELD(BattleDef, things, BLOCK), .schema = &thing_schema, .most = 2000,
     .help = "Scenery and props, besides the map's own"},
    {FIELD(BattleDef, script, BLOCK), .schema = &cue_schema, .most = SCRIPT_MAX_CUES,
     .help = "Commands for set times and conditions: orders, control, spawns, messages, shoves"},
};

const Schema battle_schema = {SCHEMA(BattleDef, battle_fields),
                              .name = "battle",
                              .folder = "battles",
                              .carries = true,
                              .finish = finish_battle,
                              .help = "A map, a rule set and the armies."};

static const char *find_by_id(const Catalog *catalog, const char *wanted, Arena *arena,
                              Errors *errors) {
    const char **paths = library_paths(catalog_library(catalog), &battle_schema, arena, errors);
    int count = 0;
    while (paths[count])
        count++;
    const char **ids = ARENA_NEW(arena, const char *, count + 1);
    for (int i = 0; i < count; i++)
        ids[i] = path_id(arena, paths[i]);
    const char *id = plain_id(arena, wanted);
    int index = words_index(id, ids);
    if (index >= 0) return paths[index];
    errors_add(errors, "%s: no such file or battle; %s", wanted, words_advice(arena, id, ids));
    return NULL;
}

const char *battle_def_path(const Catalog *catalog, const char *path_or_id, Arena *arena,
                            Errors *errors) {
    bool is_path = file_exists(path_or_id) || strchr(path_or_id, '/') || path_is_yaml(path_or_id);
    return is_path ? path_or_id : find_by_id(catalog, path_or_id, arena, errors);
}

BattleDef *battle_def_load(const Catalog *catalog, const char *path_or_id, Arena *arena,
                           Errors *errors) {
    const char *path = battle_def_path(catalog, path_or_id, arena, errors);
    return path ? library_read(catalog_library(catalog), &battle_schema, path, arena, errors)
                : NULL;
}

BattleDef *battle_def_parse(const Catalog *catalog, const char *name, const char *text,
                            Arena *arena, Errors *errors) {
    return library_parse(catalog_library(catalog), &battle_schema, name, text, arena, errors);
}

int battle_def_sides(const BattleDef *def) {
    int sides = def->teams.count;
    while (sides > 0 && def->teams.items[sides - 1].neutral != NEUTRAL_NO)
        sides--;
    return sides;
}

const ThingDef *battle_def_thing(const BattleDef *def, int index) {
    const MapDef *map = def->map.def;
    if (index < map->things.count) return &map->things.items[index];
    index -= map->things.count;
    return index < def->things.count ? &def->things.items[index] : NULL;
}

const char *battle_def_cover_fault(const BattleDef *def, Arena *arena) {
    const MapDef *map = def->map.def;
    return map_cover_fault(map,
                           map_cover(map, map->things.items, map->things.count) +
                               map_cover(map, def->things.items, def->things.count),
                           arena);
}

bool battle_def_spawns(const BattleDef *def, int team) {
    for (int i = 0; i < def->script.count; i++)
        if (def->script.items[i].has_spawn && cue_team(def, def->script.items[i].team) == team)
            return true;
    return false;
}

int battle_def_heads(const BattleDef *def) {
    int heads = 0;
    for (const TeamDef *team = def->teams.items; team < def->teams.items + def->teams.count; team++)
        for (int i = 0; i < team->units.count; i++)
            heads += placement_heads(&team->units.items[i]);
    for (int i = 0; i < def->script.count; i++)
        heads += cue_heads(&def->script.items[i]);
    return heads;
}

int battle_def_numbers(const BattleDef *def) {
    for (const TeamDef *team = def->teams.items; team < def->teams.items + def->teams.count; team++)
        for (int i = 0; i < team->units.count; i++)
            if (placement_summons(team->units.items[i].unit.def)) return BATTLE_MAX_UNITS;
    for (int i = 0; i < def->script.count; i++)
        if (def->script.items[i].has_spawn &&
            placement_summons(def->script.items[i].spawn.unit.def))
            return BATTLE_MAX_UNITS;
    return battle_def_heads(def);
}

// The sums that adding units or things to a sound battle may take past their limits.
static bool check_sums(const BattleDef *def, const char *path, Errors *errors) {
    Arena scratch = {0};
    FREE_ARENA_ON_FAILURE(&scratch);
    CueNames names = {0};
    ON_FAILURE(names_free, &names);
    names_list(&names, def);
    Critic critic = {.errors = errors, .place = arena_printf(&scratch, "%s: cannot write", path)};
    const char *fault = battle_def_cover_fault(def, &scratch);
    bool within = fault ? critic_refuse(critic, &def->things, "things", "%s", fault)
                        : script_load_check_all(def, &names, critic);
    names_free(&names);
    arena_free(&scratch);
    return within;
}

bool battle_def_save(const BattleDef *def, const char *path, Errors *errors) {
    if (def->script.count > SCRIPT_MAX_CUES) {
        errors_add(errors, "%s: cannot write: the script has %d cues, and a file may hold %d", path,
                   def->script.count, SCRIPT_MAX_CUES);
        return false;
    }
    return check_sums(def, path, errors) &&
           save_file(&battle_schema, def, (SaveOptions){0}, path, errors);
}
