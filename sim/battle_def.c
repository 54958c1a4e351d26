#include "sim/battle_def.h"

#include "base/files.h"
#include "base/save.h"
#include "base/words.h"

#include <limits.h>
#include <string.h>

#define PLACE .min = -10000, .max = 10000, .unit = "m"
#define TIME .max = 86400, .unit = "s"

static const char *const order_kinds[] = {"attack", "hold", "idle", "move_to", NULL};

static const Field order_fields[] = {
    {FIELD(Order, kind, ENUM), .choices = order_kinds,
     .help = "Seek the enemy, fight from this spot, only stand, or walk to a place"},
    {FIELD(Order, move_to, VEC2), PLACE, .help = "Where to walk"},
};

static const Schema order_schema = {SCHEMA(Order, order_fields), .name = "order", .variant = true,
                                    .help = "What a block of units sets out to do."};

static const Field placement_fields[] = {
    {FIELD(PlacementDef, unit, REF), .required = true, .schema = &unit_schema,
     .help = "Who stands here"},
    {FIELD(PlacementDef, at, VEC2), .required = true, PLACE, .help = "The centre of the block"},
    {FIELD(PlacementDef, count, INT), .fallback = "1", .min = 1, .max = BATTLE_MAX_UNITS,
     .help = "How many units"},
    {FIELD(PlacementDef, columns, INT), .max = BATTLE_MAX_UNITS,
     .help = "How many stand side by side; 0 makes the block about twice as wide as deep"},
    {FIELD(PlacementDef, spacing, FLOAT), .fallback = "auto", .max = 100, .unit = "m",
     .help = "From one unit to the next; by default what suits their size"},
    {FIELD(PlacementDef, facing, ANGLE), .fallback = "auto", .min = -360, .max = 360,
     .help = "From +x toward +y; by default toward the enemy"},
    {FIELD(PlacementDef, height, FLOAT), .max = 200, .unit = "m",
     .help = "How far above the ground they start"},
    {FIELD(PlacementDef, order, BLOCK), .schema = &order_schema, .help = "What they do"},
};

const Schema placement_schema = {SCHEMA(PlacementDef, placement_fields), .name = "placement",
                                 .help = "One unit, or a block of them."};

static const char *const objective_kinds[] = {"kill_all", "survive", "kill_unit", "hold", NULL};

static const Field objective_fields[] = {
    {FIELD(ObjectiveDef, kind, ENUM), .choices = objective_kinds,
     .help = "How the team can win besides killing every enemy"},
    {FIELD(ObjectiveDef, seconds, FLOAT), .fallback = "30", .min = 1, TIME,
     .help = "How long to survive, or to hold the place with no enemy in it"},
    {FIELD(ObjectiveDef, unit, INT), .max = BATTLE_MAX_UNITS - 1,
     .help = "The number of the unit to kill"},
    {FIELD(ObjectiveDef, at, VEC2), PLACE, .help = "The centre of the place to hold"},
    {FIELD(ObjectiveDef, radius, FLOAT), .fallback = "5", .min = 0.5, .max = 1000, .unit = "m",
     .help = "The size of the place to hold"},
};

const Schema objective_schema = {SCHEMA(ObjectiveDef, objective_fields), .name = "objective",
                                 .help = "What a team must do to win."};

static const Field team_fields[] = {
    {FIELD(TeamDef, name, TEXT), .help = "Its name in results; by default its colour"},
    {FIELD(TeamDef, units, BLOCK), .schema = &placement_schema, .most = BATTLE_MAX_UNITS,
     .help = "Its army. Units are numbered from 0 in file order, across teams"},
    {FIELD(TeamDef, objective, BLOCK), .schema = &objective_schema, .help = "What it must do"},
    {FIELD(TeamDef, hours_marched, FLOAT), .max = 100, .unit = "h",
     .help = "How tired it arrives, under rules with fatigue"},
};

const Schema team_schema = {SCHEMA(TeamDef, team_fields), .name = "team",
                            .help = "One side of a battle."};

static const Field cue_fields[] = {
    {FIELD(CueDef, time, FLOAT), .required = true, TIME, .help = "When it happens"},
    {FIELD(CueDef, unit, INT), .required = true, .max = BATTLE_MAX_UNITS - 1,
     .help = "The number of the unit that it happens to"},
    {FIELD(CueDef, count, INT), .fallback = "1", .min = 1, .max = BATTLE_MAX_UNITS,
     .help = "How many units it happens to, numbered on from that one"},
    {FIELD(CueDef, shove, VEC3), .min = -1e6, .max = 1e6, .unit = "N·s",
     .help = "An impulse on the torso"},
    {FIELD(CueDef, kill, BOOL), .help = "Kills the unit"},
    {FIELD(CueDef, lift, BOOL), .fallback = "true",
     .help = "False switches off the force that holds it up, from then on"},
    {FIELD(CueDef, balance, BOOL), .fallback = "true",
     .help = "False switches off its balance steps, from then on"},
};

static const Schema cue_schema = {SCHEMA(CueDef, cue_fields), .name = "cue",
                                  .help = "One step of a battle's script."};

// Counts the units that the file numbers, and returns whether all who spawn are within the limit.
static bool count_units(const BattleDef *def, Review *review, int *placed) {
    long heads = 0;
    for (int t = 0; t < def->teams.count; t++)
        for (int i = 0; i < def->teams.items[t].units.count; i++) {
            const PlacementDef *block = &def->teams.items[t].units.items[i];
            *placed += block->count;
            heads += (long)block->count * unit_def_head_count(block->unit.def);
            if (heads <= BATTLE_MAX_UNITS) continue;
            review_error(review, &block->count,
                         "brings the battle to %ld units, with mounts and crews; the limit is %d",
                         heads, BATTLE_MAX_UNITS);
            return false;
        }
    return true;
}

static bool is_on_map(const MapDef *map, Vec2 at) {
    return fabsf(at.x) <= map->size.x / 2 && fabsf(at.y) <= map->size.y / 2;
}

static bool check_on_map(const MapDef *map, Vec2 at, const Vec2 *member, Review *review) {
    if (is_on_map(map, at)) return true;
    review_error(review, member, "[%g, %g] is off the map '%s', where x is within ±%g and y ±%g m",
                 at.x, at.y, map->info.id, map->size.x / 2, map->size.y / 2);
    return false;
}

static bool check_block(const BattleDef *def, int team, const PlacementDef *block, Review *review) {
    const MapDef *map = def->map.def;
    if (!placement_fits(map, block->unit.def)) {
        review_error(review, &block->unit, "'%s' is too wide for the planar map '%s'",
                     block->unit.def->info.id, map->info.id);
        return false;
    }
    Spot *spots = NEW(Spot, block->count);
    placement_spots(def, team, block, spots);
    bool sound = check_on_map(map, block->at, &block->at, review);
    for (int i = 0; i < block->count && sound; i++) {
        Vec2 at = spots[i].at;
        sound = is_on_map(map, at) && !isnan(map_ground(map, at.x, at.y));
        if (!sound)
            review_error(review, &block->at,
                         "puts a unit at [%.4g, %.4g], off the ground of the map '%s'", at.x, at.y,
                         map->info.id);
    }
    free(spots);
    if (block->order.kind != ORDER_MOVE_TO) return sound;
    return check_on_map(map, block->order.move_to, &block->order.move_to, review) && sound;
}

static bool check_unit_numbers(const int *first, int count, int placed, Review *review) {
    int last = *first + count - 1;
    if (last >= placed)
        review_error(review, first, "there is no unit %d; the battle places %d, numbered from 0",
                     last, placed);
    return last < placed;
}

// Finding a member's line is a search, so a huge file stops at this many faults of a kind.
enum { MOST_FAULTS = 20 };

static void finish_team(BattleDef *def, int index, int placed, Review *review) {
    static const char *const colors[MAX_TEAMS] = {"Red",    "Blue",   "Green", "Yellow",
                                                  "Purple", "Orange", "Teal",  "Pink"};
    TeamDef *team = &def->teams.items[index];
    if (!*team->name) team->name = colors[index];
    for (int other = 0; other < index; other++)
        if (!strcmp(def->teams.items[other].name, team->name))
            review_error(review, &team->name, "two teams are called '%s'", team->name);
    for (int i = 0, faults = 0; i < team->units.count && faults < MOST_FAULTS; i++)
        faults += !check_block(def, index, &team->units.items[i], review);
    const ObjectiveDef *objective = &team->objective;
    if (objective->kind == OBJECTIVE_KILL_UNIT)
        check_unit_numbers(&objective->unit, 1, placed, review);
    if (objective->kind == OBJECTIVE_HOLD)
        check_on_map(def->map.def, objective->at, &objective->at, review);
}

static void finish_battle(void *battle, Review *review) {
    BattleDef *def = battle;
    if (!*def->name) def->name = def->info.id;
    int placed = 0;
    if (!count_units(def, review, &placed)) return;
    for (int t = 0; t < def->teams.count; t++)
        finish_team(def, t, placed, review);
    for (int i = 0, faults = 0; i < def->script.count && faults < MOST_FAULTS; i++)
        faults += !check_unit_numbers(&def->script.items[i].unit, def->script.items[i].count,
                                      placed, review);
    for (int i = 0, faults = 0; i < def->things.count && faults < MOST_FAULTS; i++) {
        const Vec2 *at = &def->things.items[i].at;
        faults += !check_on_map(def->map.def, *at, at, review);
    }
}

static const Field battle_fields[] = {
    {FIELD(BattleDef, name, TEXT), .help = "Its title; by default its id"},
    {FIELD(BattleDef, about, TEXT), .help = "A line or two for the menu"},
    {FIELD(BattleDef, map, REF), .fallback = "flat", .schema = &map_schema,
     .help = "Where it is fought"},
    {FIELD(BattleDef, rules, REF), .fallback = "classic", .schema = &rules_schema,
     .help = "How blows turn into harm"},
    {FIELD(BattleDef, seed, INT), .fallback = "1", .max = INT_MAX,
     .help = "Varies timing, aim and stance; the same seed gives the same battle"},
    {FIELD(BattleDef, time_limit, FLOAT), .fallback = "300", .min = 0.01, TIME,
     .help = "When it ends undecided"},
    {FIELD(BattleDef, budget, INT), .max = 1e9,
     .help = "What each team may spend in the game; 0 is no limit"},
    {FIELD(BattleDef, teams, BLOCK), .required = true, .schema = &team_schema, .most = MAX_TEAMS,
     .help = "The sides. With one, the battle runs to its time limit"},
    {FIELD(BattleDef, things, BLOCK), .schema = &thing_schema, .most = 2000,
     .help = "Scenery and props, besides the map's own"},
    {FIELD(BattleDef, script, BLOCK), .schema = &cue_schema, .most = 10000,
     .help = "Shoves and kills at set times, for testing"},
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
    const char *id = words_fold(arena, wanted);
    int index = words_index(id, ids);
    if (index >= 0) return paths[index];
    errors_add(errors, "%s: no such file or battle; %s", wanted, words_advice(arena, id, ids));
    return NULL;
}

BattleDef *battle_def_load(const Catalog *catalog, const char *path_or_id, Arena *arena,
                           Errors *errors) {
    bool is_path = file_exists(path_or_id) || strchr(path_or_id, '/') || path_is_yaml(path_or_id);
    const char *path = is_path ? path_or_id : find_by_id(catalog, path_or_id, arena, errors);
    return path ? library_read(catalog_library(catalog), &battle_schema, path, arena, errors)
                : NULL;
}

BattleDef *battle_def_parse(const Catalog *catalog, const char *name, const char *text,
                            Arena *arena, Errors *errors) {
    return library_parse(catalog_library(catalog), &battle_schema, name, text, arena, errors);
}

bool battle_def_save(const BattleDef *def, const char *path, Errors *errors) {
    return save_file(&battle_schema, def, (SaveOptions){0}, path, errors);
}
